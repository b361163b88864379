import type { Metadata } from "next";
import { PageHeader } from "../../../components/layout.tsx";
import { page } from "../../../components/page.tsx";
import { SECTIONS } from "../../../sections.ts";
import { SourceForm } from "../_form/source-form.tsx";
import { readSurroundings } from "../_form/surroundings.ts";

const title = "Add a source";
export const metadata: Metadata = { title };

export default page({ ...SECTIONS.sources, needs: "change_sources" }, async () => (
  <>
    <PageHeader parent={SECTIONS.sources} title={title}>
      Start with an export from a till, a shop, a payment provider or a bank. Nothing is stored until you
      save.
    </PageHeader>
    <SourceForm surroundings={await readSurroundings()} />
  </>
));
