import type { Rebuilt } from "@countonce/pipeline/operations";
import { plural } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { ActionForm } from "../../components/action-form.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { Notice } from "../../components/notice.tsx";
import { RunLink } from "../../components/references.tsx";

function Outcome({ rebuilt }: { rebuilt: Rebuilt[] }): ReactNode {
  const mended = rebuilt.filter((source) => source.facts_mended + source.groups_mended > 0 || source.run_id);
  return (
    <Notice tone="good" title={mended.length > 0 ? "Rebuilt" : "Nothing needed mending"}>
      {mended.map(({ source, facts_mended, groups_mended, run_id }) => (
        <p key={source}>
          {source}: mended {plural(facts_mended, "order fact")} and {plural(groups_mended, "daily group")}.{" "}
          {run_id && (
            <>
              <RunLink run={run_id} /> corrects the history.
            </>
          )}
        </p>
      ))}
    </Notice>
  );
}

export function Rebuild(): ReactNode {
  return (
    <Dialog needs="rebuild" label="Rebuild" title="Rebuild from the ledger">
      <ActionForm
        action="rebuild"
        parameters={{}}
        verb="Start the rebuild"
        failed="The rebuild did not finish"
        done={(rebuilt) => <Outcome rebuilt={rebuilt} />}
      >
        <p>
          A rebuild restores order facts and daily groups from the ledger, touching only those that differ.
          Each source's loads wait meanwhile.
        </p>
      </ActionForm>
    </Dialog>
  );
}
