import type { SourceSettings, WebhookScheme } from "../source/settings.ts";
import type { MarkKind } from "./mark.ts";
import type { RequestHead } from "./signatures.ts";

type SignedRequest = RequestHead & { body: Uint8Array };

/** A delivery is kept, with a mark or none; or its topic states no order, and it is only acknowledged; or it is refused. */
export type Sorting = { mark: MarkKind | null } | { unused: string } | { refusal: string };

const ORDER: Sorting = { mark: null };

/** Shopify sends `orders/updated` after a refund or an edit too, whose own topics have only the change. */
const SHOPIFY_TOPICS = new Map<string, Sorting>([
  ...["create", "updated", "paid", "cancelled", "fulfilled", "partially_fulfilled"].map(
    (event): [string, Sorting] => [`orders/${event}`, ORDER],
  ),
  ["orders/delete", { mark: "deleted" }],
]);

const WOOCOMMERCE_TOPICS = new Map<string, Sorting>([
  ["order.created", ORDER],
  ["order.updated", ORDER],
  // It is sent for an order that goes to the trash, from which it can come back.
  ["order.deleted", { mark: "trashed" }],
  ["order.restored", { mark: "restored" }],
]);

/** Stripe's and Square's bodies, as far as sorting reads them. */
interface Envelope {
  type?: unknown;
  data?: {
    object?: { object?: unknown; status?: unknown; refund?: { unlinked?: unknown; status?: unknown } };
  };
}

function parseBody(body: Uint8Array): Envelope & Record<string, unknown> {
  try {
    return JSON.parse(new TextDecoder().decode(body)) ?? {};
  } catch {
    return {};
  }
}

/** A deletion has the order's id and nothing else, except that Shopify's may repeat it as a global id. */
function isDeletionShaped(body: Uint8Array): boolean {
  const { id, admin_graphql_api_id = "gid://shopify/Order/", ...rest } = parseBody(body);
  return (
    ["number", "string"].includes(typeof id) &&
    typeof admin_graphql_api_id === "string" &&
    admin_graphql_api_id.startsWith("gid://shopify/Order/") &&
    Object.keys(rest).length === 0
  );
}

/** The header is not signed, so whoever has one of the shop's bodies can send it again under any topic. */
function byHeader(topics: Map<string, Sorting>, topic: string, body: Uint8Array): Sorting {
  const sorting = topics.get(topic) ?? (topic ? { unused: topic } : ORDER);
  const deletes = "mark" in sorting && (sorting.mark === "deleted" || sorting.mark === "trashed");
  return deletes && !isDeletionShaped(body)
    ? { refusal: `Its topic is ${topic}, but its body is not a deletion's, which has only the order's id.` }
    : sorting;
}

// Whatever names no topic is kept, so that it shows in quarantine. A topic in the body is sorted only under the vendor's
// preset: another mapping may want other events, and has `where` to choose them.
export function sortDelivery(
  scheme: WebhookScheme,
  { header, body }: SignedRequest,
  preset: SourceSettings["preset"],
): Sorting {
  if (scheme === "shopify") return byHeader(SHOPIFY_TOPICS, header("x-shopify-topic"), body);
  if (scheme === "woocommerce") return byHeader(WOOCOMMERCE_TOPICS, header("x-wc-webhook-topic"), body);
  if (scheme === "stripe" && preset === "stripe-events") {
    const { type, data } = parseBody(body);
    const { object, status } = data?.object ?? {};
    if (object === "refund" && (status === "failed" || status === "canceled"))
      return { mark: "failed_refund" };
    if (typeof type === "string" && object !== "charge" && object !== "dispute") return { unused: type };
  } else if (scheme === "square" && preset === "square-payments") {
    const { type, data } = parseBody(body);
    const refund = data?.object?.refund;
    if (refund?.unlinked === true && refund.status === "COMPLETED") return { mark: "unlinked_refund" };
    if (typeof type === "string" && !type.startsWith("payment.")) return { unused: type };
  }
  return ORDER;
}

/** The order that a deletion or a restoration names. Null if it names none. */
export function orderOfBody(body: Uint8Array): string | null {
  const { id } = parseBody(body);
  return (typeof id === "string" || Number.isSafeInteger(id)) && /^[\w-]{1,64}$/.test(String(id))
    ? String(id)
    : null;
}

/** WooCommerce tries an address with an unsigned form, and takes nothing but 200 for an answer. */
export function isPing(scheme: WebhookScheme, body: Uint8Array): boolean {
  return (
    scheme === "woocommerce" && body.length < 32 && /^webhook_id=\d+$/.test(new TextDecoder().decode(body))
  );
}
