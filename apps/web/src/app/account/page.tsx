import { hasPassword } from "@countonce/pipeline/people";
import { aRole } from "@countonce/pipeline-core/access";
import type { Metadata } from "next";
import { PageHeader } from "../../components/layout.tsx";
import { page } from "../../components/page.tsx";
import { SECTIONS } from "../../sections.ts";
import { ChangePassword } from "./change-password.tsx";

const { title } = SECTIONS.account;
export const metadata: Metadata = { title };

export default page(SECTIONS.account, async ({ db, actor }) => {
  const { name, role } = actor;
  return (
    <>
      <PageHeader title={title}>
        You are signed in as {name}, {aRole(role)}.
      </PageHeader>
      {(await hasPassword(db, actor)) && <ChangePassword />}
    </>
  );
});
