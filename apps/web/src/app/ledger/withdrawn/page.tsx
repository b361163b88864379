import { LISTS, readPage } from "@countonce/pipeline/lists";
import type { Metadata } from "next";
import { Filters, sourceField } from "../../../components/filters.tsx";
import { PageHeader } from "../../../components/layout.tsx";
import { ListPanel } from "../../../components/list-panel.tsx";
import { page } from "../../../components/page.tsx";
import { WITHDRAWN_COLUMNS, WITHDRAWN_NOTE } from "../../../components/withdrawn-events.tsx";
import { SECTIONS } from "../../../sections.ts";

const title = "Withdrawn events";
export const metadata: Metadata = { title };

export default page(SECTIONS.ledger, async ({ db, query }) => {
  const events = await readPage(db, LISTS.withdrawn, query, { after: query.after });
  const place = { path: "/ledger/withdrawn", query, list: LISTS.withdrawn };
  return (
    <>
      <PageHeader parent={SECTIONS.ledger} title={title}>
        {WITHDRAWN_NOTE}
      </PageHeader>
      <Filters {...place} fields={[{ name: "order", label: "Order", type: "text" }, await sourceField()]} />
      <ListPanel {...place} title="The latest first" page={events} columns={WITHDRAWN_COLUMNS} />
    </>
  );
});
