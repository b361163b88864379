import type { WebhookState } from "@countonce/db/reads";
import { HOOKS_PATH, readHooksUrl } from "@countonce/pipeline/webhooks";
import { formatCount, plural, WAITING_WEBHOOKS } from "@countonce/pipeline-core/display";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { Details } from "../../components/layout.tsx";
import { Notice } from "../../components/notice.tsx";
import { Dim, FileText, Link, Message } from "../../components/text.tsx";
import { LocalTime } from "../../components/time.tsx";
import { href } from "../../links.ts";
import classes from "./sources.module.css";

const TO_SEND: Record<WebhookState["verify"], string | null> = {
  shopify: "orders/create, orders/updated and orders/delete, as JSON",
  woocommerce:
    "Order created, updated, deleted and restored. Type the same secret into all four webhooks, and into no other.",
  stripe: "Every charge.* and refund.* event",
  square: "payment.created, payment.updated, refund.created and refund.updated",
  standard: null,
};

async function ownOrigin(): Promise<string> {
  const asked = await headers();
  return `${asked.get("x-forwarded-proto") ?? "http"}://${asked.get("x-forwarded-host") ?? asked.get("host")}`;
}

export async function Webhooks({ state }: { state: WebhookState }): Promise<ReactNode> {
  const {
    source,
    verify,
    tallies: { taken, unused, refused },
    backlog,
    oldest_at,
  } = state;
  const publicUrl = readHooksUrl(process.env);
  return (
    <section aria-label={`Webhooks of ${source}`} className={classes.feed}>
      <h3>Webhooks</h3>
      <Details
        items={{
          "Address to give": (
            <>
              <code>{(publicUrl ?? (await ownOrigin())) + HOOKS_PATH + source}</code>
              {!publicUrl && (
                <p>
                  <Dim>If the vendor reaches the hooks by another name, set COUNTONCE_HOOKS_URL.</Dim>
                </p>
              )}
            </>
          ),
          "Topics to send": TO_SEND[verify],
          "Last webhook": taken ? (
            <>
              <LocalTime at={taken.last_at} />, of {formatCount(taken.deliveries)} in all.{" "}
              <Link href={href("/runs", { source, routine: "only" })}>Their runs</Link>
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
