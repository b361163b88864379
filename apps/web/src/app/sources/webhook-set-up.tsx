"use client";

import type { WebhookState } from "@countonce/db/reads";
import type { Listening } from "@countonce/pipeline/webhooks";
import { SENDERS } from "@countonce/pipeline-core/display";
import { Button, CopyButton, TextInput } from "@mantine/core";
import { type ReactNode, use, useState } from "react";
import { ConfirmForm } from "../../components/confirm-form.tsx";
import { Closing, Dialog } from "../../components/dialog.tsx";
import { Notice } from "../../components/notice.tsx";
import { useAction } from "../../components/use-action.ts";
import { usePolled } from "../../components/use-polled.ts";
import { href } from "../../links.ts";

const POLL_MS = 30_000;

type Props = Pick<WebhookState, "source" | "verify" | "secret_set_at">;

function SecretForm({ source, verify, secret_set_at }: Props): ReactNode {
  const [secret, setSecret] = useState("");
  const { post, busy, problem } = useAction("source/secret");
  const close = use(Closing);
  return (
    <ConfirmForm
      terms={{ verb: "Save the secret" }}
      busy={busy}
      problem={problem}
      failed="It was not saved"
      onSubmit={async () => (await post({ source }, { secret })) && close()}
    >
      <TextInput
        label="Signing secret"
        description={SENDERS[verify].secret}
        type="password"
        autoComplete="new-password"
        required
        data-autofocus
        value={secret}
        onChange={({ target }) => setSecret(target.value)}
      />
      <p>It is never shown again.{secret_set_at && " The present one stops working at once."}</p>
    </ConfirmForm>
  );
}

export function SetSecret(props: Props): ReactNode {
  return (
    <Dialog
      needs="change_sources"
      label={props.secret_set_at ? "Replace the secret" : "Set the secret"}
      title={`The secret of ${props.source}`}
    >
      <SecretForm {...props} />
    </Dialog>
  );
}

/** A page that is served over plain HTTP has no clipboard, and the button then stays as it is. */
export function CopyAddress({ address }: { address: string }): ReactNode {
  return (
    <CopyButton value={address}>
      {({ copied, copy }) => (
        <Button variant="default" size="xs" onClick={copy}>
          {copied ? "Copied" : "Copy the address"}
        </Button>
      )}
    </CopyButton>
  );
}

/** Asked from the browser, so that the page never waits for the public address. */
export function ListeningNotice({ source, variables }: { source: string; variables: string[] }): ReactNode {
  const listening = usePolled<Listening>(href("/live/hooks", { source }), POLL_MS);
  if (listening === "no_answer")
    return (
      <Notice
        tone="bad"
        title="Nothing is listening for webhooks"
        message="The console tried that address, and countonce did not answer there. Ask whoever runs countonce to check that its hooks are running, and that the address leads to them."
      />
    );
  if (listening !== "no_secret" || variables.length === 0) return null;
  return <NoSecret>{`${variables.join(" or ")} is not set where that address is served.`}</NoSecret>;
}

export function NoSecret({ children = "" }: { children?: string }): ReactNode {
  return (
    <Notice
      tone="warn"
      title="The secret is not set"
      message={`${children} Every webhook is refused until an admin sets it.`}
    />
  );
}
