import { type ListName, listNamed, readPage } from "@countonce/pipeline/lists";
import type { ReactNode } from "react";
import { database } from "../data/database.ts";
import type { Query } from "../data/parameters.ts";
import { href } from "../links.ts";
import { SECTIONS } from "../sections.ts";
import { Empty } from "./layout.tsx";
import { FileText, Link } from "./text.tsx";

/** The filter by which each list is searched. */
const SEARCHES = { orders: "order", ledger: "search" } satisfies Partial<Record<ListName, string>>;

/** For a search that found nothing: says so if only the other filters hide what it looks for. */
export async function outsideFilters(list: keyof typeof SEARCHES, query: Query): Promise<ReactNode> {
  const name = SEARCHES[list];
  const text = query[name]?.trim();
  if (!text || Object.keys(query).length === 1) return null;
  const { rows } = await readPage(database(), listNamed(list), { [name]: text }, { limit: 1 });
  if (rows.length === 0) return null;
  return (
    <Empty title="The other filters hide it">
      The id <FileText>{text}</FileText> exists, but does not pass them.{" "}
      <Link href={href(SECTIONS[list].path, { [name]: text })}>Search without them</Link>
    </Empty>
  );
}
