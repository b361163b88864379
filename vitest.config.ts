import { defineConfig } from "vitest/config";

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
    // The servers need processor time too. With one file more than two cores can run, a file that waits wastes none.
    maxWorkers: 3,
    teardownTimeout: 90_000,
    projects: [
      {
        test: {
          name: "unit",
          include: ["{apps,packages}/*/test/**/*.test.{ts,tsx}"],
          testTimeout: 30_000,
          isolate: false,
        },
      },
      { test: { name: "servers", include: ["test/**/*.test.ts"], ...onRealServers } },
      // It overwrites the recordings in test/upgrade, so it exists only when it is asked for.
      ...(process.argv.includes("--project=record")
        ? [{ test: { name: "record", include: ["test/upgrade/*.record.ts"], ...onRealServers } }]
        : []),
      // Not part of `npm test`: it needs the folder that COUNTONCE_PUBLIC_DATA names.
      {
        test: {
          name: "public-data",
          include: ["test/public-data/*.check.ts"],
          ...onRealServers,
          testTimeout: 900_000,
          hookTimeout: 900_000,
        },
      },
    ],
  },
});
