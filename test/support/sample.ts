import { join } from "node:path";
import type { Database } from "@countonce/db";
import { loadShop } from "../../apps/cli/src/sample.ts";
import { REPO } from "./cli.ts";
import { directRunner } from "./pipeline.ts";

export const SAMPLE_SHOP = join(REPO, "examples/sample-shops");

/** As `countonce up` does, but without Temporal. */
export const loadSampleShop = (db: Database, folder = SAMPLE_SHOP) => loadShop(directRunner(db), folder);
