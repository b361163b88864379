import { HASH_START } from "./fragments.ts";
import type { Statement } from "./statement.ts";

export const LACKS_INDEXES: Statement = {
  name: "Ask if this is the source's first load",
  purpose: "Its partitions have no indexes until its first commit builds them.",
  text: "select not exists (select from pg_index where indrelid = ':ledger'::regclass and indisunique) as first",
};

// A change to these needs a migration for the partitions that exist.
// Building an index takes a sixth of the time of filling it row by row. It holds up no reader, and no other source.
export const BUILD_INDEXES: Statement = {
  name: "Build the source's indexes",
  purpose:
    "Once for each source, after the rows of a large first load and before those of a small one. The first two keep event ids and order ids unique.",
  text: `create unique index on :ledger (event_id);
create unique index on :facts (order_id);
create index on :ledger (order_id);
create index on :ledger (run_id, line);
create index on :ledger (${HASH_START});
create index on :facts (day, channel);
create index on :facts (day, channel) where tied`,
};
