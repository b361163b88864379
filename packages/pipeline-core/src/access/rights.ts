import { CountonceError } from "../errors.ts";

/** Each may do all that the ones before it may. */
export const ACCESS_ROLES = ["viewer", "operator", "admin"] as const;
export type AccessRole = (typeof ACCESS_ROLES)[number];

export const ROLE_DESCRIPTIONS: Record<AccessRole, string> = {
  viewer: "reads totals, reports, orders, runs and findings",
  operator: "also sees delivered files and rows, and loads, fixes, dismisses, settles, accepts and reverts",
  admin:
    "also changes sources, reloads, prunes, closes periods, loads rates, exports journals, erases, and manages people and keys",
};

/** Someone as runs and the audit trail record them. */
export interface Who {
  name: string;
  /** The way in and the address, such as `console 10.0.0.7`. Null for what countonce does by itself. */
  from: string | null;
}

export interface Actor extends Who {
  role: AccessRole;
  /** Whoever uses a console that needs no sign-in. */
  isAnonymous?: true;
}

/** Everything that a viewer may not do: the least role that may, and how a refusal words it. */
export const RIGHTS = {
  see_rows: ["operator", "see delivered files, original rows and unmapped columns"],
  see_audit: ["operator", "read the audit trail"],
  deliver: ["operator", "deliver, preview and replay files"],
  decide: ["operator", "fix, dismiss, settle, accept, tie and reopen"],
  revert: ["operator", "revert a batch"],
  steer_inbox: ["operator", "pause, resume and run an inbox"],
  verify: ["operator", "verify the ledger"],
  change_sources: ["admin", "add, change, reload and remove sources"],
  rebuild: ["admin", "rebuild the totals"],
  prune: ["admin", "prune files"],
  close: ["admin", "close and reopen periods"],
  load_rates: ["admin", "load exchange rates"],
  export: ["admin", "map accounts, and export, fetch and void journals"],
  erase: ["admin", "erase a customer"],
  manage_people: ["admin", "manage people and keys"],
} as const satisfies Record<string, [AccessRole, string]>;
export type Right = keyof typeof RIGHTS;

export const FIRST_ADMIN =
  "The first admin is made on the command line, with `countonce user add EMAIL --role admin`.";

export function may({ role, isAnonymous }: Actor, right: Right): boolean {
  if (isAnonymous && right === "manage_people") return false;
  return ACCESS_ROLES.indexOf(role) >= ACCESS_ROLES.indexOf(RIGHTS[right][0]);
}

export function aRole(role: AccessRole): string {
  return `${role === "viewer" ? "a" : "an"} ${role}`;
}

/** Every operation begins with this, so that no page, route or command has a check of its own to forget. */
export function requireRight(actor: Actor, right: Right): void {
  if (may(actor, right)) return;
  if (actor.isAnonymous) throw new CountonceError("forbidden", FIRST_ADMIN);
  const [least, what] = RIGHTS[right];
  const who = least === "admin" ? "an admin" : "an operator or an admin";
  throw new CountonceError(
    "forbidden",
    `Only ${who} may ${what}, and ${actor.name} is ${aRole(actor.role)}. An admin can give another role.`,
  );
}

/** A message about a file may quote any of its text. */
export function messageFor<Message extends string | null>(
  reader: Actor | undefined,
  message: Message,
): Message | string {
  return message === null || (reader && may(reader, "see_rows"))
    ? message
    : "The message may quote the file, so only an operator or an admin can read it.";
}

/** For what countonce does unasked, such as a sweep of an inbox. */
export function unattended(name: string): Actor {
  return { name, role: "admin", from: null };
}
