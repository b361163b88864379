import { createHmac, type Hmac, timingSafeEqual } from "node:crypto";
import type { WebhookScheme } from "../source/settings.ts";
import { SENDERS } from "./senders.ts";

export interface RequestHead {
  /** By a name in lower case. Empty if the request lacks it. */
  header(name: string): string;
  /** The addresses that the sender may know the receiver by. */
  urls: string[];
}

/** What a request says of itself. Every scheme is HMAC-SHA256 of some text and then the body. */
interface Claim {
  signatures: string[];
  encoding: "base64" | "hex";
  /** Each text that may have been signed before the body. */
  prefixes: string[];
  /** In Unix seconds, where the scheme signs a time. */
  sentAt?: string;
  keyOf?(secret: string): Uint8Array;
}

/** That of Stripe's library and of Standard Webhooks'. Both sign a retry afresh. */
const TOLERANCE_SECONDS = 5 * 60;

const valuesAfter = (items: string[], label: string): string[] =>
  items.filter((item) => item.startsWith(label)).map((item) => item.slice(label.length));

const ofBody = (signature: string, prefixes = [""]): Claim => ({
  signatures: signature ? [signature] : [],
  encoding: "base64",
  prefixes,
});

const CLAIMS: Record<WebhookScheme, (request: RequestHead) => Claim> = {
  shopify: ({ header }) => ofBody(header("x-shopify-hmac-sha256")),
  woocommerce: ({ header }) => ofBody(header("x-wc-webhook-signature")),
  square: ({ header, urls }) => ofBody(header("x-square-hmacsha256-signature"), urls),
  stripe({ header }) {
    const items = header("stripe-signature").split(",");
    const [sentAt = ""] = valuesAfter(items, "t=");
    return { signatures: valuesAfter(items, "v1="), encoding: "hex", prefixes: [`${sentAt}.`], sentAt };
  },
  standard({ header }) {
    const sentAt = header("webhook-timestamp");
    return {
      signatures: valuesAfter(header("webhook-signature").split(" "), "v1,"),
      encoding: "base64",
      prefixes: [`${header("webhook-id")}.${sentAt}.`],
      sentAt,
      keyOf: (secret) => Buffer.from(secret.replace(/^whsec_/, ""), "base64"),
    };
  },
};

const MISMATCH_HINTS: Partial<Record<WebhookScheme, string>> = {
  square: " and the address, which Square signs too",
  woocommerce: ". Give all four of WooCommerce's webhooks the same secret",
};

export interface SignatureFault {
  message: string;
  /** The signature itself is right, so only the holder of the secret can have made it. */
  isGenuine: boolean;
}

/** Checks a signature as its body arrives, so that a body of any size can be told from a stranger's. */
export class SignatureVerifier {
  readonly #scheme: WebhookScheme;
  readonly #claim: Claim;
  readonly #hmacs: Hmac[];

  constructor(scheme: WebhookScheme, request: RequestHead, secrets: string[]) {
    this.#scheme = scheme;
    this.#claim = CLAIMS[scheme](request);
    const { prefixes, keyOf = (secret: string) => Buffer.from(secret) } = this.#claim;
    // A secret may start or end with a space. A line end after it is more likely left by the file that it came from.
    const spellings = new Set(
      secrets.flatMap((secret) => [secret, secret.replace(/[\r\n]+$/, ""), secret.trim()]),
    );
    // Anyone could sign with an empty key, which is what a secret that is not base64 may come to.
    const keys = [...spellings].map(keyOf).filter((key) => key.length > 0);
    this.#hmacs = keys.flatMap((key) => prefixes.map((prefix) => createHmac("sha256", key).update(prefix)));
  }

  /** Whether the request has a signature of the scheme's kind, right or wrong. */
  get isClaimed(): boolean {
    return this.#claim.signatures.length > 0;
  }

  update(piece: Uint8Array): void {
    for (const hmac of this.#hmacs) hmac.update(piece);
  }

  /** Call it once, after the last piece. Null if the request is the sender's. */
  finish(nowMs: number): SignatureFault | null {
    const { signatures, encoding, sentAt } = this.#claim;
    const unverified = (message: string): SignatureFault => ({ message, isGenuine: false });
    if (!this.isClaimed) return unverified(`It has no ${SENDERS[this.#scheme].name} signature.`);
    const right = this.#hmacs.map((hmac) => Buffer.from(hmac.digest(encoding)));
    const matches = signatures
      .map((signature) => Buffer.from(signature))
      .some((given) => right.some((one) => one.length === given.length && timingSafeEqual(one, given)));
    if (!matches)
      return unverified(`Its signature does not match the secret${MISMATCH_HINTS[this.#scheme] ?? ""}.`);
    if (sentAt === undefined || Math.abs(nowMs / 1000 - Number(sentAt)) <= TOLERANCE_SECONDS) return null;
    const message = "Its signature is right, but its time is more than five minutes from this machine's.";
    return { message, isGenuine: true };
  }
}
