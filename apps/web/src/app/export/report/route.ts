import { savedReportRoute } from "../../../data/saved-report.ts";

export const GET = savedReportRoute("report");
