import { plural } from "../words/counts.ts";

type Refusals = { deliveries: number; is_genuine: boolean };

/** As `2 refused webhooks`. */
export function describeRefusals({ deliveries, is_genuine }: Refusals): string {
  return plural(deliveries, is_genuine ? "refused webhook" : "unverified webhook");
}

export function adviceOnRefusals({ is_genuine }: { is_genuine: boolean }): string {
  return is_genuine
    ? "Their orders may be missing. Mend the cause, load an export of those days, and then dismiss them."
    : "Anyone can send such a request, so they stop no close. If the shop sent them, mend the secret and load an export of those days. Then dismiss them.";
}

export const CROSSED_ORDERS =
  "A deletion and a restoration came within minutes, and may have overtaken each other. If the order is not in WooCommerce's trash, save it there once more. If it is, say that it is deleted.";
