import { type ReportName, SPREADSHEET_TYPES, saveReport } from "@countonce/pipeline/report";
import { CountonceError } from "@countonce/pipeline-core";
import { download } from "./download.ts";
import { queryOf } from "./parameters.ts";
import { route } from "./route.ts";

export function savedReportRoute(name: ReportName): ReturnType<typeof route> {
  return route(async ({ db, request }) => {
    const { format = "csv", ...filters } = queryOf(request);
    if (format !== "csv" && format !== "xlsx")
      throw new CountonceError("usage", "The format must be xlsx or csv.");
    const { fileName, pieces } = await saveReport(db, filters, format, name, {
      mayLackBalances: name === "accounts",
    });
    return download(request, { fileName, type: SPREADSHEET_TYPES[format], pieces });
  });
}
