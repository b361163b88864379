"use client";

import type { CrossedOrder, Refusals } from "@countonce/db/reads";
import { adviceOnRefusals, CROSSED_ORDERS, describeRefusals } from "@countonce/pipeline-core/display";
import { Group } from "@mantine/core";
import type { ReactNode } from "react";
import { ActionForm } from "../../components/action-form.tsx";
import { ConfirmDialog } from "../../components/confirm-dialog.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { Notice } from "../../components/notice.tsx";
import { OrderLink } from "../../components/references.tsx";
import { Message } from "../../components/text.tsx";
import { LocalTime } from "../../components/time.tsx";
import classes from "./sources.module.css";

function RefusalNotices({ refusals }: { refusals: Refusals[] }): ReactNode {
  return refusals.map((some) => (
    <Notice
      key={String(some.is_genuine)}
      tone={some.is_genuine ? "bad" : "warn"}
      title={describeRefusals(some)}
    >
      <p>
        {some.first_at && some.deliveries > 1 && (
          <>
            The first came <LocalTime at={some.first_at} />.{" "}
          </>
        )}
        The last came <LocalTime at={some.last_at} />. <Message text={some.detail} />
      </p>
      <p>{adviceOnRefusals(some)}</p>
    </Notice>
  ));
}

function Decision({ order, as }: { order: CrossedOrder; as: CrossedOrder["stands_as"] }): ReactNode {
  const { source, order_id, stands_as } = order;
  return (
    <ActionForm
      action="webhooks/decide"
      parameters={{ source, order: order_id, as }}
      verb="Decide"
      note="required"
    >
      <p>
        {as === stands_as
          ? "The totals stay as they are."
          : "The order leaves the totals with the next load of webhooks."}
      </p>
    </ActionForm>
  );
}

interface Props {
  source: string;
  refusals: Refusals[];
  crossed: CrossedOrder[];
}

/** Shown even if the source takes webhooks no more, since the doubts remain. */
export function WebhookDoubts({ source, refusals, crossed }: Props): ReactNode {
  if (refusals.length + crossed.length === 0) return null;
  return (
    <section aria-label={`Webhook doubts of ${source}`} className={classes.feed}>
      <RefusalNotices refusals={refusals} />
      {refusals.length > 0 && (
        <div>
          <ConfirmDialog
            needs="decide"
            label="Dismiss the refusals"
            title={`Dismiss the refused webhooks of ${source}`}
            action="webhooks/dismiss"
            parameters={{ source }}
            waiting="Reading the refusals…"
            refused="They cannot be dismissed"
            terms={(shown) => (shown.refusals.length > 0 ? { verb: "Dismiss them", note: "required" } : null)}
          >
            {(shown) =>
              shown.refusals.length > 0 ? (
                <RefusalNotices refusals={shown.refusals} />
              ) : (
                <p>They are dismissed already.</p>
              )
            }
          </ConfirmDialog>
        </div>
      )}
      {crossed.length > 0 && (
        <Notice tone="warn" title="Deleted or restored?" message={CROSSED_ORDERS}>
          {crossed.map((order) => (
            <Group key={order.order_id} gap="xs">
              <span>
                Order <OrderLink source={source} id={order.order_id} /> counts as {order.stands_as}, since{" "}
                <LocalTime at={order.received_at} />.
              </span>
              {[...new Set(["deleted", order.stands_as] as const)].map((as) => (
                <Dialog
                  key={as}
                  needs="decide"
                  label={`It is ${as}`}
                  title={`Order ${order.order_id} is ${as}`}
                  compact
                >
                  <Decision order={order} as={as} />
                </Dialog>
              ))}
            </Group>
          ))}
        </Notice>
      )}
    </section>
  );
}
