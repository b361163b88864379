import { CountonceError } from "@countonce/pipeline-core";
import { ADVICE } from "@countonce/pipeline-core/display";
import { DrizzleQueryError } from "drizzle-orm";
import { PostgresError } from "postgres";

const CONNECTION_CODES =
  /^(?:ECONN(?:REFUSED|RESET)|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|E(?:HOST|NET)UNREACH|CONNECT_TIMEOUT|CONNECTION_\w+)$/;
const CERTIFICATE_CODES = /CERT|^UNABLE_TO_VERIFY_LEAF_SIGNATURE$/;
const HANDSHAKE_CODES = /^(?:ERR_O?SSL_|CHANNEL_BINDING_REQUIRED$|AUTH_)/;
// Connection, rollback (deadlock), resources, time-outs, shutdown, I/O, and a standby after failover.
const PASSING_STATES = /^(?:08|40|53|55P03|25P0[34]|57|58|25006)/;

function unwrap(error: unknown): unknown {
  return error instanceof DrizzleQueryError ? error.cause : error;
}

export function sqlState(error: unknown): string | undefined {
  const cause = unwrap(error);
  return cause instanceof PostgresError ? cause.code : undefined;
}

/** Whether a write was refused because the role lacks the privilege, or the session is read-only. */
export function mayOnlyRead(error: unknown): boolean {
  return ["42501", "25006"].includes(sqlState(error) ?? "");
}

/** pg_hba.conf's refusals end by saying whether the connection was encrypted. */
function loginAdvice(message: string): string {
  if (message.endsWith("no encryption"))
    return "If it needs TLS, set `sslmode=require` in DATABASE_URL; otherwise allow this host and user there.";
  if (message.endsWith("SSL encryption"))
    return "Allow this host and user there or, if it admits them only without TLS, set `sslmode=disable` in DATABASE_URL.";
  return "Check the user and password in DATABASE_URL, where a % must be written as %25.";
}

type Explanation = [code: CountonceError["code"], message: string];

function explainState({ code, message, constraint_name, hint, severity }: PostgresError): Explanation {
  if (code.startsWith("28"))
    return ["database_unusable", `Postgres refused the login: ${message}. ${loginAdvice(message)}`];
  if (code === "42704" && severity === "FATAL")
    return ["database_unusable", `Postgres says: ${message}. Take it out of DATABASE_URL.`];
  if (code === "57014") {
    return [
      "database_unreachable",
      `Postgres stopped a query: ${message}. Try again. If it keeps happening, raise the role's statement_timeout.`,
    ];
  }
  if (code === "3D000")
    return ["database_unusable", `Postgres says: ${message}. Create it, or correct DATABASE_URL.`];
  if (code === "42501") {
    return [
      "database_unusable",
      `Postgres says: ${message}. The user in DATABASE_URL needs CREATE and TEMPORARY on the database, and must own the schema countonce.`,
    ];
  }
  if (constraint_name === "emptied_group_is_zero") {
    return [
      "check_failed",
      `Nothing was changed, because a daily group disagrees with its orders. ${ADVICE.verifyAndRebuild}`,
    ];
  }
  if (code === "53100") {
    return [
      "database_unreachable",
      "The disk that holds Postgres is full. Nothing was lost: free some space, then try again.",
    ];
  }
  if (code === "53200" && hint?.includes("max_locks_per_transaction")) {
    return [
      "database_unreachable",
      "Postgres has run out of room for locks, as it can with many hundreds of sources. Nothing was lost: raise its max_locks_per_transaction.",
    ];
  }
  return PASSING_STATES.test(code)
    ? ["database_unreachable", `Postgres is not available: ${message}.`]
    : ["database_unusable", `Postgres refused a statement (${code}): ${message}.`];
}

/** Any error as one with a code and a message for people. It never holds a query's parameters. */
export function explainError(error: unknown): CountonceError {
  const cause = unwrap(error);
  if (cause instanceof CountonceError) return cause;
  if (cause instanceof PostgresError) return new CountonceError(...explainState(cause), { cause });
  const { code, address, port } = (cause ?? {}) as { code?: unknown; address?: string; port?: number };
  if (typeof code === "string" && CONNECTION_CODES.test(code)) {
    const where = address && port ? ` at ${address}:${port}` : "";
    const message = `Cannot reach Postgres${where} (${code}). Check that it is running and that DATABASE_URL is right.`;
    return new CountonceError("database_unreachable", message, { cause });
  }
  if (code === "QUEUE_TIMEOUT") {
    const message = "Every connection to Postgres is busy. Try again in a moment.";
    return new CountonceError("database_unreachable", message, { cause });
  }
  if (typeof code === "string" && HANDSHAKE_CODES.test(code)) {
    const message = `The connection to Postgres could not be secured as DATABASE_URL asks (${(cause as Error).message.trim()}).`;
    return new CountonceError("database_unusable", message, { cause });
  }
  if (code === "SSL_NOT_SUPPORTED") {
    const message =
      "This Postgres does not offer TLS. Turn it on there, or take `sslmode` out of DATABASE_URL.";
    return new CountonceError("database_unusable", message, { cause });
  }
  if (typeof code === "string" && CERTIFICATE_CODES.test(code)) {
    const message =
      `Postgres's certificate was not accepted (${code}). In DATABASE_URL, \`sslrootcert\` must name the file ` +
      "of the CA that signed it, and the host must be one that it names.";
    return new CountonceError("database_unusable", message, { cause });
  }
  return new CountonceError("unexpected", cause instanceof Error ? cause.message : String(cause), { cause });
}
