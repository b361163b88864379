import type { Metadata } from "next";
import { PageHeader } from "../../../components/layout.tsx";
import { page } from "../../../components/page.tsx";
import { Tabs } from "../../../components/tabs.tsx";
import { href, NEW_SOURCE } from "../../../links.ts";
import { SECTIONS } from "../../../sections.ts";
import { SourceForm } from "../_form/source-form.tsx";
import { FROM_WEBHOOKS, WITHOUT_FILE } from "../_form/starts.ts";
import { readSurroundings } from "../_form/surroundings.ts";

const title = "Add a source";
export const metadata: Metadata = { title };

const WAYS = [
  { label: "From an export" },
  { label: "From webhooks", from: "webhooks", starts: FROM_WEBHOOKS },
  { label: "Without a file", from: "nothing", starts: WITHOUT_FILE },
];

export default page({ ...SECTIONS.sources, needs: "change_sources" }, async ({ query }) => {
  const way = WAYS.find(({ from }) => from === query.from) ?? WAYS[0];
  return (
    <>
      <PageHeader parent={SECTIONS.sources} title={title}>
        A till, a shop, a payment provider or a bank. Nothing is stored until you save.
      </PageHeader>
      <Tabs
        label="Ways to start"
        tabs={WAYS.map(({ label, from }) => ({
          label,
          href: href(NEW_SOURCE, { from }),
          current: from === way?.from,
        }))}
      />
      <SourceForm key={way?.label} starts={way?.starts} surroundings={await readSurroundings()} />
    </>
  );
});
