import { exportCsv, LISTS, type ListName, listNamed, readAll } from "@countonce/pipeline/lists";
import { CountonceError } from "@countonce/pipeline-core/errors";
import { download } from "../../../data/download.ts";
import { queryOf } from "../../../data/parameters.ts";
import { route } from "../../../data/route.ts";
import { nameOfExport } from "../../../rules/export-name.ts";

export const GET = route<{ list: string }>(async ({ db, actor, request, ...params }) => {
  if (!Object.hasOwn(LISTS, params.list)) {
    throw new CountonceError("not_found", `The lists to export are: ${Object.keys(LISTS).join(", ")}.`);
  }
  const list = listNamed(params.list as ListName);
  const { bom, ...filters } = queryOf(request);
  const pieces = exportCsv(list.columns, await readAll(db, list, filters, { reader: actor }), {
    hasBom: bom === "true",
  });
  return download(request, {
    fileName: nameOfExport(list, filters),
    type: "text/csv; charset=utf-8",
    pieces,
  });
});
