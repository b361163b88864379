import { type Page, POSITION_END } from "@countonce/pipeline/lists";
import { plural } from "@countonce/pipeline-core/display";
import { Group } from "@mantine/core";
import type { ComponentProps, ReactNode } from "react";
import type { Query } from "../data/parameters.ts";
import { href } from "../links.ts";
import { DownloadButton, LinkButton } from "./buttons.tsx";
import { Empty, PanelFooter } from "./layout.tsx";
import { type TableColumn, TablePanel } from "./table.tsx";
import { Link, Message } from "./text.tsx";

interface Place {
  path: string;
  query: Query;
}

export function ExportButton({ list, filters }: { list: { name: string }; filters: Query }): ReactNode {
  return (
    <DownloadButton href={href(`/export/${list.name}`, { ...filters, after: null })}>
      Export CSV
    </DownloadButton>
  );
}

/** Under the first page of a list, leads to the rest if there is any. */
export function More({ page, ...link }: { page: Page<unknown> } & ComponentProps<typeof Link>): ReactNode {
  return (
    page.next && (
      <PanelFooter>
        <Link {...link} />
      </PanelFooter>
    )
  );
}

/** How many pages back the address remembers. */
const PAGES_REMEMBERED = 20;

/** A position only leads forward, so the address keeps the earlier ones after it, and "" for the first page. */
export function Pager({
  path,
  query,
  page,
  name = "after",
}: Place & { page: Page<unknown>; name?: string }): ReactNode {
  const trail = (query[name] ?? "").split(POSITION_END);
  if (!page.next && !query[name]) return null;
  const to = (positions: string[]): string => href(path, { ...query, [name]: positions.join(POSITION_END) });
  return (
    <PanelFooter>
      {plural(page.rows.length, "row")} on this page
      <Group gap="xs">
        {query[name] && <LinkButton href={to([])}>First page</LinkButton>}
        {trail.length > 1 && <LinkButton href={to(trail.slice(1))}>Previous page</LinkButton>}
        {page.next && (
          <LinkButton href={to([page.next, ...trail.slice(0, PAGES_REMEMBERED)])}>Next page</LinkButton>
        )}
      </Group>
    </PanelFooter>
  );
}

/** One page of rows that are all in memory, for `Pager`. A position is a count of rows. */
export function pageOf<Row>(rows: Row[], query: Query, size: number): Page<Row> {
  const start = Number(/^\d{1,9}/.exec(query.after ?? "") ?? 0);
  const end = start + size;
  return { rows: rows.slice(start, end), next: end < rows.length ? String(end) : null };
}

/** An empty database and a filter that finds nothing call for different things. */
export function NoRows({ path, query, list }: Place & { list: { whenEmpty: string } }): ReactNode {
  return Object.keys(query).length > 0 ? (
    <Empty title="Nothing matches">
      No row passes these filters. <Link href={path}>Clear the filters</Link>
    </Empty>
  ) : (
    <Empty title="Nothing here yet">
      <Message text={list.whenEmpty} />
    </Empty>
  );
}

interface Props<Row> extends Place {
  title: string;
  note?: ReactNode;
  list: { name: string; whenEmpty: string; positionOf(row: Row): (string | number)[] };
  /** The filters that the rows were read with, where the page adds to those in the URL. */
  filters?: Query;
  page: Page<Row>;
  columns: readonly TableColumn<Row>[];
}

/** One page of a list, with its export and the way to the next page. */
export function ListPanel<Row>({
  title,
  note,
  list,
  filters,
  page,
  columns,
  ...place
}: Props<Row>): ReactNode {
  return (
    <TablePanel
      title={title}
      note={note}
      aside={page.rows.length > 0 && <ExportButton list={list} filters={filters ?? place.query} />}
      empty={<NoRows list={list} {...place} />}
      columns={columns}
      rows={page.rows}
      keyOf={list.positionOf}
    >
      <Pager page={page} {...place} />
    </TablePanel>
  );
}
