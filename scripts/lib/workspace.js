import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = join(ROOT, "dist");
/** The pinned pnpm, and the locks and logs of set-up. */
export const SCRATCH = join(ROOT, ".setup");

/** @type {{ version: string, packageManager: string, dependencies: Record<string, string> }} */
export const MANIFEST = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

const WORKSPACE_FILES = ["package.json", "pnpm-lock.yaml", "pnpm-workspace.yaml"];
const NOT_SOURCE = /^(\..*|node_modules|next-env\.d\.ts|.*\.tsbuildinfo|.*\.md)$/;

/** Changes whenever the packages to install do. */
export function dependenciesHash() {
  const manifests = [...packageFolders(), "bench", "test"].map((folder) => `${folder}/package.json`);
  return `${process.platform}-${process.arch}-${hashFiles([...WORKSPACE_FILES, ...manifests])}`;
}

/** Names the source that a build was made from. Every run records it. */
export function buildId() {
  const sources = [...packageFolders(), "scripts"].flatMap((folder) =>
    filesIn(folder).filter((path) => !path.startsWith(`${folder}/test/`)),
  );
  return `${MANIFEST.version}+${hashFiles([...WORKSPACE_FILES, "tsconfig.base.json", ...sources])}`;
}

/**
 * @param {string} path
 * @returns {string | null}
 */
export function readIfPresent(path) {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === "ENOENT") return null;
    throw error;
  }
}

function packageFolders() {
  return ["apps", "packages"]
    .flatMap((parent) => readdirSync(join(ROOT, parent)).map((name) => `${parent}/${name}`))
    .filter((folder) => existsSync(join(ROOT, folder, "package.json")));
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function filesIn(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCE.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
    );
}

/** @param {string[]} paths */
function hashFiles(paths) {
  const hash = createHash("sha256");
  for (const path of paths.toSorted()) hash.update(`${path}\0${readIfPresent(join(ROOT, path))}\0`);
  return hash.digest("hex").slice(0, 12);
}
