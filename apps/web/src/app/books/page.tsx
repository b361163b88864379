import { readSources } from "@countonce/db/reads";
import { JOURNAL_SYSTEMS, type JournalExport, SAMPLE_SHOPS } from "@countonce/pipeline-core";
import { formatCount } from "@countonce/pipeline-core/display";
import type { Metadata } from "next";
import { Deed } from "../../components/deed.tsx";
import { Footnote } from "../../components/layout.tsx";
import { page } from "../../components/page.tsx";
import { type TableColumn, TablePanel } from "../../components/table.tsx";
import { Tag } from "../../components/tag.tsx";
import { Link } from "../../components/text.tsx";
import { href, links } from "../../links.ts";
import { SECTIONS } from "../../sections.ts";
import { BooksHeader } from "./frame.tsx";
import { Ready } from "./ready.tsx";
import { readBooksView } from "./view.ts";

const { title, path } = SECTIONS.books;
export const metadata: Metadata = { title };

const COLUMNS: TableColumn<JournalExport>[] = [
  {
    label: "Export",
    cell: (one) => (
      <>
        <Link href={links.export(one.export, one.of_sample)}>Export {one.export}</Link>{" "}
        {one.voided_at && <Tag tone="warn">void</Tag>}
      </>
    ),
  },
  { label: "Up to", cell: ({ through }) => through },
  { label: "For", cell: ({ format }) => (format ? JOURNAL_SYSTEMS[format] : "–") },
  { label: "Lines", layout: "number", cell: ({ line_count }) => formatCount(line_count) },
  {
    label: "Made",
    layout: "prose",
    cell: (one) => (
      <>
        <Deed by={one.exported_by} at={one.exported_at} />
        {one.voided_at && (
          <p>
            Voided <Deed by={one.voided_by ?? ""} at={one.voided_at} note={one.voided_note} />
          </p>
        )}
      </>
    ),
  },
];

export default page(SECTIONS.books, async ({ db, query }) => {
  const [view, sources] = await Promise.all([readBooksView(db, query), readSources(db)]);
  const { sample, exports } = view;
  return (
    <>
      <BooksHeader path={path} sample={sample}>
        A journal for your accounting system, with one entry for each day.
      </BooksHeader>
      {await Ready(db, view, query)}
      {exports.length > 0 && (
        <TablePanel
          title="Exports"
          note="Open one for its lines, or to fetch its files again."
          columns={COLUMNS}
          rows={exports}
          keyOf={(one) => one.export}
        />
      )}
      {!sample && sources.some(({ name }) => name === SAMPLE_SHOPS) && (
        <Footnote>
          To try this without touching your books, use{" "}
          <Link href={href(path, { sample: true })}>the sample's</Link>.
        </Footnote>
      )}
    </>
  );
});
