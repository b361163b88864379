import { makeWorkbook } from "@countonce/pipeline/month-end";
import { SPREADSHEET_TYPES } from "@countonce/pipeline/report";
import { download } from "../../../data/download.ts";
import { queryOf } from "../../../data/parameters.ts";
import { route } from "../../../data/route.ts";

export const GET = route(async ({ db, actor, request }) => {
  const { month = "", sample } = queryOf(request);
  const { fileName, pieces } = await makeWorkbook(db, month, { actor, ofSample: sample === "true" });
  return download(request, { fileName, type: SPREADSHEET_TYPES.xlsx, pieces });
});
