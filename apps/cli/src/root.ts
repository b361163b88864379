import { fileURLToPath } from "node:url";

/** The folder that holds dist/ and examples/. This code runs bundled, from dist/cli. */
export const ROOT: string = fileURLToPath(new URL("../..", import.meta.url));
