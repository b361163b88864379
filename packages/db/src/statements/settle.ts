import { ACCEPTED_ROWS, JUDGED_ROWS, payloadOf } from "./fragments.ts";
import type { Statement } from "./statement.ts";
import { settledLines } from "./withdraw.ts";

const NOTE = "(select settlement ->> 'note' from countonce.runs where id = :run)";

export const DISMISS_LOSERS: Statement = {
  name: "Dismiss the payloads that lost a settlement",
  purpose: "Each becomes a dismissed quarantine problem, so the next file that repeats it is not rejected.",
  text: `with settled as materialized (
  select event_id, hash from :staging where line in (${settledLines()})
), taken as (
  select event_id from ${ACCEPTED_ROWS} staged where line in (${settledLines("take")})
), in_this_file as (
  update countonce.quarantine_problems set state = 'dismissed', note = ${NOTE}, resolved_run_id = null
  where source_id = :source and (state = 'open' or (state = 'resolved' and reason = 'payload_conflict')) and hash = any (array(
    select hash from ${JUDGED_ROWS}
    where outcome in ('invalid', 'conflict') and (hash in (select hash from settled) or event_id in (select event_id from taken))))
), replaced as materialized (
  select event.*, (select batch_id from countonce.runs where id = run_id) as batch_id
  from countonce.withdrawn_events event where withdrawn_run_id = :run
), problems as (
  insert into countonce.quarantine_problems (source_id, hash, event_id, order_id, reason, batch_id, state, note)
  select :source, hash, event_id, order_id, 'payload_conflict', batch_id, 'dismissed', ${NOTE} from replaced
  where hash not in (select hash from ${JUDGED_ROWS} where outcome = 'conflict')
  on conflict (hash, source_id) do update set state = 'dismissed', note = excluded.note, resolved_run_id = null
  returning id, hash
)
insert into countonce.quarantine_records (problem_id, batch_id, run_id, line, reason, message, original)
select problems.id, batch_id, run_id, line, 'payload_conflict',
  'Run ' || :run || ' took another payload for this event id.', ${payloadOf("replaced")}::text
from replaced join problems using (hash)
on conflict (batch_id, line) do nothing`,
};
