import { type Page, readPlace } from "@countonce/pipeline/lists";
import { plural } from "@countonce/pipeline-core/display";
import { Group } from "@mantine/core";
import type { ComponentProps, ReactNode } from "react";
import type { Query } from "../data/parameters.ts";
import { href } from "../links.ts";
import { DownloadButton, PageButton } from "./buttons.tsx";
import { Empty, PanelFooter } from "./layout.tsx";
import { type TableColumn, TablePanel } from "./table.tsx";
import { Link, Message } from "./text.tsx";

interface Place {
  path: string;
  query: Query;
}

export function ExportButton({ list, filters }: { list: { name: string }; filters: Query }): ReactNode {
  return (
    <DownloadButton href={href(`/export/${list.name}`, { ...filters, after: null, bom: true })}>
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

export function Pager({
  path,
  query,
  page,
  name = "after",
}: Place & { page: Page<unknown>; name?: string }): ReactNode {
  const { pagesBefore } = readPlace(query[name]);
  if (!page.next && pagesBefore === 0) return null;
  const to = (pages: number, position = ""): string =>
    href(path, { ...query, [name]: pages > 0 && `${position}~${pages}` });
  return (
    <PanelFooter>
      Page {pagesBefore + 1}: {plural(page.rows.length, "row")}
      <Group gap="xs">
        {pagesBefore > 0 && (
          <>
            <PageButton href={to(0)}>First page</PageButton>
            <PageButton href={to(pagesBefore - 1)}>Previous page</PageButton>
          </>
        )}
        {page.next && <PageButton href={to(pagesBefore + 1, page.next)}>Next page</PageButton>}
      </Group>
    </PanelFooter>
  );
}

/** Where a page starts, for rows whose position is their count. */
export function rowsBefore(after: string | undefined, size: number): number {
  return Number(/^\d{1,9}/.exec(after ?? "") ?? readPlace(after).pagesBefore * size);
}

/** One page of rows that are all in memory, for `Pager`. */
export function pageOf<Row>(rows: Row[], query: Query, size: number): Page<Row> {
  const start = rowsBefore(query.after, size);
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
  /** Shown in place of the usual words for a list with no rows. */
  empty?: ReactNode;
  columns: readonly TableColumn<Row>[];
}

/** One page of a list, with its export and the way to the next page. */
export function ListPanel<Row>({
  title,
  note,
  list,
  filters,
  page,
  empty,
  columns,
  ...place
}: Props<Row>): ReactNode {
  return (
    <TablePanel
      title={title}
      note={note}
      aside={page.rows.length > 0 && <ExportButton list={list} filters={filters ?? place.query} />}
      empty={empty || <NoRows list={list} {...place} />}
      columns={columns}
      rows={page.rows}
      keyOf={list.positionOf}
    >
      <Pager page={page} {...place} />
    </TablePanel>
  );
}
