import type { Database } from "@countonce/db";
import { readFindingsToDecide, readSources } from "@countonce/db/reads";
import {
  type FindingToDecide,
  inTransaction,
  markAccepted,
  recordAction,
  type Transaction,
} from "@countonce/db/writes";
import { type Actor, CountonceError, describeFinding, requireRight } from "@countonce/pipeline-core";
import { ADVICE } from "@countonce/pipeline-core/display";
import { reviewFindingsIn } from "../reconcile/review.ts";
import { AT_ONCE, type Confirmable, type ConfirmOptions, confirming } from "./confirm.ts";
import { requireNote } from "./note.ts";

/** A finding as a preview and the audit trail name it. */
export interface ListedFinding {
  id: number;
  source: string;
  /** Its day, its channel and its figures. */
  text: string;
}

export interface DecidedFindings {
  findings: ListedFinding[];
}

export function listFinding(finding: FindingToDecide): ListedFinding {
  const { id, source, day, channel } = finding;
  return {
    id,
    source,
    text: `${channel === null ? day : `${day}, ${channel}`}: ${describeFinding(finding)}`,
  };
}

/** Adds a line for each to the audit trail. `describe` gets a name such as `finding 3`. */
export async function recordFindings(
  tx: Transaction,
  findings: ListedFinding[],
  actor: Actor,
  note: string | null,
  describe: (name: string) => string,
): Promise<void> {
  const ids = new Map((await readSources(tx)).map(({ name, id }) => [name, id]));
  const actions = findings.map(({ id, source, text }) => ({
    actor,
    sourceId: ids.get(source) ?? null,
    description: `${describe(`finding ${id}`)} (${text})`,
    note,
  }));
  await recordAction(tx, actions);
}

function objectionTo(finding: FindingToDecide | undefined, wanted: "open" | "accepted"): string | false {
  if (!finding) return `does not exist. ${ADVICE.listFindings}`;
  if (finding.state === "cleared") return "has cleared by itself";
  if (finding.state === wanted) return false;
  return finding.state === "open" ? "is not accepted" : `was accepted already, by ${finding.accepted_by}`;
}

/** Accepts the findings if they must be open, and else reopens them. */
async function decide(
  db: Database,
  ids: number[],
  state: "open" | "accepted",
  note: string | null,
  actor: Actor,
  options: ConfirmOptions,
): Promise<Confirmable<DecidedFindings>> {
  requireRight(actor, "decide");
  const verb = state === "open" ? "accepted" : "reopened";
  return await confirming(`findings ${verb}`, options, ({ preview, covers }) =>
    inTransaction(db, async (tx) => {
      await reviewFindingsIn(tx);
      const found = new Map((await readFindingsToDecide(tx, ids)).map((finding) => [finding.id, finding]));
      for (const id of ids) {
        const objection = objectionTo(found.get(id), state);
        if (objection)
          throw new CountonceError(
            found.has(id) ? "usage" : "not_found",
            `Nothing was changed. Finding ${id} ${objection}.`,
          );
      }
      const findings = [...found.values()].map(listFinding);
      covers(findings);
      if (!preview) {
        await markAccepted(tx, ids, actor.name, note);
        await recordFindings(tx, findings, actor, note, (name) => `${verb} ${name}`);
      }
      return { findings };
    }),
  );
}

/** Each stays accepted until its figures change. */
export async function acceptFindings(
  db: Database,
  ids: number[],
  note: string | undefined,
  actor: Actor,
  options: ConfirmOptions = AT_ONCE,
): Promise<Confirmable<DecidedFindings>> {
  return await decide(db, ids, "open", options.preview ? null : requireNote(note), actor, options);
}

export function reopenFindings(db: Database, ids: number[], actor: Actor): Promise<DecidedFindings> {
  return decide(db, ids, "accepted", null, actor, AT_ONCE);
}
