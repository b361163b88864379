import { readQuarantineCounts, readUnloadedWith } from "@countonce/db/reads";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import { may } from "@countonce/pipeline-core/access";
import { plural } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { Empty, Panel } from "../../components/layout.tsx";
import { More } from "../../components/list-panel.tsx";
import { Notice } from "../../components/notice.tsx";
import { RunLink } from "../../components/references.tsx";
import { FileText } from "../../components/text.tsx";
import { reader } from "../../data/actor.ts";
import { database } from "../../data/database.ts";
import { href } from "../../links.ts";
import { Records } from "../quarantine/records.tsx";

/** An order's rows that were delivered and do not count: in quarantine, or in a file that never loaded. Null if it has none. */
export async function leftOutRows(order: string, source: string | undefined): Promise<ReactNode> {
  const filters = { source, order, state: "all" };
  const actor = await reader();
  const [counts, records, unloaded] = await Promise.all([
    readQuarantineCounts(database(), filters),
    may(actor, "see_rows")
      ? readPage(database(), LISTS.quarantine, filters, { limit: 20, reader: actor })
      : null,
    readUnloadedWith(database(), order, source),
  ]);
  if (counts.length + unloaded.length === 0) return null;
  const isOpen = counts.some(({ state }) => state === "open");
  return (
    <>
      {unloaded.length > 0 && (
        <Notice tone="warn" title="A file that never loaded has more on this order">
          {unloaded.map(({ run_id, file_name }) => (
            <p key={run_id}>
              <RunLink run={run_id} /> <FileText>{file_name}</FileText>
            </p>
          ))}
        </Notice>
      )}
      {counts.length > 0 && (
        <Panel
          title="In quarantine"
          note={
            isOpen
              ? "These rows of the order count in no total. Mending one may change the order."
              : "None of these rows is open."
          }
          flush
        >
          {records ? (
            <Records records={records.rows} />
          ) : (
            <Empty
              title={plural(
                counts.reduce((sum, { rows }) => sum + rows, 0),
                "row",
              )}
            >
              An operator or an admin can see them.
            </Empty>
          )}
          {records && (
            <More page={records} href={href("/quarantine", filters)}>
              All of them
            </More>
          )}
        </Panel>
      )}
    </>
  );
}
