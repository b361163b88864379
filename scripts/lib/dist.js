import {
  cpSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  renameSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { DIST, readIfPresent } from "./workspace.js";

// Each part of dist/ is a link to a folder that never changes. Node follows the link once, at start, so a
// running process keeps finding its own lazily loaded files while a rebuild moves the link on.

const KEEP_REPLACED_MS = 24 * 60 * 60 * 1000;
const STAMP = "build-id";

/**
 * @param {string} part
 * @returns {string | null}
 */
export function builtId(part) {
  return readIfPresent(join(DIST, part, STAMP));
}

/**
 * Has `fill` write a new version of a part, then switches to it in one step.
 * @param {string} part
 * @param {string} id
 * @param {(folder: string) => Promise<void> | void} fill
 */
export async function publish(part, id, fill) {
  const version = `.${part}-${Date.now().toString(36)}-${process.pid}`;
  const folder = join(DIST, version);
  mkdirSync(folder, { recursive: true });
  try {
    await fill(folder);
  } catch (error) {
    rmSync(folder, { recursive: true });
    throw error;
  }
  writeFileSync(join(folder, STAMP), id);

  const link = join(DIST, part);
  const replaced = linkedVersion(part);
  if (replaced === null) rmSync(link, { recursive: true, force: true });
  else utimesSync(join(DIST, replaced), new Date(), new Date());
  symlinkSync(version, `${folder}-link`);
  renameSync(`${folder}-link`, link);
  removeOldVersions(part);
}

/**
 * Turns a part's link into a plain folder, because npm leaves links out of a package.
 * @param {string} part
 */
export function flatten(part) {
  const version = linkedVersion(part);
  if (version === null) return;
  const copy = join(DIST, `${version}-copy`);
  cpSync(join(DIST, version), copy, { recursive: true });
  rmSync(join(DIST, part));
  renameSync(copy, join(DIST, part));
}

/** @param {string} part */
function linkedVersion(part) {
  const link = join(DIST, part);
  const version = lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink() ? readlinkSync(link) : null;
  return version !== null && lstatSync(join(DIST, version), { throwIfNoEntry: false }) ? version : null;
}

/** @param {string} part */
function removeOldVersions(part) {
  for (const name of readdirSync(DIST).filter((name) => name.startsWith(`.${part}-`))) {
    const changed = lstatSync(join(DIST, name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - changed > KEEP_REPLACED_MS) rmSync(join(DIST, name), { recursive: true, force: true });
  }
}
