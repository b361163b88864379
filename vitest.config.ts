import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const LONG_FILES =
  /test\/(faults|console|stack|unattended|public-data)\/|(cases|model|property|past|exports|months|stalls)\.test/;
const PUBLIC_DATA = ["test/public-data/*.check.ts"];

/** Vitest takes a file's size for its length. A long file that starts last would leave a core idle at the end. */
class LongFilesFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId }: TestSpecification) => Number(!LONG_FILES.test(moduleId));
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

const onRealServers = {
  globalSetup: ["test/support/global-setup.ts"],
  // A process takes one file after another, so the product is imported and compiled once. No test may leave a global changed.
  isolate: false,
  testTimeout: 180_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 60_000, interval: 50 } },
};

export default defineConfig({
  test: {
    // Each file waits for its servers, so two cores need three files to stay busy. A fourth only slows the others.
    maxWorkers: 3,
    sequence: { sequencer: LongFilesFirst },
    teardownTimeout: 90_000,
    projects: [
      {
        test: {
          name: "unit",
          include: ["{apps,packages}/*/test/**/*.test.{ts,tsx}"],
          testTimeout: 90_000,
          isolate: false,
        },
      },
      {
        test: {
          name: "servers",
          // Where the public data is at hand, its checks share these servers and processes.
          include: ["test/**/*.test.ts", ...(process.env.COUNTONCE_PUBLIC_DATA ? PUBLIC_DATA : [])],
          ...onRealServers,
        },
      },
      // It overwrites the recordings in test/upgrade, so it exists only when it is asked for.
      ...(process.argv.includes("--project=record")
        ? [{ test: { name: "record", include: ["test/upgrade/*.record.ts"], ...onRealServers } }]
        : []),
      // Those checks alone.
      {
        test: {
          name: "public-data",
          include: PUBLIC_DATA,
          ...onRealServers,
          testTimeout: 900_000,
          hookTimeout: 900_000,
        },
      },
    ],
  },
});
