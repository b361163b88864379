import type { WebhookScheme } from "../source/settings.ts";
import type { PresetName } from "../vendors/presets.ts";

interface Sender {
  name: string;
  /** What reads its bodies. Without one, they have the standard columns. */
  preset?: PresetName;
  /** Where a person enters the address. */
  place: string;
  topics: string;
  /** Where a person gets the secret. */
  secret: string;
}

/** Who sends webhooks, and what a person must do there. */
export const SENDERS: Record<WebhookScheme, Sender> = {
  shopify: {
    name: "Shopify",
    preset: "shopify-json",
    place: "In Shopify, under Settings, Notifications, Webhooks. Create one webhook for each topic, as JSON.",
    topics: "Order creation, Order update and Order deletion (orders/create, orders/updated, orders/delete)",
    secret: 'Shopify shows it below its list of webhooks, after "Your webhooks will be signed with".',
  },
  woocommerce: {
    name: "WooCommerce",
    preset: "woocommerce-json",
    place: "In WooCommerce, under Settings, Advanced, Webhooks. Add one active webhook for each topic.",
    topics: "Order created, Order updated, Order deleted and Order restored",
    secret:
      "Make one up, and set it here first. Then type the same secret into all four webhooks, and into no other.",
  },
  stripe: {
    name: "Stripe",
    preset: "stripe-events",
    place: "In Stripe's dashboard, under Developers, Webhooks.",
    topics: "Every charge.* and refund.* event",
    secret: "Stripe shows it on the endpoint's page, as its signing secret. It starts with whsec_.",
  },
  square: {
    name: "Square",
    preset: "square-payments",
    place: "In Square's developer console, under your application's Webhooks, Subscriptions.",
    topics: "payment.created, payment.updated, refund.created and refund.updated",
    secret: "Square shows it in the subscription's details, as its signature key.",
  },
  standard: {
    name: "Standard Webhooks",
    place: "In the sender's settings for webhooks.",
    topics: "Those that state a whole order",
    secret: "The sender shows it beside the address. It starts with whsec_.",
  },
};

/** Anyone may send guesses, and they are not counted, so a secret's length must stop them. */
const SHORTEST_SECRET = 16;
const LONGEST_SECRET = 1000;

/** What is wrong with a secret that a person has typed, if anything. It never quotes the secret. */
export function faultOfSecret(scheme: WebhookScheme, secret: string): string | null {
  const text = secret.trim();
  if (text.length < SHORTEST_SECRET || secret.length > LONGEST_SECRET)
    return `A secret must have from ${SHORTEST_SECRET} to ${LONGEST_SECRET} characters.`;
  if (/\p{Cc}/u.test(secret) || !secret.isWellFormed()) return "A secret must be one line of plain text.";
  // This also keeps out an API key that was pasted by mistake, which could move money.
  if ((scheme === "stripe" || scheme === "standard") && !/^whsec_[\w+/=-]{16,}$/.test(text))
    return `That is not the signing secret. ${SENDERS[scheme].secret}`;
  return null;
}
