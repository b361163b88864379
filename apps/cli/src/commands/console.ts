import { LOOPBACK } from "@countonce/local-stack";
import { CountonceError } from "@countonce/pipeline-core/errors";
import { withConnection } from "../connect.ts";
import { notice } from "../output/terminal.ts";
import { consolePort } from "../stack/console-port.ts";
import { runInForeground, withLocalTemporal } from "../stack/foreground.ts";
import { consolePart } from "../stack/parts.ts";

export async function serveConsole(options: { port?: number; host?: string }): Promise<void> {
  const env = await withLocalTemporal(process.env);
  const host = options.host ?? LOOPBACK;
  const port = await consolePort(options.port, host);
  const serve = (databaseUrl: string) =>
    runInForeground(consolePart({ ...env, DATABASE_URL: databaseUrl }, host, port));

  try {
    await withConnection(({ databaseUrl }) => serve(databaseUrl));
  } catch (error) {
    // The console is where people look during an outage, so it starts without its database.
    if (!env.DATABASE_URL || !(error instanceof CountonceError) || error.code !== "database_unreachable")
      throw error;
    notice(
      `${error.message}\nStarting the console anyway. If the database is new, run \`countonce migrate\` once it is up.`,
    );
    await serve(env.DATABASE_URL);
  }
}
