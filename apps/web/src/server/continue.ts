import type { RequestListener } from "node:http";

/** For `Expect: 100-continue`. Asks for the body only once it is read, so that a refusal spares the upload. */
export function continueOnRead(listener: RequestListener): RequestListener {
  return (request, response) => {
    request.on("newListener", function invite(event: string | symbol): void {
      if (event !== "readable" && event !== "data") return;
      request.off("newListener", invite);
      if (!response.headersSent) response.writeContinue();
    });
    listener(request, response);
  };
}
