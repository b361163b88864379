import { once } from "node:events";
import { createServer } from "node:net";
import { freePort } from "@countonce/local-stack";
import { CountonceError } from "@countonce/pipeline-core/errors";
import { notice } from "../output/terminal.ts";

const USUAL_PORT = 3000;
const USUAL_PORTS = Array.from({ length: 20 }, (_, offset) => USUAL_PORT + offset);

/** A port that was asked for is used or refused. Otherwise the usual one, or the next that is free. */
export async function consolePort(asked: number | undefined, host: string): Promise<number> {
  if (asked) {
    await requireCanListen(asked, host);
    return asked;
  }
  await requireCanListen(0, host);
  if (asked === 0) return freePort([], host);
  const port = await freePort(USUAL_PORTS, host);
  if (port !== USUAL_PORT) notice(`Port ${USUAL_PORT} is taken, so the console will use ${port}.`);
  return port;
}

export async function requireCanListen(port: number, host: string): Promise<void> {
  try {
    const server = createServer().listen(port, host);
    await once(server, "listening");
    await once(server.close(), "close");
  } catch (cause) {
    throw new CountonceError("setup_failed", explain((cause as NodeJS.ErrnoException).code, port, host), {
      cause,
    });
  }
}

function explain(code: string | undefined, port: number, host: string): string {
  switch (code) {
    case "EADDRINUSE":
      return `Port ${port} is taken. Choose another with --port, or leave it out to get a free one.`;
    case "EACCES":
    case "ERR_SOCKET_BAD_PORT":
      return `Port ${port} cannot be used. Choose one from 1024 to 65535 with --port.`;
    default:
      return `Cannot listen on ${host} (${code}). Check that it is an address of this machine.`;
  }
}
