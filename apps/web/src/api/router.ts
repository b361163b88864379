import { withoutOpenEnds } from "@countonce/pipeline-core";
import { actorOf } from "../data/actor.ts";
import { explain } from "../data/explain.ts";
import { queryOf } from "../data/parameters.ts";
import { statusOf } from "../data/route.ts";
import { refuseUnlessFile } from "./file-body.ts";
import { OPERATIONS } from "./operations.ts";
import { problem } from "./problem.ts";
import { parseQuery } from "./query.ts";

const ROUTES = OPERATIONS.map((operation) => ({
  operation,
  pattern: new RegExp(`^${operation.path.replaceAll(".", "\\.").replace(/\{\w+\}/, "([^/]+)")}$`),
}));

async function dispatch(request: Request): Promise<Response> {
  const { pathname, searchParams } = new URL(request.url);
  const route = ROUTES.find(({ pattern }) => pattern.test(pathname));
  if (!route) {
    const known = OPERATIONS.map(({ method, path }) => `${method} ${path}`).join(", ");
    return problem(404, "not_found", `There is no such route. The routes are: ${known}.`);
  }
  const { operation, pattern } = route;
  const allowed = operation.method === "GET" ? ["GET", "HEAD"] : [operation.method];
  if (!allowed.includes(request.method)) {
    const response = problem(
      405,
      "usage",
      `This route does not take ${request.method}. Use ${operation.method}.`,
    );
    response.headers.set("allow", allowed.join(", "));
    return response;
  }
  if (!operation.containsNoData) actorOf(request);
  const call = {
    request,
    subject: decodeURIComponent(pattern.exec(pathname)?.[1] ?? ""),
    query: parseQuery(operation.query, searchParams),
    given: withoutOpenEnds(queryOf(request)),
  };
  return (operation.takesFile && refuseUnlessFile(request)) || operation.answer(call);
}

/** Every request under /api comes here, so that every error is a problem document. */
export async function answerApi(request: Request): Promise<Response> {
  const response = await dispatch(request).catch((thrown: unknown) => {
    const error = explain(thrown);
    return problem(statusOf(error), error.code, error.message);
  });
  response.headers.set("cache-control", "no-store");
  // Otherwise the rest of the body would be read, to keep the connection.
  if (response.status === 413) response.headers.set("connection", "close");
  return response;
}
