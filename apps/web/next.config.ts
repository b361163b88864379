import type { NextConfig } from "next";

const config: NextConfig = {
  // A run records the build that opened it, so the id is fixed when the code is.
  env: { COUNTONCE_BUILD: process.env.COUNTONCE_BUILD ?? "source" },
  // `npm run typecheck` checks the types; doing it here too would slow every first start.
  typescript: { ignoreBuildErrors: true },
  experimental: {
    optimizePackageImports: ["@mantine/core", "@mantine/charts", "@mantine/hooks"],
    // Otherwise a navigation or a refresh that meets a network cut ends on the browser's error page.
    useOffline: true,
  },
};

export default config;
