import { join } from "node:path";
import { ROOT } from "../root.ts";

/** One of our own long-running programs, ready to be spawned. */
export interface Service {
  name: "Worker" | "Console";
  program: string;
  args: string[];
  env: NodeJS.ProcessEnv;
}

export function workerService(env: NodeJS.ProcessEnv): Service {
  return { name: "Worker", program: process.execPath, args: [join(ROOT, "dist/worker/main.js")], env };
}

export function consoleService(env: NodeJS.ProcessEnv, host: string, port: number): Service {
  return {
    name: "Console",
    program: process.execPath,
    args: [join(ROOT, "dist/web/server.js")],
    env: {
      ...env,
      HOST: host,
      PORT: String(port),
      COUNTONCE_ROOT: ROOT,
      NODE_ENV: "production",
      NEXT_TELEMETRY_DISABLED: "1",
    },
  };
}
