import { readOnlySampleIsLoaded } from "@countonce/db/reads";
import { readAllConcerns } from "@countonce/pipeline/attention";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import { acceptFindings, reopenFindings, reviewFindings } from "@countonce/pipeline/operations";
import { SAMPLE_SHOPS } from "@countonce/pipeline-core";
import { plural } from "@countonce/pipeline-core/display";
import { ACTOR } from "../actor.ts";
import { connected } from "../connect.ts";
import { EXIT, raiseExitStatus } from "../exit-status.ts";
import { printResult } from "../output/result.ts";
import { type Format, notice } from "../output/terminal.ts";
import { type LookUpOptions, printList } from "./look-up.ts";

export const reconcile = connected(async (db, options: LookUpOptions) => {
  const { filters, format } = options;
  await reviewFindings(db);
  await printList(
    db,
    LISTS.findings,
    options,
    filters.state && filters.state !== "open" ? undefined : LISTS.findings.whenEmpty,
  );
  const listsOpen = ["open", "all"].includes(String(filters.state ?? "open"));
  const { rows } = await readPage(db, LISTS.findings, { ...filters, state: "open" }, { limit: 1 });
  if (listsOpen && rows[0]) raiseExitStatus(EXIT.failed);
  for (const { kind, source, title, message } of await readAllConcerns(db, ACTOR)) {
    if (!["unchecked_findings", "unchecked_payouts"].includes(kind) || (filters.source ?? source) !== source)
      continue;
    notice(`${title}. ${message}`);
    raiseExitStatus(EXIT.failed);
  }
  if (format !== "table") return;
  if (listsOpen && rows[0])
    notice(
      `Each clears by itself when its data arrives. If one is right as it is: countonce reconcile accept ${rows[0].id} --note "why"`,
    );
  else if (!filters.source && (await readOnlySampleIsLoaded(db, SAMPLE_SHOPS)))
    notice(`Only the sample is loaded. See its findings with: countonce reconcile --source ${SAMPLE_SHOPS}`);
});

export const accept = connected(async (db, ids: number[], note: string, format: Format) => {
  const accepted = (await acceptFindings(db, ids, note, ACTOR)).findings.length;
  await printResult(
    format,
    { accepted },
    `Accepted ${plural(accepted, "finding")}. One whose figures change is open again.\n`,
  );
});

export const reopen = connected(async (db, ids: number[], format: Format) => {
  const reopened = (await reopenFindings(db, ids, ACTOR)).findings.length;
  await printResult(format, { reopened }, `Reopened ${plural(reopened, "finding")}.\n`);
});
