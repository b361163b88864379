"use client";

import type { Key } from "@countonce/pipeline/people";
import type { AccessRole } from "@countonce/pipeline-core/access";
import { TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { ActionForm } from "../../components/action-form.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { Empty } from "../../components/layout.tsx";
import { TablePanel } from "../../components/table.tsx";
import { Dim } from "../../components/text.tsx";
import { LocalTime } from "../../components/time.tsx";
import { Ending, RoleChoice, ShownOnce } from "./controls.tsx";

function CreateKey(): ReactNode {
  const [name, setName] = useState("");
  const [role, setRole] = useState<AccessRole>("viewer");
  return (
    <ActionForm
      action="keys/create"
      parameters={{ name, role }}
      verb="Make the key"
      done={(key) => (
        <ShownOnce title={`The key ${name}`} secret={key}>
          A program sends it as a bearer token.
        </ShownOnce>
      )}
    >
      <TextInput
        label="Name"
        description="What the audit trail calls it, such as nightly-load."
        size="xs"
        w="100%"
        required
        data-autofocus
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <RoleChoice label="Role" value={role} onChoose={setRole} />
    </ActionForm>
  );
}

export function Keys({ keys }: { keys: Key[] }): ReactNode {
  return (
    <TablePanel
      title="Keys"
      note="For programs that deliver files or read figures over HTTP."
      aside={
        <Dialog needs="manage_people" label="Make a key" title="Make a key">
          <CreateKey />
        </Dialog>
      }
      empty={<Empty title="No key yet" />}
      rows={keys}
      keyOf={({ name }) => name}
      columns={[
        { label: "Key", cell: ({ name }) => name },
        { label: "Role", cell: ({ role }) => role },
        { label: "Made", cell: ({ created_at }) => <LocalTime at={created_at} /> },
        {
          label: "Last used",
          cell: ({ last_used_at }) => (last_used_at ? <LocalTime at={last_used_at} /> : <Dim>never</Dim>),
        },
        {
          label: "Change",
          cell: ({ name }) => (
            <Ending verb="Revoke" name={name} action="keys/revoke" parameters={{ name }}>
              A program that sends this key is refused from now on.
            </Ending>
          ),
        },
      ]}
    />
  );
}
