import type { Statement } from "./statement.ts";

// Locks are taken in this order everywhere: source, run, commit counter. NO KEY UPDATE lets other
// sessions go on adding batches and runs that refer to the locked row.

export const LOCK_SOURCE: Statement = {
  name: "Lock the source",
  purpose:
    "One commit at a time for each source. Later statements see every commit that held the lock before.",
  text: "select version from countonce.sources where id = :source for no key update",
};

export const LOCK_RUN: Statement = {
  name: "Lock the run",
  purpose: "If the run is already over, this is a retry: it returns the stored summary and changes nothing.",
  text: "select status, on_conflict, settlement from countonce.runs where id = :run for no key update",
};

export const TAKE_COMMIT_NUMBER: Statement = {
  name: "Take a commit number",
  purpose:
    "Orders history across sources. The summary is stored under the run with it, and the transaction commits.",
  text: `update countonce.installation set last_commit_number = last_commit_number + 1
returning last_commit_number as commit_number`,
};
