import { SPREADSHEET_TYPES, saveReport } from "@countonce/pipeline/report";
import { CountonceError } from "@countonce/pipeline-core";
import { download } from "../../../data/download.ts";
import { queryOf } from "../../../data/parameters.ts";
import { route } from "../../../data/route.ts";

export const GET = route(async ({ db, request }) => {
  const { format = "csv", ...filters } = queryOf(request);
  if (format !== "csv" && format !== "xlsx")
    throw new CountonceError("usage", "The format must be xlsx or csv.");
  const { fileName, pieces } = await saveReport(db, filters, format);
  return download(request, { fileName, type: SPREADSHEET_TYPES[format], pieces });
});
