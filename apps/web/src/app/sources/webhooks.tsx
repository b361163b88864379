import type { WebhookState } from "@countonce/db/reads";
import { HOOKS_PATH, readHooksUrl } from "@countonce/pipeline/webhooks";
import { formatCount, plural, SENDERS, WAITING_WEBHOOKS } from "@countonce/pipeline-core/display";
import { Group } from "@mantine/core";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { Details } from "../../components/layout.tsx";
import { Notice } from "../../components/notice.tsx";
import { Dim, FileText, Link, Message } from "../../components/text.tsx";
import { LocalTime } from "../../components/time.tsx";
import { href } from "../../links.ts";
import { isLoopback } from "../../server/settings.ts";
import classes from "./sources.module.css";
import { CopyAddress, ListeningNotice, NoSecret, SetSecret } from "./webhook-set-up.tsx";

/** Why a vendor could not send to this address, if its form shows that. */
function faultOfAddress(address: string): [title: string, message: string] | null {
  const url = URL.canParse(address) ? new URL(address) : null;
  const advice =
    "Ask whoever runs countonce for a public https address, which they set as COUNTONCE_HOOKS_URL.";
  if (url && isLoopback(url.hostname))
    return ["That address can be reached only from this machine", `No vendor can send to it. ${advice}`];
  return url?.protocol === "https:"
    ? null
    : ["That address is not https", `Most vendors will not send to it. ${advice}`];
}

async function ownOrigin(): Promise<string> {
  const asked = await headers();
  return `${asked.get("x-forwarded-proto") ?? "http"}://${asked.get("x-forwarded-host") ?? asked.get("host")}`;
}

/** `variables` are those that its `secret_env` names. */
export async function Webhooks({
  state,
  variables,
}: {
  state: WebhookState;
  variables: string[];
}): Promise<ReactNode> {
  const {
    source,
    verify,
    secret_set_at,
    tallies: { taken, unused, refused },
    backlog,
    oldest_at,
  } = state;
  const sender = SENDERS[verify];
  const address = (readHooksUrl(process.env) ?? (await ownOrigin())) + HOOKS_PATH + source;
  const fault = faultOfAddress(address);
  return (
    <section aria-label={`Webhooks of ${source}`} className={classes.feed}>
      <Group gap="xs">
        <h3>Webhooks</h3>
        <CopyAddress address={address} />
        <SetSecret source={source} verify={verify} secret_set_at={secret_set_at} />
      </Group>
      <Details
        items={{
          "Address to give": <code className={classes.address}>{address}</code>,
          "Where to enter it": sender.place,
          "Topics to send": sender.topics,
          Secret: (
            <>
              {secret_set_at && (
                <>
                  Set <LocalTime at={secret_set_at} />.{" "}
                </>
              )}
              {variables.length > 0
                ? `It is ${secret_set_at ? "also " : ""}read from the server's ${variables.join(" or ")}.`
                : !secret_set_at && `Not set. ${sender.secret}`}
            </>
          ),
          "Last webhook": taken ? (
            <>
              <LocalTime at={taken.last_at} />, of {formatCount(taken.deliveries)} in all.{" "}
              <Link href={href("/runs", { source })}>Runs that are worth a look</Link> ·{" "}
              <Link href={href("/runs", { source, routine: "only" })}>Routine runs</Link>
            </>
          ) : (
            <Dim>None yet</Dim>
          ),
          "Waiting to load": oldest_at ? (
            <>
              {formatCount(backlog)}, the oldest since <LocalTime at={oldest_at} />
            </>
          ) : (
            "None"
          ),
          Refused: refused ? (
            <>
              {formatCount(refused.deliveries)}, the last <LocalTime at={refused.last_at} />.{" "}
              <Message text={refused.detail} />
            </>
          ) : (
            "None"
          ),
          "Other topics": unused && (
            <>
              {formatCount(unused.deliveries)} acknowledged and not kept, the last{" "}
              <FileText>{unused.detail}</FileText>
            </>
          ),
        }}
      />
      {!secret_set_at && variables.length === 0 && <NoSecret />}
      <ListeningNotice key={secret_set_at} source={source} variables={secret_set_at ? [] : variables} />
      {fault && <Notice tone="warn" title={fault[0]} message={fault[1]} />}
      {state.is_overdue && (
        <Notice
          tone="warn"
          title={`${plural(backlog, "webhook is", "webhooks are")} waiting`}
          message={WAITING_WEBHOOKS}
        />
      )}
    </section>
  );
}
