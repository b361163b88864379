import { requireSource } from "@countonce/db/reads";
import { type Reload, reload } from "@countonce/pipeline/repair";
import { CountonceError, settingsJson } from "@countonce/pipeline-core";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { z } from "zod";
import { action, jsonOf } from "../../../data/action.ts";
import { database } from "../../../data/database.ts";
import { requiredText } from "../../../data/parameters.ts";

export type ReloadAnswer = Reload & { inboxIgnored: boolean };

const body = z.object({ yaml: z.string() });
const INBOX_REMARK = "# The edit to `inbox` above has no effect: the console cannot change an inbox.";

export const POST = action(async ({ query, origin, request }): Promise<ReloadAnswer> => {
  const { yaml } = await jsonOf(request, body);
  const source = await requireSource(database(), requiredText(query.source, "source"));
  // This also makes a repeated request harmless.
  if (query.version !== String(source.version)) {
    throw new CountonceError(
      "source_change_refused",
      `The source is at version ${source.version} now, not the one that you edited. Open this page again to start from it.`,
    );
  }
  const fileName = `${source.name}.yaml`;
  const edited = parseSourceFile(yaml, fileName);
  if (edited.name !== source.name) {
    throw new CountonceError(
      "invalid_source",
      `The name must stay \`${source.name}\`. Add another source with \`countonce source apply\`.`,
    );
  }
  // An inbox makes the worker read a path or a bucket, which is not for a browser to choose.
  const { inbox: typed, ...settings } = edited.settings;
  const { inbox } = source.settings;
  const inboxIgnored =
    settingsJson(typed) !== settingsJson(parseSourceFile(source.yaml, fileName).settings.inbox);
  const done = await reload(
    database(),
    { name: source.name, settings: { ...settings, ...(inbox && { inbox }) } },
    inboxIgnored ? `${yaml.trimEnd()}\n${INBOX_REMARK}\n` : yaml,
    { origin, preview: !query.confirmed },
  );
  return { ...done, inboxIgnored };
});
