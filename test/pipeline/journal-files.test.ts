import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, jsonOf, REPO } from "../support/cli.ts";
import { cliInProcess } from "../support/cli-in-process.ts";
import { migratedDatabase } from "../support/database.ts";

const CASE = join(REPO, "test/cases/books/each-cent-is-exported-once");

test("a file depends on the standing exports before it, and on no later one", async () => {
  const cli = cliInProcess((await migratedDatabase()).url);
  await jsonOf(cli, "source", "apply", join(CASE, "source.yaml"));
  await jsonOf(cli, "ingest", join(CASE, "a.csv"), "--source", "shop");

  async function exportWith(accounts: object) {
    const books = { currency: "AUD", accounts: { tax: "820", "tender:*": "610", ...accounts } };
    const folder = folderWith({ "books.yaml": JSON.stringify(books) });
    await jsonOf(cli, "books", "apply", join(folder, "books.yaml"));
    await jsonOf(
      cli,
      "journal",
      "export",
      "--to",
      "2026-03",
      "--yes",
      "--as",
      "beancount",
      "--save",
      join(folder, "out"),
    );
    return readFileSync(join(folder, "out"), "utf8");
  }
  const again = async (number: string) =>
    `${(await cli(["journal", "show", number, "--as", "beancount"])).stdout}\n`;
  const takeBack = (number: string) =>
    jsonOf(cli, "journal", "void", number, "--yes", "--note", "Not imported");
  const opened = (text: string) => text.match(/(?<= open ).+/g);

  const first = await exportWith({ goods: "200" });
  expect(opened(first)).toEqual(["Income:200", "Assets:610", "Liabilities:820"]);
  expect(opened(await exportWith({ goods: "201" }))).toEqual(["Income:201"]);
  await takeBack("2");
  const third = await exportWith({ goods: "201", tip: "200" });
  expect(opened(third)).toEqual(["Income:201"]);
  const fourth = await exportWith({ goods: "202", tax: "200" });
  expect(fourth).toContain("  Income:200  -10.00 AUD");

  expect([await again("1"), await again("3")]).toEqual([first, third]);
  await takeBack("4");
  expect([await again("1"), await again("3")]).toEqual([first, third]);
});
