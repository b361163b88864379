import { LIMITS } from "@countonce/pipeline-core";
import { expect, test } from "vitest";
import { bufferedBodyOf, bufferedFileOf } from "../src/data/upload.ts";

const posted = (body, headers = {}) => new Request("http://localhost/", { method: "POST", body, headers });

test("a body is held up to its limit, and refused one byte past it", async () => {
  expect(Buffer.concat(await bufferedBodyOf(posted("abcd"), 4, "Too long.")).toString()).toBe("abcd");
  await expect(bufferedBodyOf(posted("abcde"), 4, "Too long.")).rejects.toMatchObject({
    code: "past_limit",
    message: "Too long.",
  });
});

test("a file that says it is too large is refused unread", async () => {
  const request = posted("a", { "content-length": String(LIMITS.proposalBytes + 1) });
  await expect(bufferedFileOf(request)).rejects.toMatchObject({ code: "past_limit" });
  expect(request.bodyUsed).toBe(false);
});
