import { LOOPBACK } from "@countonce/local-stack";
import { serveDespiteOutage } from "../connect.ts";
import { consolePort } from "../stack/console-port.ts";
import { runInForeground, withLocalTemporal } from "../stack/foreground.ts";
import { consoleService } from "../stack/services.ts";

export async function serveConsole(options: { port?: number; host?: string }): Promise<void> {
  const env = await withLocalTemporal(process.env);
  const host = options.host ?? LOOPBACK;
  const port = await consolePort(options.port, host);
  await serveDespiteOutage((databaseUrl) =>
    runInForeground(consoleService({ ...env, DATABASE_URL: databaseUrl }, host, port)),
  );
}
