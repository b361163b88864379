import { readDeliveries, readSources, readSourceVersions } from "@countonce/db/reads";
import type { Metadata } from "next";
import { PageHeader } from "../../components/layout.tsx";
import { page } from "../../components/page.tsx";
import { database } from "../../data/database.ts";
import { SECTIONS } from "../../sections.ts";
import { SourcePanel } from "./source-panel.tsx";

export const metadata: Metadata = { title: SECTIONS.sources.title };

export default page(SECTIONS.sources, async () => {
  const db = database();
  const [sources, versions, deliveries] = await Promise.all([
    readSources(db),
    readSourceVersions(db),
    readDeliveries(db),
  ]);
  const deliveriesOf = (name: string) => deliveries.find(({ source }) => source === name);
  // Those in use come first; the two that always exist may never be.
  const rank = ({ name, is_sample }: (typeof sources)[number]): number =>
    is_sample ? 2 : deliveriesOf(name) ? 0 : 1;
  return (
    <>
      <PageHeader title={SECTIONS.sources.title}>
        Each feed of orders, and how its files are read. To add one, start with{" "}
        <code>countonce source init FILE</code>.
      </PageHeader>
      {sources
        .toSorted((a, b) => rank(a) - rank(b))
        .map((source) => (
          <SourcePanel
            key={source.id}
            source={source}
            versions={versions.filter(({ source_id }) => source_id === source.id)}
            deliveries={deliveriesOf(source.name)}
          />
        ))}
    </>
  );
});
