import { LISTS, readPage } from "@countonce/pipeline/lists";
import type { Metadata } from "next";
import { Filters, sourceField } from "../../components/filters.tsx";
import { PageHeader } from "../../components/layout.tsx";
import { columnsOf } from "../../components/list-columns.tsx";
import { ListPanel } from "../../components/list-panel.tsx";
import { page } from "../../components/page.tsx";
import { SECTIONS } from "../../sections.ts";

const { title, path } = SECTIONS.audit;
export const metadata: Metadata = { title };

const COLUMNS = columnsOf(LISTS.audit, {
  at: true,
  actor: true,
  source: true,
  description: "prose",
  note: "prose",
  from: true,
});

export default page(SECTIONS.audit, async ({ db, actor, query }) => {
  const actions = await readPage(db, LISTS.audit, query, { after: query.after, reader: actor });
  const place = { path, query, list: LISTS.audit };
  return (
    <>
      <PageHeader title={title}>
        Every decision, repair, close, erasure and download of a delivered file, and every change to a source,
        a person or a key.
      </PageHeader>
      <Filters
        {...place}
        fields={[
          await sourceField(),
          { name: "actor", label: "Who", type: "text" },
          { name: "from", label: "From (UTC)", type: "date" },
          { name: "to", label: "To (UTC)", type: "date" },
        ]}
      />
      <ListPanel {...place} title="Newest first" page={actions} columns={COLUMNS} />
    </>
  );
});
