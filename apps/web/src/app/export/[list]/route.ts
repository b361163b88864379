import { exportCsv, LISTS, type ListName, listNamed, readAll } from "@countonce/pipeline/lists";
import { CountonceError } from "@countonce/pipeline-core/errors";
import { download } from "../../../data/download.ts";
import { queryOf } from "../../../data/parameters.ts";
import { route } from "../../../data/route.ts";

export const GET = route<{ list: string }>(async ({ db, actor, request, ...params }) => {
  if (!Object.hasOwn(LISTS, params.list)) {
    throw new CountonceError("not_found", `The lists to export are: ${Object.keys(LISTS).join(", ")}.`);
  }
  const list = listNamed(params.list as ListName);
  const pieces = exportCsv(list.columns, await readAll(db, list, queryOf(request), { reader: actor }));
  return download(request, {
    fileName: `countonce-${list.name}.csv`,
    type: "text/csv; charset=utf-8",
    pieces,
  });
});
