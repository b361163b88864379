import { exportCsv } from "@countonce/pipeline/lists";
import { LINE_ENTRY_COLUMNS, traceLine } from "@countonce/pipeline/trace";
import { download } from "../../../data/download.ts";
import { queryOf } from "../../../data/parameters.ts";
import { route } from "../../../data/route.ts";

export const GET = route(async ({ db, request }) => {
  const line = await traceLine(db, queryOf(request));
  return download(request, {
    fileName: `countonce-export-${line.export}-${line.day}-${line.account}.csv`,
    type: "text/csv; charset=utf-8",
    pieces: exportCsv(LINE_ENTRY_COLUMNS, [line.entries], { hasBom: true }),
  });
});
