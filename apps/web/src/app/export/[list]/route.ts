import { exportCsv, LISTS, type ListName, listNamed, readAll } from "@countonce/pipeline/lists";
import { CountonceError } from "@countonce/pipeline-core/errors";
import { database } from "../../../data/database.ts";
import { download } from "../../../data/download.ts";
import { queryOf } from "../../../data/parameters.ts";
import { route } from "../../../data/route.ts";

/** Takes the first chunk before the answer starts, so that an outage is a message and not an empty file. */
async function begun<Chunk>(chunks: AsyncIterable<Chunk>): Promise<AsyncIterable<Chunk>> {
  const rest = chunks[Symbol.asyncIterator]();
  let first: IteratorResult<Chunk> | null = await rest.next();
  return {
    [Symbol.asyncIterator]: () => ({
      async next() {
        const result = first ?? (await rest.next());
        first = null;
        return result;
      },
      return: async () => (await rest.return?.()) ?? { done: true, value: undefined },
    }),
  };
}

export const GET = route<{ list: string }>(async (request, params) => {
  if (!Object.hasOwn(LISTS, params.list)) {
    throw new CountonceError("not_found", `The lists to export are: ${Object.keys(LISTS).join(", ")}.`);
  }
  const list = listNamed(params.list as ListName);
  const chunks = await begun(await readAll(database(), list, queryOf(request)));
  return download(`countonce-${list.name}.csv`, "text/csv; charset=utf-8", exportCsv(list.columns, chunks));
});
