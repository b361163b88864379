"use client";

import { plural } from "@countonce/pipeline-core/display";
import { Button } from "@mantine/core";
import { IconDownload } from "@tabler/icons-react";
import type { ReactNode } from "react";
import type { AnswerOf } from "../../actions/table.ts";
import { Dialog, Refusal } from "../../components/dialog.tsx";
import { Link } from "../../components/text.tsx";
import { EventTime } from "../../components/time.tsx";
import { useAnswer } from "../../components/use-answer.ts";
import { Waiting } from "../../components/waiting.tsx";
import type { Query } from "../../data/parameters.ts";
import { href } from "../../links.ts";

const SAVED_WITHIN_MS = 60_000;

function save({ source, extension, text }: AnswerOf<"fix/file">): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = `fix-${source}-${new Date().toISOString().slice(0, 10)}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), SAVED_WITHIN_MS);
}

function Draft({ filters }: { filters: Query }): ReactNode {
  const { answer: draft, problem } = useAnswer("fix/file", filters);
  if (problem) return <Refusal title="There is no file to mend" message={problem} />;
  if (!draft) return <Waiting>Reading the rows from their files…</Waiting>;
  const { source, snapshotAt, problems, left, pruned } = draft;
  return (
    <>
      <p>
        The file has {plural(problems, "open problem")}, in the source's own columns. Mend the rows, and keep
        every line of an order and the <code>countonce_fix</code> column.
      </p>
      <p>
        Then <Link href={href("/upload", { source, snapshot_at: snapshotAt })}>upload it to {source}</Link>
        {snapshotAt && (
          <>
            {" "}
            with the snapshot time <EventTime at={snapshotAt} />, which that link sets
          </>
        )}
        .
      </p>
      {left > 0 && (
        <p>{plural(left, "other problem")} could not share this file. Download again afterwards.</p>
      )}
      {pruned > 0 && (
        <p>
          {plural(pruned, "other problem is", "other problems are")} in files that were pruned. Deliver those
          again first.
        </p>
      )}
      <div>
        <Button size="xs" leftSection={<IconDownload size={15} aria-hidden />} onClick={() => save(draft)}>
          Download {draft.extension.toUpperCase()}
        </Button>
      </div>
    </>
  );
}

export function DownloadDraft({ filters, label }: { filters: Query; label: string }): ReactNode {
  return (
    <Dialog needs="decide" label={label} title={`Mend the open rows of ${filters.source}`}>
      <Draft filters={filters} />
    </Dialog>
  );
}
