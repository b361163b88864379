import { listKeys, listPeople } from "@countonce/pipeline/people";
import { FIRST_ADMIN, ROLE_DESCRIPTIONS } from "@countonce/pipeline-core/access";
import type { Metadata } from "next";
import { Details, PageHeader, Panel } from "../../components/layout.tsx";
import { Notice } from "../../components/notice.tsx";
import { page } from "../../components/page.tsx";
import { SECTIONS } from "../../sections.ts";
import { Keys } from "./keys.tsx";
import { People } from "./people.tsx";

const { title, path } = SECTIONS.people;
export const metadata: Metadata = { title };

// The operations refuse other roles. On a console with no sign-in, the page says how to begin.
export default page({ title, path }, async ({ db, actor }) => {
  const lists = actor.isAnonymous ? null : await Promise.all([listPeople(db, actor), listKeys(db, actor)]);
  return (
    <>
      <PageHeader title={title}>Who may use the console, and what each may do.</PageHeader>
      {lists ? (
        <>
          <People people={lists[0]} me={actor.name} hasOpenId={Boolean(process.env.COUNTONCE_OIDC_ISSUER)} />
          <Keys keys={lists[1]} />
        </>
      ) : (
        <Notice
          tone="calm"
          title="This console needs no sign-in, and answers only on this machine"
          message={`${FIRST_ADMIN} From then on everyone signs in, and admins add the others here.`}
        />
      )}
      <Panel title="Roles">
        <Details items={ROLE_DESCRIPTIONS} />
      </Panel>
    </>
  );
});
