import { LISTS, readPage } from "@countonce/pipeline/lists";
import type { ReactNode } from "react";
import { database } from "../data/database.ts";
import { explain } from "../data/explain.ts";
import type { Query } from "../data/parameters.ts";
import type { Section } from "../sections.ts";
import { PageHeader } from "./layout.tsx";
import { Tag } from "./tag.tsx";
import { FileText } from "./text.tsx";
import { WithdrawnEvents } from "./withdrawn-events.tsx";

/** The page of an event or an order that the ledger lacks. If it never had it and no row of it was left out, the error stands. */
export async function onlyWithdrawn(
  error: unknown,
  parent: Section,
  title: string,
  filters: Query,
  leftOut?: ReactNode,
  inTheBooks?: ReactNode,
): Promise<ReactNode> {
  if (explain(error).code !== "not_found") throw error;
  const events = await readPage(database(), LISTS.withdrawn, filters);
  const wasIn = events.rows.length > 0;
  if (!wasIn && !leftOut) throw error;
  return (
    <>
      <PageHeader
        parent={parent}
        title={<FileText>{title}</FileText>}
        tags={<Tag tone="warn">{wasIn ? "withdrawn" : "not counted"}</Tag>}
      >
        It is {wasIn ? "no longer" : "not"} in the ledger of {filters.source}, so it counts in no total.
        {wasIn && " The run that withdrew it says why."}
      </PageHeader>
      {leftOut}
      {wasIn && inTheBooks}
      <WithdrawnEvents events={events} filters={filters} />
    </>
  );
}
