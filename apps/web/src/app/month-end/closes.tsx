import type { Close } from "@countonce/db/reads";
import { nameOfClose } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { Deed } from "../../components/deed.tsx";
import { TablePanel } from "../../components/table.tsx";
import { Tag } from "../../components/tag.tsx";
import { ReopenPeriod } from "./period-actions.tsx";

export function Closes({ closes, sample }: { closes: Close[]; sample: boolean }): ReactNode {
  if (closes.length === 0) return null;
  const latest = closes.find(({ reopened_at }) => !reopened_at);
  return (
    <TablePanel<Close>
      title="Closed periods"
      note="Each close covers every day up to its end. Only the latest can be reopened."
      rows={closes}
      keyOf={({ id }) => id}
      columns={[
        {
          label: "Period",
          cell: ({ through, reopened_at }) => (
            <>
              {nameOfClose(through)}{" "}
              <Tag tone={reopened_at ? "calm" : "good"}>{reopened_at ? "reopened" : "closed"}</Tag>
            </>
          ),
        },
        {
          label: "Closed",
          layout: "prose",
          cell: ({ closed_by, closed_at, note }) => <Deed by={closed_by} at={closed_at} note={note} />,
        },
        {
          label: "Reopened",
          layout: "prose",
          cell: (close) =>
            close === latest ? (
              <ReopenPeriod period={nameOfClose(close.through)} sample={sample} />
            ) : (
              close.reopened_at && (
                <Deed by={close.reopened_by ?? ""} at={close.reopened_at} note={close.reopened_note} />
              )
            ),
        },
      ]}
    />
  );
}
