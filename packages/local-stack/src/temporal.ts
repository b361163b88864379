import { join } from "node:path";
import { type Child, startChild, startServer } from "./child.ts";
import { privateFolder } from "./home.ts";
import { freePort, LOOPBACK } from "./ports.ts";
import { findProgram, type Say } from "./programs.ts";

const USUAL_PORT = 7233;
const USUAL_UI_PORT = 8233;

export interface LocalTemporal {
  child: Child;
  address: string;
  uiUrl: string | null;
}

export interface TemporalOptions {
  /** For tests: in memory, with no UI, and away from the usual port. */
  throwaway?: boolean;
  /** Added to the server's arguments. */
  extraArgs?: string[];
  /** Added to the server's environment. */
  extraEnv?: Record<string, string>;
  signal?: AbortSignal;
}

export async function startTemporal(
  home: string,
  say: Say,
  { throwaway = false, extraArgs = [], extraEnv, signal }: TemporalOptions = {},
): Promise<LocalTemporal> {
  const program = await findProgram(["temporal"], say, signal);

  async function start(attempt: number): Promise<LocalTemporal> {
    const usual = attempt === 1 && !throwaway;
    const port = await freePort(usual ? [USUAL_PORT] : []);
    const uiPort = throwaway ? null : await freePort(usual ? [USUAL_UI_PORT] : []);
    const args = ["server", "start-dev", "--ip", LOOPBACK, "--port", String(port), ...extraArgs];
    if (uiPort === null) args.push("--headless");
    else args.push("--ui-ip", LOOPBACK, "--ui-port", String(uiPort));
    if (!throwaway) args.push("--db-filename", join(privateFolder(home, "temporal"), "temporal.db"));
    // The version check is the one call that the server would make to the internet.
    const env = { PATH: process.env.PATH, HOME: home, TEMPORAL_VERSION_CHECK_DISABLED: "1", ...extraEnv };
    return {
      child: await startChild(home, { name: "Temporal", program, args, env }),
      address: `${LOOPBACK}:${port}`,
      uiUrl: uiPort === null ? null : `http://${LOOPBACK}:${uiPort}`,
    };
  }

  // Its own banner is the proof: an open port could belong to another server that won the race for it.
  return startServer(start, ({ child }) => /^(Temporal )?Server: /m.test(child.readLog()), signal);
}
