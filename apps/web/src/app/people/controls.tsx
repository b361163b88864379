"use client";

import { ACCESS_ROLES, type AccessRole } from "@countonce/pipeline-core/access";
import { Button, NativeSelect, type NativeSelectProps } from "@mantine/core";
import type { ReactNode } from "react";
import { Dialog } from "../../components/dialog.tsx";
import { Notice } from "../../components/notice.tsx";
import { useAction } from "../../components/use-action.ts";
import type { Parameters } from "../../links.ts";

export function RoleChoice({
  onChoose,
  ...props
}: NativeSelectProps & { onChoose(role: AccessRole): void }): ReactNode {
  return (
    <NativeSelect
      size="xs"
      w={110}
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

interface EndingProps {
  verb: string;
  name: string;
  action: string;
  parameters: Parameters;
  /** What follows from it. */
  children: string;
}

function Confirmation({ verb, name, action, parameters, children }: EndingProps): ReactNode {
  const { post, busy, problem } = useAction();
  return (
    <>
      <p>{children}</p>
      {problem && <Notice tone="bad" title="That did not work" message={problem} />}
      <div>
        <Button size="xs" loading={busy} onClick={() => post(action, parameters)}>
          {verb} {name}
        </Button>
      </div>
    </>
  );
}

/** Ends a person's or a key's access, after asking. */
export function Ending(props: EndingProps): ReactNode {
  return (
    <Dialog
      key={props.name}
      needs="manage_people"
      label={props.verb}
      title={`${props.verb} ${props.name}`}
      compact
    >
      <Confirmation {...props} />
    </Dialog>
  );
}
