"use client";

import { ACCESS_ROLES, type AccessRole, aRole, ROLE_DESCRIPTIONS } from "@countonce/pipeline-core/access";
import { NativeSelect, type NativeSelectProps } from "@mantine/core";
import type { ReactNode } from "react";
import type { ActionName, ParametersOf } from "../../actions/table.ts";
import { ActionForm } from "../../components/action-form.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { Notice } from "../../components/notice.tsx";

export function RoleChoice({
  onChoose,
  ...props
}: Omit<NativeSelectProps, "value"> & { value: AccessRole; onChoose(role: AccessRole): void }): ReactNode {
  return (
    <NativeSelect
      size="xs"
      description={`As ${aRole(props.value)}, one ${ROLE_DESCRIPTIONS[props.value]}.`}
      inputWrapperOrder={["label", "input", "description"]}
      data={ACCESS_ROLES}
      onChange={({ target }) => onChoose(target.value as AccessRole)}
      {...props}
    />
  );
}

export function ShownOnce({
  title,
  secret,
  children,
}: {
  title: string;
  secret: string;
  children: string;
}): ReactNode {
  return (
    <Notice tone="good" title={title}>
      <p>
        <code style={{ userSelect: "all" }}>{secret}</code>
      </p>
      <p>Copy it now: it is not shown again. {children}</p>
    </Notice>
  );
}

interface EndingProps<Name extends ActionName> {
  verb: string;
  name: string;
  action: Name;
  parameters: ParametersOf<Name>;
  /** What follows from it. */
  children: string;
}

/** Ends a person's or a key's access, after asking. */
export function Ending<Name extends ActionName>({
  verb,
  name,
  children,
  ...call
}: EndingProps<Name>): ReactNode {
  return (
    <Dialog key={name} needs="manage_people" label={verb} title={`${verb} ${name}`} compact>
      <ActionForm {...call} verb={`${verb} ${name}`}>
        <p>{children}</p>
      </ActionForm>
    </Dialog>
  );
}
