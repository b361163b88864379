// Builds one app into dist/. Turbo runs it, as that app's `build` script.
import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, cpSync, renameSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { build } from "esbuild";
import { publish } from "./lib/dist.js";
import { fail, TOOL_ENV } from "./lib/run.js";
import { buildId, DIST, MANIFEST, ROOT } from "./lib/workspace.js";

const id = process.env.COUNTONCE_BUILD ?? buildId();

// Bundled CommonJS packages call require, which an ES module lacks.
const REQUIRE_SHIM =
  'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);';

const THREAD = "packages/pipeline/src/steps/thread.ts";

/** What `next build` leaves behind that serving never reads. */
const NEXT_LEFTOVERS = /^(cache|dev|diagnostics|types|trace.*|lock|.*\.nft\.json|.*\.map)$/;

/** @type {Record<string, (folder: string) => Promise<void>>} */
const BUILDS = {
  async cli(folder) {
    await bundle("apps/cli/src/main.ts", folder, { splitting: true });
    await bundle(THREAD, folder);
    chmodSync(join(folder, "main.js"), 0o755);
    // The CLI looks for both of these one folder up from itself.
    await publish("migrations", id, (to) =>
      cpSync(join(ROOT, "packages/db/migrations"), to, { recursive: true }),
    );
    copyFileSync(join(ROOT, "packages/local-stack/setup.sh"), join(folder, "setup.sh"));
    renameSync(join(folder, "setup.sh"), join(DIST, "setup.sh"));
  },

  async worker(folder) {
    const { bundleWorkflowCode, DefaultLogger } = await import("@temporalio/worker");
    await bundle("apps/worker/src/main.ts", folder);
    await bundle(THREAD, folder);
    const { code } = await bundleWorkflowCode({
      workflowsPath: join(ROOT, "apps/worker/src/workflows.ts"),
      logger: new DefaultLogger("WARN"),
    });
    writeFileSync(join(folder, "workflows.js"), code);
  },

  async web(folder) {
    const app = join(ROOT, "apps/web");
    execFileSync(join(app, "node_modules/.bin/next"), ["build"], {
      cwd: app,
      env: { ...TOOL_ENV, NODE_ENV: "production", COUNTONCE_BUILD: id },
      stdio: "inherit",
    });
    const output = join(app, ".next");
    cpSync(output, join(folder, ".next"), {
      recursive: true,
      filter: (path) => !NEXT_LEFTOVERS.test(relative(output, path)),
    });
    // Next reads this as the server starts. It then loads each page when that is first asked for, and answers sooner.
    const serving = { experimental: { preloadEntriesOnStart: false } };
    writeFileSync(join(folder, "next.config.mjs"), `export default ${JSON.stringify(serving)};\n`);
    await bundle("apps/web/src/server.ts", folder);
  },
};

/**
 * Bundles everything but the root package's dependencies, which are installed beside dist/.
 * @param {string} entry
 * @param {string} outdir
 * @param {import("esbuild").BuildOptions} [options]
 */
async function bundle(entry, outdir, options) {
  await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    outdir,
    bundle: true,
    platform: "node",
    format: "esm",
    target: "node20.19",
    external: Object.keys(MANIFEST.dependencies),
    define: { "process.env.COUNTONCE_BUILD": JSON.stringify(id) },
    banner: { js: `#!/usr/bin/env node\n${REQUIRE_SHIM}` },
    logLevel: "warning",
    ...options,
  });
}

const [app = ""] = process.argv.slice(2);
await publish(
  app,
  id,
  BUILDS[app] ?? fail(`Usage: node scripts/build.js ${Object.keys(BUILDS).join(" | ")}`),
);
