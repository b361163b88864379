ALTER TABLE "countonce"."people" ADD COLUMN "may_use_openid" boolean DEFAULT false NOT NULL;--> statement-breakpoint
-- Whoever was added with a password got it in the same transaction, and so at the same time.
UPDATE countonce.people SET may_use_openid = true
WHERE id <> 'COUNTONCE_TOKEN' AND (
  EXISTS (SELECT FROM countonce.accounts WHERE person_id = people.id AND provider_id = 'openid')
  OR NOT EXISTS (
    SELECT FROM countonce.accounts WHERE person_id = people.id AND provider_id = 'credential' AND created_at = people.created_at));--> statement-breakpoint
-- A person could have several links. The one that stays is the first, at the issuer that they used last.
-- An account's id is its issuer, a space and its subject.
WITH used AS (
  SELECT id, person_id, account_id, created_at,
    max(updated_at) OVER (PARTITION BY person_id, split_part(account_id, ' ', 1)) AS issuer_used_at
  FROM countonce.accounts WHERE provider_id = 'openid'
), links AS (
  SELECT *, row_number() OVER (PARTITION BY person_id ORDER BY issuer_used_at DESC, created_at, id) = 1 AS stays FROM used
), dropped AS (
  DELETE FROM countonce.accounts WHERE id IN (SELECT id FROM links WHERE NOT stays) RETURNING person_id
), ended AS (
  DELETE FROM countonce.sessions WHERE person_id IN (SELECT person_id FROM dropped)
)
INSERT INTO countonce.actions (actor, description)
SELECT 'upgrade', format(
  CASE WHEN stays THEN 'kept %s linked to the company account %s' ELSE 'unlinked %s from the company account %s' END, email, account_id)
FROM links JOIN countonce.people ON people.id = person_id ORDER BY email, links.created_at;--> statement-breakpoint
ALTER TABLE "countonce"."accounts" ADD CONSTRAINT "one_identity_per_person" UNIQUE("person_id","provider_id");
