import { mkdir } from "node:fs/promises";
import { isAbsolute, resolve, sep } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Source } from "@countonce/db/reads";
import {
  type Actor,
  CountonceError,
  type InboxSettings,
  inboxKind,
  quote,
  requireRight,
  SFTP_SETTINGS,
  type WebhookSettings,
} from "@countonce/pipeline-core";
import { parseSourceFile, type SourceDefinition } from "@countonce/pipeline-core/source-file";

const isBucket = (path: string): boolean => inboxKind(path) === "s3";

/** The folder or S3 prefix in which a browser may put inboxes, ending in its separator. */
export function readInboxRoot(env: NodeJS.ProcessEnv): string | null {
  const root = env.COUNTONCE_INBOX_ROOT?.trim();
  if (!root) return null;
  return isBucket(root) ? root.replace(/\/*$/, "/") : `${resolve(root)}${sep}`;
}

function isWithin(root: string, path: string): boolean {
  const whole = isBucket(path) ? path : isAbsolute(path) ? resolve(path) : "";
  return whole.startsWith(root) && whole.length > root.length && !whole.split("/").includes("..");
}

/** Whoever could change these could have a worker send any of its secrets to a server of their own. */
function requireSameServer(inbox: InboxSettings, known: InboxSettings | undefined): void {
  const changed = (["path", ...SFTP_SETTINGS] as const).find(
    (setting) => !isDeepStrictEqual(inbox[setting], known?.[setting]),
  );
  if (!changed) return;
  throw new CountonceError(
    "invalid_source",
    `The console cannot set \`inbox.${changed}\` of an SFTP inbox, since workers sign in there with secrets of their own. ` +
      "Whoever runs countonce can, with `countonce source apply`.",
  );
}

/** Whoever could name any variable could test guesses at its value, by signing webhooks with them. */
function requireKnownVariables(
  webhook: WebhookSettings | undefined,
  known: WebhookSettings | undefined,
): void {
  if (!webhook?.secret_env?.some((name) => !known?.secret_env?.includes(name))) return;
  throw new CountonceError(
    "invalid_source",
    "The console cannot name an environment variable for a secret. Leave `secret_env` out, save, and then set the secret under Sources.",
  );
}

/**
 * A source file that comes from a browser, for a new source or as an edit of `stored`. An inbox makes workers read a
 * path or a bucket, so one that is not there already must lie within `inboxRoot`. An SFTP inbox must be there already.
 */
export function definitionFromBrowser(
  yaml: string,
  stored: Source | undefined,
  inboxRoot: string | null,
): SourceDefinition {
  const fileName = `${stored?.name ?? "source"}.yaml`;
  const { name, settings } = parseSourceFile(yaml, fileName);
  if (stored && name !== stored.name)
    throw new CountonceError(
      "invalid_source",
      `The name must stay \`${stored.name}\`. For another name, add another source.`,
    );
  requireKnownVariables(settings.webhook, stored?.settings.webhook);
  const { inbox } = settings;
  if (inbox && inboxKind(inbox.path) === "sftp") {
    requireSameServer(inbox, stored?.settings.inbox);
    return { name, settings };
  }
  if (!inbox || (inboxRoot && isWithin(inboxRoot, inbox.path))) return { name, settings };
  // A relative path was fixed when it was applied.
  const known = stored?.settings.inbox;
  if (known && parseSourceFile(stored.yaml, fileName).settings.inbox?.path === inbox.path)
    return { name, settings: { ...settings, inbox: { ...inbox, path: known.path } } };
  throw new CountonceError(
    "invalid_source",
    inboxRoot
      ? `An inbox that is set up in the console must lie within ${inboxRoot}, and ${quote(inbox.path)} does not.`
      : "The console cannot set up an inbox until whoever runs it sets COUNTONCE_INBOX_ROOT to the folder that inboxes may be in.",
  );
}

/** So that there is a folder to put files in. Where that fails, the inbox's sweep says why. */
export async function makeInboxFolder(
  { settings: { inbox } }: SourceDefinition,
  inboxRoot: string | null,
  actor: Actor,
): Promise<void> {
  requireRight(actor, "change_sources");
  if (inbox && inboxRoot && !isBucket(inbox.path) && isWithin(inboxRoot, inbox.path))
    await mkdir(inbox.path, { recursive: true }).catch(() => {});
}
