// The first four tables are better-auth's, so their keys have its names.

import { ACCESS_ROLES } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import { boolean, check, index, integer, text, timestamp, unique } from "drizzle-orm/pg-core";
import { countonce, instant, isOneOf } from "./columns.ts";

const moment = (name: string) => timestamp(name, { withTimezone: true });

const recordColumns = () => ({
  id: text().primaryKey(),
  createdAt: moment("created_at").notNull().defaultNow(),
  updatedAt: moment("updated_at").notNull().defaultNow(),
});

export const people = countonce.table(
  "people",
  {
    ...recordColumns(),
    name: text().notNull().default(""),
    email: text().notNull().unique(),
    /** An admin has vouched for it by adding it. */
    emailVerified: boolean("email_verified").notNull().default(true),
    image: text(),
    /** Whether an identity at the OpenID provider may be linked to the person. */
    may_use_openid: boolean().notNull().default(false),
    role: text({ enum: ACCESS_ROLES }).notNull(),
  },
  (t) => [check("role_is_known", isOneOf(t.role, ACCESS_ROLES))],
);

const personId = () =>
  text("person_id")
    .notNull()
    .references(() => people.id, { onDelete: "cascade" });

export const sessions = countonce.table(
  "sessions",
  {
    ...recordColumns(),
    userId: personId(),
    token: text().notNull().unique(),
    expiresAt: moment("expires_at").notNull(),
    ipAddress: text("ip_address"),
    userAgent: text("user_agent"),
  },
  (t) => [index("sessions_by_person").on(t.userId)],
);

/** A person's way in: a password, or an identity at the OpenID provider. The provider's tokens stay null. */
export const signInAccounts = countonce.table(
  "sign_in_accounts",
  {
    ...recordColumns(),
    userId: personId(),
    providerId: text("provider_id").notNull(),
    accountId: text("account_id").notNull(),
    password: text("password_hash"),
    accessToken: text("access_token"),
    refreshToken: text("refresh_token"),
    idToken: text("id_token"),
    accessTokenExpiresAt: moment("access_token_expires_at"),
    refreshTokenExpiresAt: moment("refresh_token_expires_at"),
    scope: text(),
  },
  (t) => [
    unique("one_person_per_identity").on(t.providerId, t.accountId),
    unique("one_identity_per_person").on(t.userId, t.providerId),
  ],
);

/** Sign-ins that are under way at the OpenID provider. */
export const signInStates = countonce.table(
  "sign_in_states",
  {
    ...recordColumns(),
    identifier: text().notNull(),
    value: text().notNull(),
    expiresAt: moment("expires_at").notNull(),
  },
  (t) => [index("sign_in_states_by_identifier").on(t.identifier)],
);

/** Signs the cookies. It is here so that replicas share it. */
export const signInSecret = countonce.table(
  "sign_in_secret",
  { singleton: boolean().primaryKey().default(true), secret: text().notNull() },
  (t) => [check("has_one_row", sql`${t.singleton}`)],
);

/** The subject is a hash, since what is typed as an address is sometimes a password. */
export const signInAttempts = countonce.table("sign_in_attempts", {
  subject: text().primaryKey(),
  attempts: integer().notNull(),
  ends_at: instant().notNull(),
});

/** For programs. A key is random enough that a plain hash hides it. */
export const keys = countonce.table(
  "keys",
  {
    name: text().primaryKey(),
    role: text({ enum: ACCESS_ROLES }).notNull(),
    sha256: text().notNull().unique(),
    created_at: instant().notNull().defaultNow(),
    last_used_at: instant(),
  },
  (t) => [check("role_is_known", isOneOf(t.role, ACCESS_ROLES))],
);
