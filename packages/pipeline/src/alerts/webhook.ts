import { type Alert, alertBody, CountonceError } from "@countonce/pipeline-core";

const TIMEOUT_MS = 10_000;

export interface Webhook {
  /** Often a secret, so it comes from the environment and appears in no message. */
  url: string;
  format: "json" | "slack";
  consoleUrl: string;
}

export function readWebhook(env: NodeJS.ProcessEnv): Webhook | null {
  const url = env.COUNTONCE_ALERT_WEBHOOK?.trim();
  if (!url) return null;
  if (!/^https?:\/\//.test(url) || !URL.canParse(url))
    throw new CountonceError("usage", "COUNTONCE_ALERT_WEBHOOK must be an http or https URL.");
  const format =
    env.COUNTONCE_ALERT_FORMAT || (new URL(url).hostname === "hooks.slack.com" ? "slack" : "json");
  if (format !== "json" && format !== "slack")
    throw new CountonceError("usage", "COUNTONCE_ALERT_FORMAT must be json or slack.");
  return { url, format, consoleUrl: env.COUNTONCE_CONSOLE_URL || "http://127.0.0.1:3000" };
}

/** Returns why the receiver did not take the alert, or null if it did. */
export async function postToWebhook(
  { url, format, consoleUrl }: Webhook,
  alert: Alert,
): Promise<string | null> {
  // fetch refuses a URL with credentials in it.
  const target = new URL(url);
  const credentials =
    target.username &&
    Buffer.from(decodeURIComponent(`${target.username}:${target.password}`)).toString("base64");
  try {
    const response = await fetch(Object.assign(target, { username: "", password: "" }), {
      method: "POST",
      headers: {
        "content-type": "application/json",
        "idempotency-key": alert.id,
        ...(credentials && { authorization: `Basic ${credentials}` }),
      },
      body: JSON.stringify(alertBody(alert, format, consoleUrl)),
      // Following one would turn the post into a get, and call that success.
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.body?.cancel();
    return response.ok ? null : `The alert webhook answered ${response.status}.`;
  } catch (error) {
    const { name, cause } = error as Error & { cause?: { code?: string } };
    return `The alert webhook gave no answer (${cause?.code ?? name}).`;
  }
}
