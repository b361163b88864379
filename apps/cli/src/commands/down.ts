import { resolveHome, stopChildren, stopStack, stopUnleasedPostgres } from "@countonce/local-stack";
import { notice } from "../output/terminal.ts";

export async function down(): Promise<void> {
  const home = resolveHome(process.env);
  const wasUp = await stopStack(home);
  // An `up` that was killed outright could not stop these itself.
  const leftovers = await stopChildren(home);
  const postgres = await stopUnleasedPostgres(home);

  const stopped = wasUp || leftovers > 0 || postgres === "stopped";
  notice(
    stopped ? `Stopped the local stack. Its data is kept in ${home}.` : "The local stack is not running.",
  );
  if (postgres === "leased")
    notice("Another countonce command is using Postgres, and will stop it when done.");
}
