import { downloadFile } from "@countonce/pipeline/operations";
import { download } from "../../../../data/download.ts";
import { route } from "../../../../data/route.ts";
import { requireBatchOf, requireRunAt } from "../../../../data/run-batch.ts";

export const GET = route<{ id: string }>(async ({ db, actor, request, id }) => {
  const { summary } = await requireRunAt(id);
  const batch = await requireBatchOf(summary);
  // Whatever the file holds, a browser must never run it as a page of the console.
  return download(request, {
    fileName: batch.erasedCopy ? `${summary.file_name}.erased.txt` : summary.file_name,
    type: "application/octet-stream",
    pieces: downloadFile(db, batch, actor),
  });
});
