import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { ConnectionOptions, SecureVersion } from "node:tls";
import { CountonceError } from "@countonce/pipeline-core";
import type { Options } from "postgres";

export type DriverOptions = Options<Record<string, never>>;

/** Reads a parameter, and takes it out of the URL: the driver sends the server any that it does not know. */
type Take = (name: string) => string | undefined;

const URL_PATTERN = /^(postgres(?:ql)?:\/\/([^/?]*)([^?]*))(?:\?(.*))?$/s;
const HOST = /^(?:\[[^\]]*\]|[^:]*)(?::\d*)?$/;
const SSL_MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];
/** What the driver's own `ssl` parameter also takes. */
const SSL_ALIASES: Record<string, string> = { true: "verify-full", false: "disable" };

/** libpq's parameters that the driver lacks, each with the values that ask for nothing more than it does. */
const UNSUPPORTED: Record<string, string[]> = {
  gssdelegation: ["0"],
  gssencmode: ["disable", "prefer"],
  gsslib: [],
  hostaddr: [],
  krbsrvname: [],
  load_balance_hosts: ["disable"],
  passfile: [],
  replication: [],
  requirepeer: [],
  requiressl: ["0"],
  service: [],
  sslcertmode: ["allow"],
  sslcompression: ["0"],
  sslcrldir: [],
  sslsni: ["1"],
};
/** Node chooses how keepalives repeat. Text and times must come in the spelling that we parse. */
const OVERRULED = /^(?:keepalives_(?:interval|count)|client_encoding|timezone|datestyle)$/i;

function refuse(problem: string): never {
  throw new CountonceError("usage", `DATABASE_URL ${problem}`);
}

const hostsIn = (authority: string): string => authority.slice(authority.lastIndexOf("@") + 1);

/** A `/` or `?` in a password ends the host early, and a later message would show the password as the address. */
function hasUnescapedPassword(authority: string, path: string, parameters: URLSearchParams): boolean {
  const hosts = hostsIn(authority).split(",");
  const isDatabaseName = authority.includes("@") && /^\/[^/:]*$/.test(path);
  return (
    !hosts.every((host) => HOST.test(host)) ||
    (path.includes("@") && !isDatabaseName) ||
    [...parameters.keys()].some((name) => name.includes("@"))
  );
}

function readTlsFile(parameter: string, path: string | undefined): Buffer | undefined {
  try {
    return path ? readFileSync(path) : undefined;
  } catch (error) {
    return refuse(
      `needs the file ${path} for \`${parameter}\`, which cannot be read (${(error as NodeJS.ErrnoException).code}).`,
    );
  }
}

function tlsOptions(take: Take, env: NodeJS.ProcessEnv, isSocket: boolean): DriverOptions["ssl"] & {} {
  const asked = [take("sslmode"), take("ssl"), env.PGSSLMODE, env.PGSSL].find(Boolean);
  const mode = asked ? (SSL_ALIASES[asked] ?? asked) : "prefer";
  if (!SSL_MODES.includes(mode)) refuse(`has an unknown \`sslmode\`. Use one of: ${SSL_MODES.join(", ")}.`);
  const isOptional = mode === "allow" || mode === "prefer";

  // The driver demands TLS once it has a file, so one that the URL does not name is used only where TLS is demanded.
  const pathOf = (parameter: string, usualName: string): string | undefined => {
    const usual = join(env.HOME ?? homedir(), ".postgresql", usualName);
    const implied = env[`PG${parameter.toUpperCase()}`] || (existsSync(usual) ? usual : undefined);
    return take(parameter) ?? (isOptional ? undefined : implied);
  };
  const root = pathOf("sslrootcert", "root.crt");
  const [cert, key] = [pathOf("sslcert", "postgresql.crt"), pathOf("sslkey", "postgresql.key")];
  const crl = pathOf("sslcrl", "root.crl");
  const passphrase = take("sslpassword");
  const minVersion = take("ssl_min_protocol_version") as SecureVersion | undefined;
  const maxVersion = take("ssl_max_protocol_version") as SecureVersion | undefined;

  const trustsSystem = root === "system";
  if (isSocket || (mode === "disable" && !trustsSystem)) return false;
  if (isOptional && !(root || cert || minVersion || maxVersion)) return "prefer";
  const ca = trustsSystem ? undefined : readTlsFile("sslrootcert", root);
  return {
    ca,
    cert: readTlsFile("sslcert", cert),
    key: readTlsFile("sslkey", key),
    crl: readTlsFile("sslcrl", crl),
    passphrase,
    ...(minVersion && { minVersion }),
    ...(maxVersion && { maxVersion }),
    rejectUnauthorized: root !== undefined || mode.startsWith("verify-"),
    // Anyone can get a certificate from a public CA, so only a CA of one's own vouches for any host.
    ...(ca && mode !== "verify-full" && { checkServerIdentity: () => undefined }),
  } satisfies ConnectionOptions;
}

/** Reads a URL as libpq does, and gives the driver what it needs to connect in the same way. */
export function parseDatabaseUrl(
  databaseUrl: string,
  env: NodeJS.ProcessEnv = process.env,
): { url: string; options: DriverOptions } {
  const [, address, authority = "", path = "", query] =
    URL_PATTERN.exec(databaseUrl) ?? refuse("must look like postgres://USER:PASSWORD@HOST:5432/DATABASE.");
  const parameters = new URLSearchParams(query);
  if (hasUnescapedPassword(authority, path, parameters)) {
    refuse(
      "has a port that is no number, or a password that is not escaped. In a password write / as %2F, ? as %3F, @ as %40 and % as %25.",
    );
  }
  const take: Take = (name) => {
    const value = parameters.getAll(name).at(-1);
    parameters.delete(name);
    return value || undefined;
  };
  for (const [name, harmless] of Object.entries(UNSUPPORTED)) {
    const value = take(name);
    if (value && !harmless.includes(value))
      refuse(`sets \`${name}\`, which countonce does not support. Take it out.`);
  }
  for (const name of [...parameters.keys()]) if (OVERRULED.test(name)) parameters.delete(name);

  const seconds = (name: string, otherwise: string): number => {
    const value = take(name) ?? otherwise;
    return /^\d+$/.test(value) ? Number(value) : refuse(`needs a number of seconds for \`${name}\`.`);
  };
  const host = parameters.get("host") || hostsIn(authority) || env.PGHOST || "";
  // As in libpq, `host` replaces only the address's host. The driver would drop its port too, and try 5432.
  const [, port] = /^[^,]*:(\d+)$/.exec(hostsIn(authority)) ?? [];
  if (port && parameters.get("host") && !parameters.get("port")) parameters.set("port", port);
  const keepAlive = seconds("keepalives_idle", "60") || 60;
  const names = [take("application_name"), take("fallback_application_name")];
  const options: DriverOptions = {
    ssl: tlsOptions(take, env, /\/|%2F/i.test(host)),
    connect_timeout: seconds("connect_timeout", env.PGCONNECT_TIMEOUT || "10"),
    keep_alive: take("keepalives") === "0" ? null : keepAlive,
    connection: { application_name: names.find(Boolean) ?? "countonce", TimeZone: "UTC", DateStyle: "ISO" },
  };
  return { url: `${address}?${parameters}`, options };
}
