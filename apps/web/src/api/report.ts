import { readCloses } from "@countonce/db/reads";
import { readReportDoubts } from "@countonce/pipeline/attention";
import { exactJson, exportJson } from "@countonce/pipeline/lists";
import { flatChunks, noticesOf, type ReportName, readNamed, reportFilters } from "@countonce/pipeline/report";
import { nameOfClose } from "@countonce/pipeline-core";
import { z } from "zod";
import { database } from "../data/database.ts";
import { stream } from "../data/download.ts";
import { accountsBody, doubtBody, periodsBody, reportBody } from "./bodies.ts";
import { json, type Operation } from "./operation.ts";

function reportOperation(name: ReportName, summary: string, body: z.ZodObject): Operation {
  return {
    id: `read_${name}`,
    method: "GET",
    path: `/api/${name}`,
    summary,
    query: reportFilters,
    responses: { 200: { description: "All the rows.", body } },
    async answer({ given, request }) {
      const report = await readNamed(database(), name, given);
      const doubts = await readReportDoubts(database(), report.query, name);
      const seeRates = `/api/rates?${new URLSearchParams({ ...given, of: name })}`;
      const rest = exactJson({
        ...(name === "report" && {
          sources_without_tax: [...new Set(report.unknownTax.flatMap(({ sources }) => sources))].sort(),
          unknown_tax: report.unknownTax,
        }),
        notices: noticesOf(report).map(({ message, leadsToRates }) =>
          leadsToRates ? `${message} See ${seeRates}` : message,
        ),
        doubts: doubts.map((doubt) => doubtBody.parse(doubt)),
      });
      async function* pieces(): AsyncGenerator<string> {
        yield '{"rows":';
        yield* exportJson(report.columns, flatChunks(report));
        yield `,${rest.slice(1)}\n`;
      }
      return stream(request, { "content-type": "application/json" }, pieces());
    },
  };
}

export const getReport = reportOperation("report", "Sales, refunds and tax by period", reportBody);
export const getAccounts = reportOperation(
  "accounts",
  "What the sales are made of and how they were paid, by period",
  accountsBody,
);

export const listPeriods: Operation = {
  id: "list_periods",
  method: "GET",
  path: "/api/periods",
  summary: "Who closed what and when, the latest first",
  query: z.object({}),
  responses: { 200: { description: "Every close, with those that were reopened.", body: periodsBody } },
  async answer() {
    const closes = await readCloses(database(), false);
    return json({
      rows: closes.map(({ id: _id, ...close }) => ({ period: nameOfClose(close.through), ...close })),
    });
  },
};
