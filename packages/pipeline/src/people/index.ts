// Operations on who may use the console. They are apart from the others so that a load never loads the password library.
export type { Key, Person } from "@countonce/db/writes";
export { createKey, listKeys, revokeKey } from "./keys.ts";
export * from "./people.ts";
