import { requireSource } from "@countonce/db/reads";
import type { Metadata } from "next";
import { PageHeader } from "../../../components/layout.tsx";
import { page } from "../../../components/page.tsx";
import { database } from "../../../data/database.ts";
import { requiredText } from "../../../data/parameters.ts";
import { SECTIONS } from "../../../sections.ts";
import { ReloadForm } from "./reload-form.tsx";

export const metadata: Metadata = { title: "Reload a source" };

export default page(SECTIONS.sources, async (query) => {
  const { name, version, yaml } = await requireSource(database(), requiredText(query.source, "source"));
  return (
    <>
      <PageHeader parent={SECTIONS.sources} title={`Reload ${name}`}>
        For a wrong time zone or mapping. A reload reads the stored files again under new settings, and
        switches over in one step.
      </PageHeader>
      <ReloadForm key={`${name} ${version}`} source={name} version={version} stored={yaml} />
    </>
  );
});
