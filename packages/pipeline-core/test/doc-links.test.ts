import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const REPO = fileURLToPath(new URL("../../../", import.meta.url));
const MANUAL = readdirSync(join(REPO, "docs"), { recursive: true, encoding: "utf8" }).filter((name) =>
  name.endsWith(".md"),
);
const PAGES = ["README.md", "CHANGELOG.md", "ARCHITECTURE.md", ...MANUAL.map((name) => `docs/${name}`)];

/** A page without its blocks of code, where a comment would look like a heading. */
const proseOf = (page) => readFileSync(join(REPO, page), "utf8").replace(/^ *```[\s\S]*?^ *```/gm, "");

const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\(([^)\s]+)\)/g)]
    .map(([, link]) => link)
    .filter((link) => !/^\w+:/.test(link));

/** As GitHub makes them: "OFX and CAMT.053" is `ofx-and-camt053`. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

function resolves(page, link) {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  return existsSync(join(REPO, target)) && (!anchor || anchorsOf(target).includes(anchor));
}

test.each(PAGES)("every relative link and anchor in %s resolves", (page) => {
  expect(linksOf(page).filter((link) => !resolves(page, link))).toEqual([]);
});

test("the manual's index links to every page", () => {
  expect(linksOf("docs/README.md")).toEqual(
    expect.arrayContaining(MANUAL.filter((name) => name !== "README.md")),
  );
});
