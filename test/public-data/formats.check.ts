import { createReadStream, readdirSync, readFileSync } from "node:fs";
import { canonicalJson } from "@countonce/pipeline-core";
import { readRows } from "@countonce/readers";
import { describe, expect, test } from "vitest";
import { EVENT } from "../support/events.ts";
import { candidatesOf, hashesOf } from "../support/validate.ts";
import { publicData } from "./data.ts";

const textOf = (...path: string[]) => readFileSync(publicData("formats", ...path), "utf8");
const filesIn = (...path: string[]) =>
  readdirSync(publicData("formats", ...path)).filter((name) => name !== "LICENSE");

test.each(filesIn("csv-spectrum", "csvs"))("csv-spectrum: %s", async (name) => {
  const bytes = createReadStream(publicData("formats", "csv-spectrum", "csvs", name));
  const records = [];
  for await (const { rows } of readRows(bytes, { countKnownColumns: () => 0 })) {
    for (const row of rows) {
      records.push(
        "malformed" in row ? row : Object.fromEntries(row.columns.map((key, at) => [key, row.cells[at]])),
      );
    }
  }
  expect(records).toEqual(JSON.parse(textOf("csv-spectrum", "json", name.replace(/csv$/, "json"))));
});

// Every scalar is a string in the canonical form, so the vectors' other scalars are quoted on both sides.
test.each(filesIn("jcs", "input"))("RFC 8785: %s", (name) => {
  const input = JSON.parse(textOf("jcs", "input", name), (_, value) =>
    typeof value === "object" && value !== null ? value : String(value),
  );
  const output = textOf("jcs", "output", name).replace(/"(?:[^"\\]|\\.)*"|[^"{}[\],:]+/g, (token) =>
    token.startsWith('"') ? token : `"${token}"`,
  );
  expect(canonicalJson(input)).toBe(output);
});

describe.each(filesIn("jsontestsuite-y"))("JSONTestSuite: %s", (name) => {
  const value = textOf("jsontestsuite-y", name);
  const record = (json: string) => `${JSON.stringify(EVENT).slice(0, -1)},"extra":${json}}`;

  if (
    (value.includes("\\u0000") && !value.includes("\\\\u0000")) ||
    name === "y_object_duplicated_key.json"
  ) {
    test("is a malformed row", async () => {
      expect(await candidatesOf(`[${record(value)}]`)).toMatchObject([
        { fault: { reason: "malformed_row" } },
      ]);
    });
  } else {
    test("hashes as the value that JSON.parse finds, in a document and in JSON Lines", async () => {
      const [hash] = await hashesOf(record(JSON.stringify(JSON.parse(value))));
      const line = record(value.replace(/[\r\n]/g, " "));
      expect(await hashesOf(`[${record(value)}]`)).toEqual([hash]);
      expect(await hashesOf(`${line}\n${line}\n`)).toEqual([hash, hash]);
    });
  }
});
