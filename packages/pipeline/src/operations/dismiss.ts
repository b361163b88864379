import type { Database } from "@countonce/db";
import { type FilterValues, LISTS, parseFilters, type QuarantineRow, readRowsIn } from "@countonce/db/lists";
import { type PickedProblem, readPickedProblems } from "@countonce/db/reads";
import {
  endDecisions,
  inTransaction,
  lockSource,
  recordAction,
  reviewProblems,
  storeDecisions,
  type Transaction,
} from "@countonce/db/writes";
import { type Actor, CountonceError, describeDecision, requireRight } from "@countonce/pipeline-core";
import { AT_ONCE, type Confirmable, type ConfirmOptions, confirming } from "./confirm.ts";
import { requireNote } from "./note.ts";
import { restoreTexts } from "./restore-texts.ts";

const PROBLEMS_NAMED = 20;
const ROWS_SHOWN = 20;

export interface DecidedProblems {
  problems: number;
  /** Only in a preview: the newest of their rows. */
  rows: QuarantineRow[];
}

type State = "open" | "dismissed";

function fateOf({ id, state, decision }: PickedProblem): string {
  return `Problem ${id} ${decision && state !== "open" ? `was ${describeDecision(decision)}` : `is ${state}`}.`;
}

/** Changes the problems that the quarantine list's filters pick in a state. A token keeps it to those of its preview. */
async function change(
  db: Database,
  values: FilterValues,
  state: State,
  actor: Actor,
  note: string | null,
  options: ConfirmOptions,
  apply: (tx: Transaction, problems: number[]) => Promise<number[]>,
): Promise<Confirmable<DecidedProblems>> {
  requireRight(actor, "decide");
  const filters = await parseFilters(db, LISTS.quarantine.filters, { ...values, state });
  return confirming(`decision on ${state} problems`, options, ({ preview, upTo, covers }) =>
    inTransaction(db, async (tx) => {
      const sources = [...new Set((await readPickedProblems(tx, filters)).map(({ source_id }) => source_id))];
      // In the order of their ids, so that two decisions cannot wait for each other.
      if (!preview) for (const source of sources.sort((a, b) => a - b)) await lockSource(tx, source);
      const chosen = (await readPickedProblems(tx, filters)).filter(
        ({ id, source_id }) => id <= (upTo ?? id) && sources.includes(source_id),
      );
      covers(
        chosen.map(({ id, decision }) => [id, decision?.id]),
        chosen.at(-1)?.id,
      );

      if (chosen.length === 0) {
        const others = filters.problem ? await readPickedProblems(tx, { ...filters, state: "all" }) : [];
        const latest = others.sort((a, b) => (b.decision?.id ?? 0) - (a.decision?.id ?? 0))[0];
        throw new CountonceError(
          "not_found",
          `No ${state} quarantine problem matches.${latest ? ` ${fateOf(latest)}` : ""}`,
        );
      }
      if (preview)
        return { problems: chosen.length, rows: await readRowsIn(tx, LISTS.quarantine, filters, ROWS_SHOWN) };
      for (const source of sources) {
        const ids = chosen.filter(({ source_id }) => source_id === source).map(({ id }) => id);
        if (ids.length === 0) continue;
        const changed = await apply(tx, ids);
        await reviewProblems(tx, { source, run: null, problems: changed });
        const more = ids.length > PROBLEMS_NAMED ? ` and ${ids.length - PROBLEMS_NAMED} more` : "";
        const which = `quarantine problem${ids.length > 1 ? "s" : ""} ${ids.slice(0, PROBLEMS_NAMED).join(", ")}${more}`;
        await recordAction(tx, {
          actor,
          sourceId: source,
          description: `${state === "open" ? "dismissed" : "reopened"} ${which}`,
          note,
        });
      }
      return { problems: chosen.length, rows: [] };
    }),
  );
}

/** Leaves open rows out for good. */
export async function dismiss(
  db: Database,
  filters: FilterValues,
  text: string | undefined,
  actor: Actor,
  options: ConfirmOptions = AT_ONCE,
): Promise<Confirmable<DecidedProblems>> {
  const note = options.preview ? null : requireNote(text);
  return await change(db, filters, "open", actor, note, options, async (tx, problems) => {
    await storeDecisions(tx, { kind: "dismiss", problems, actor: actor.name, note, run: null });
    return problems;
  });
}

export async function reopen(
  db: Database,
  filters: FilterValues,
  actor: Actor,
  options: ConfirmOptions = AT_ONCE,
): Promise<Confirmable<DecidedProblems>> {
  const reopened: number[][] = [];
  const decided = await change(db, filters, "dismissed", actor, null, options, async (tx, problems) => {
    const freed = await endDecisions(tx, problems);
    reopened.push(freed);
    return freed;
  });
  await restoreTexts(db, reopened.flat());
  return decided;
}
