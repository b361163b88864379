"use client";

import type { Person } from "@countonce/pipeline/people";
import { type AccessRole, aRole } from "@countonce/pipeline-core/access";
import { Checkbox, Group, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { ActionForm } from "../../components/action-form.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { Panel } from "../../components/layout.tsx";
import { Notice } from "../../components/notice.tsx";
import { Table } from "../../components/table.tsx";
import { Dim } from "../../components/text.tsx";
import { LocalTime } from "../../components/time.tsx";
import { Ending, RoleChoice, ShownOnce } from "./controls.tsx";

const CHANGE_IT = "Its owner can change it under their own name, beside Sign out.";
const OPENID_WAYS = { no: "", awaited: "company account, not linked yet", linked: "company account" };

function AddPerson({ hasOpenId }: { hasOpenId: boolean }): ReactNode {
  const [email, setEmail] = useState("");
  const [role, setRole] = useState<AccessRole>("viewer");
  const [openid, setOpenid] = useState(hasOpenId);
  return (
    <ActionForm
      action="people/add"
      parameters={{ email, role, openid }}
      verb="Add"
      done={({ email, password }) =>
        password ? (
          <ShownOnce title={`Added ${email}, with this password`} secret={password}>
            {CHANGE_IT}
          </ShownOnce>
        ) : (
          <Notice tone="good" title={`Added ${email}`} message="They sign in with their company account." />
        )
      }
    >
      <TextInput
        label="E-mail address"
        type="email"
        size="xs"
        w="100%"
        required
        data-autofocus
        value={email}
        onChange={({ target }) => setEmail(target.value)}
      />
      <RoleChoice label="Role" value={role} onChoose={setRole} />
      {hasOpenId && (
        <Checkbox
          label="Only with their company account, and no password"
          checked={openid}
          onChange={({ target }) => setOpenid(target.checked)}
        />
      )}
    </ActionForm>
  );
}

function ChangeRole({ person: { email, role: present } }: { person: Person }): ReactNode {
  const [role, setRole] = useState(present);
  return (
    <ActionForm
      action="people/role"
      parameters={{ email, role }}
      verb={`Make them ${aRole(role)}`}
      done={() => <Notice tone="good" title={`${email} is now ${aRole(role)}`} />}
    >
      <RoleChoice label="Role" value={role} onChoose={setRole} data-autofocus />
    </ActionForm>
  );
}

function NewPassword({ email }: { email: string }): ReactNode {
  return (
    <ActionForm
      action="people/reset"
      parameters={{ email }}
      verb="Make a new password"
      done={(password) => (
        <ShownOnce title="The new password" secret={password}>
          {CHANGE_IT}
        </ShownOnce>
      )}
    >
      <p>Any password that they have stops working, and they are signed out everywhere.</p>
    </ActionForm>
  );
}

function LinkAccount({ person: { email, openid } }: { person: Person }): ReactNode {
  const next = `The next company account that signs in with the verified address ${email} is linked to them.`;
  if (openid === "awaited") return <Notice tone="good" title="Waiting for their sign-in" message={next} />;
  return (
    <ActionForm
      action="people/openid"
      parameters={{ email }}
      verb={openid === "linked" ? "Let them link another" : "Let them link one"}
    >
      <p>
        {openid === "linked" &&
          "The account that is linked now is unlinked, and they are signed out everywhere. "}
        {next}
      </p>
    </ActionForm>
  );
}

export function People({
  people,
  me,
  hasOpenId,
}: {
  people: Person[];
  me: string;
  hasOpenId: boolean;
}): ReactNode {
  const waysOf = ({ has_password, openid }: Person): string =>
    [has_password && "password", hasOpenId && OPENID_WAYS[openid]].filter(Boolean).join(" or ") ||
    "nothing yet";
  return (
    <Panel
      title="People"
      note="A new role holds from the person's next click."
      flush
      aside={
        <Dialog needs="manage_people" label="Add a person" title="Add a person">
          <AddPerson hasOpenId={hasOpenId} />
        </Dialog>
      }
    >
      <Table
        label="People"
        rows={people}
        keyOf={({ email }) => email}
        columns={[
          { label: "Person", cell: ({ email }) => email },
          { label: "Role", cell: ({ role }) => role },
          { label: "Signs in with", cell: waysOf },
          { label: "Added", cell: ({ added_at }) => <LocalTime at={added_at} /> },
          {
            label: "Change",
            cell: (person) => {
              const { email } = person;
              return email === me ? (
                <Dim>This is you</Dim>
              ) : (
                <Group key={email} gap="xs">
                  <Dialog needs="manage_people" label="Change role" title={`The role of ${email}`} compact>
                    <ChangeRole person={person} />
                  </Dialog>
                  <Dialog
                    needs="manage_people"
                    label="New password"
                    title={`A new password for ${email}`}
                    compact
                  >
                    <NewPassword email={email} />
                  </Dialog>
                  {hasOpenId && (
                    <Dialog
                      needs="manage_people"
                      label="Company account"
                      title={`The company account of ${email}`}
                      compact
                    >
                      <LinkAccount person={person} />
                    </Dialog>
                  )}
                  <Ending verb="Remove" name={email} action="people/remove" parameters={{ email }}>
                    They are signed out at once. The audit trail keeps what they did.
                  </Ending>
                </Group>
              );
            },
          },
        ]}
      />
    </Panel>
  );
}
