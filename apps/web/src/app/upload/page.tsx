import { readSources } from "@countonce/db/reads";
import { DEFAULT_POLICY, LIMITS } from "@countonce/pipeline-core";
import type { Metadata } from "next";
import { LinkButton } from "../../components/buttons.tsx";
import { PageHeader } from "../../components/layout.tsx";
import { page } from "../../components/page.tsx";
import { NEW_SOURCE } from "../../links.ts";
import { SECTIONS } from "../../sections.ts";
import { UploadForm } from "./upload-form.tsx";

export const metadata: Metadata = { title: SECTIONS.upload.title };

export default page(SECTIONS.upload, async ({ db, query }) => {
  const sources = await readSources(db);
  const own = sources.filter(({ is_sample }) => !is_sample);
  return (
    <>
      <PageHeader
        title={SECTIONS.upload.title}
        actions={<LinkButton href={NEW_SOURCE}>Add a source</LinkButton>}
      >
        A file is loaded whole or not at all. Sending one again is safe: no order counts twice.
      </PageHeader>
      <UploadForm
        sources={sources.map(({ name, settings }) => ({
          name,
          policy: settings.on_conflict ?? DEFAULT_POLICY,
          snapshot: settings.reading.snapshot && { from: settings.snapshot_time_from },
        }))}
        preselected={query.source ?? (own.length === 1 ? own[0]?.name : undefined)}
        snapshotAt={query.snapshot_at}
        largestBytes={LIMITS.fileBytes}
      />
    </>
  );
});
