import { once } from "node:events";
import { request } from "node:http";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, onTestFinished } from "vitest";

/** So that a key which the document leaves out fails a test. */
function closed(_key: string, value: { properties?: object } | null) {
  return value?.properties ? { additionalProperties: false, ...value } : value;
}

/** A client that holds every answer to the console's own OpenAPI document. */
export async function clientOf(url: string, headers: Record<string, string> = {}) {
  const { paths } = JSON.parse(await (await fetch(`${url}/api/openapi.json`, { headers })).text(), closed);
  const ajv = new Ajv2020({ validateFormats: false });
  const anyError = paths["/api/runs"].get.responses.default;

  return async (path: string, init: RequestInit = {}) => {
    const response = await fetch(url + path, { headers, ...init });
    const text = await response.text();
    const template = new URL(path, url).pathname
      .replace(/(?<=^\/api\/sources\/)[^/]+/, "{name}")
      .replace(/(?<=^\/api\/runs\/)[^/]+/, "{id}");
    const described = paths[template]?.[(init.method ?? "GET").toLowerCase()]?.responses[response.status];
    const content = (described ?? anyError).content[response.headers.get("content-type") ?? ""];
    expect(content, `${path} gave ${response.status}: ${text}`).toBeDefined();
    const body = JSON.parse(text);
    expect(ajv.validate(content.schema, body) || ajv.errorsText(), text).toBe(true);
    if (!response.ok) expect(body.status).toBe(response.status);
    return { status: response.status, headers: response.headers, body, text };
  };
}

/** An upload, once the console has begun to read its body. The caller sends that, or part of it. */
export async function beginUpload(url: string, headers: Record<string, string | number> = {}) {
  const upload = request(url, { method: "POST", headers: { expect: "100-continue", ...headers } });
  const status = new Promise<number | undefined>((resolve) => {
    upload
      .on("response", (response) => resolve(response.resume().statusCode))
      .on("error", () => resolve(undefined));
  });
  onTestFinished(() => void upload.destroy());
  await once(upload, "continue");
  return { upload, status };
}

/** What the console has logged about requests. */
export function requestsIn(log: string) {
  const entries = log
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));
  return entries
    .filter(({ path }) => path)
    .map(({ msg, method, path, status }) => `${msg}: ${method} ${path} ${status}`);
}
