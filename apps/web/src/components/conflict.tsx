import type { ConflictRow } from "@countonce/pipeline/lists";
import type { Previewable } from "@countonce/pipeline/operations";
import { fieldsInWords, plural, type Summary } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import classes from "./conflict.module.css";
import { EventLink, LineLink, RunLink } from "./references.tsx";
import { Dim, FileText } from "./text.tsx";

const DIFFERENCES_SHOWN = 40;

interface Props {
  conflict: Previewable<ConflictRow>;
  run: Previewable<Summary>;
}

function Value({ value }: { value: string | null }): ReactNode {
  return value ? <FileText>{value}</FileText> : <Dim>{value === null ? "absent" : "empty"}</Dim>;
}

/** One event id's two payloads, field by field, each under its origin. */
export function Conflict({ conflict, run }: Props): ReactNode {
  const { event_id, differences, standing_run_id, standing_file_name, standing_line, line } = conflict;
  const hidden = differences.length - DIFFERENCES_SHOWN;
  return (
    <table className={classes.conflict}>
      <caption>
        Event{" "}
        {standing_run_id === null ? (
          <FileText>{event_id}</FileText>
        ) : (
          <EventLink source={run.source} id={event_id} />
        )}
        {hidden > 0 && <Dim> · the export has {plural(hidden, "more difference")}</Dim>}
      </caption>
      <thead>
        <tr>
          <th scope="col">Field</th>
          <th scope="col">
            <div>
              {standing_run_id === null ? (
                "First in this file"
              ) : (
                <>
                  In the ledger, from <RunLink run={standing_run_id} />
                </>
              )}
            </div>
            <LineLink
              run_id={standing_run_id ?? run.run_id}
              file_name={standing_file_name}
              line={standing_line}
            />
          </th>
          <th scope="col">
            <div>Delivered</div>
            <LineLink {...run} line={line} />
          </th>
        </tr>
      </thead>
      <tbody>
        {differences.slice(0, DIFFERENCES_SHOWN).map(({ field, standing, delivered }) => (
          <tr key={field}>
            <th scope="row">
              <FileText>{fieldsInWords(field)}</FileText>
            </th>
            <td>
              <Value value={standing} />
            </td>
            <td>
              <Value value={delivered} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
