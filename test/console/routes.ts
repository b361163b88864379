import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { ACTIONS } from "../../apps/web/src/actions/table.ts";
import { REPO } from "../support/cli.ts";

/** Every page, route and action, as Next names it. Read from the source, so that a new one is covered without being listed. */
export const ROUTES = readdirSync(join(REPO, "apps/web/src/app"), { recursive: true, encoding: "utf8" })
  .filter((file) => /(^|\/)(page\.tsx|route\.ts)$/.test(file))
  .map((file) => join("/", dirname(file)))
  .flatMap((route) =>
    route.startsWith("/actions/") ? Object.keys(ACTIONS).map((name) => `/actions/${name}`) : route,
  );
