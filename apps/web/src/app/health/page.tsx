import { readLastVerification, readStorage } from "@countonce/db/reads";
import type { Metadata } from "next";
import { IfMay } from "../../components/actor.tsx";
import { Columns, PageHeader } from "../../components/layout.tsx";
import { page } from "../../components/page.tsx";
import { SECTIONS } from "../../sections.ts";
import { Prune } from "./prune.tsx";
import { StoragePanel } from "./storage.tsx";
import { Verification } from "./verification.tsx";

export const metadata: Metadata = { title: SECTIONS.health.title };

export default page(SECTIONS.health, async ({ db }) => {
  const [last, storage] = await Promise.all([readLastVerification(db), readStorage(db)]);
  return (
    <>
      <PageHeader title={SECTIONS.health.title}>
        Whether the totals still follow from the ledger, and the room that it all takes.
      </PageHeader>
      <Verification last={last} />
      <Columns>
        <StoragePanel {...storage} />
        <IfMay right="prune">
          <Prune />
        </IfMay>
      </Columns>
    </>
  );
});
