import { requireSource } from "@countonce/db/reads";
import { optionsIn } from "@countonce/pipeline-core/source-file";
import type { Metadata } from "next";
import { PageHeader } from "../../../components/layout.tsx";
import { page } from "../../../components/page.tsx";
import { requiredText } from "../../../data/parameters.ts";
import { SECTIONS } from "../../../sections.ts";
import { SourceForm } from "../_form/source-form.tsx";
import { readSurroundings } from "../_form/surroundings.ts";

export const metadata: Metadata = { title: "Change a source" };

export default page({ ...SECTIONS.sources, needs: "change_sources" }, async ({ db, query }) => {
  const { name, version, yaml } = await requireSource(db, requiredText(query.source, "source"));
  return (
    <>
      <PageHeader parent={SECTIONS.sources} title={`Change ${name}`}>
        A change that alters loaded orders, such as another time zone, takes a reload: the stored files are
        read again, after a preview.
      </PageHeader>
      <SourceForm
        key={`${name} ${version}`}
        stored={{ name, version, yaml, options: optionsIn(yaml) }}
        surroundings={await readSurroundings(name)}
      />
    </>
  );
});
