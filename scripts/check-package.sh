#!/usr/bin/env bash
# Installs countonce in an empty folder and uses it there: `ingest` alone, then `up` with the sample.
#
#   check-package.sh         from `npm pack` of this checkout
#   check-package.sh SPEC    from anything that npm installs, such as git+file://$PWD
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
folder=$(mktemp -d)
COUNTONCE_HOME=$(mktemp -d)
export COUNTONCE_HOME
unset DATABASE_URL "${!TEMPORAL_@}"
countonce=$folder/node_modules/.bin/countonce

clean_up() {
  if [ -x "$countonce" ]; then "$countonce" down 2>/dev/null || true; fi
  rm -rf "$folder" "$COUNTONCE_HOME"
}
trap clean_up EXIT

# Fails unless the JavaScript condition $1 holds for `it`, the JSON on stdin.
expect() {
  node --eval '
    const text = require("node:fs").readFileSync(0, "utf8");
    const it = JSON.parse(text);
    require("node:assert").ok(eval(process.argv[1]), `${process.argv[1]} is false of ${text}`);
  ' "$1"
}

spec=${1:-$folder/$(cd "$checkout" && npm pack --silent --pack-destination "$folder")}
cd "$folder"
echo '{ "private": true }' >package.json
npm install --no-audit --no-fund "$spec"
sample=node_modules/countonce/examples/sample

echo "countonce $("$countonce" --version): ingest, with nothing running"
"$countonce" ingest $sample/1-initial.csv --format json | expect 'it.status === "committed" && it.new > 0'
"$countonce" ingest $sample/2-* --format json | expect 'it.duplicates === 1 && it.ignored === 3'

echo "a file large enough for the validating threads"
node --eval '
  console.log("event_id,order_id,ordered_at,channel,amount_cents,note");
  for (let i = 0; i < 20000; i++) console.log(`large${i},large${i},2026-01-01T00:00:00Z,web,1,${"x".repeat(1000)}`);
' >large.csv
"$countonce" ingest large.csv --format json | expect 'it.new === 20000'

echo "up, and ingest through the workflow"
"$countonce" up --port 0 >up.txt &
up=$!
until grep -qs Console up.txt; do
  kill -0 $up
  sleep 0.2
done
"$countonce" ingest $sample/1-initial.csv --format json | expect 'it.status === "committed" && it.new === 0'
"$countonce" ingest large.csv --format json | expect 'it.executor === "temporal" && it.ignored === 20000'
status=0
"$countonce" ingest $sample/3-* --format json >conflict.json || status=$?
expect "it.status === 'rejected' && $status === 3" <conflict.json
"$countonce" totals --format json | expect 'it.length > 0'
"$countonce" verify

echo "the console, and a script of its page"
node --input-type=module --eval '
  import assert from "node:assert";
  const response = await fetch(`${process.argv[1]}/runs`);
  const page = await response.text();
  assert.equal(response.status, 200);
  assert.match(page, /1-initial\.csv/);
  const [script] = page.match(/\/_next\/static\/[^"]+\.js/);
  assert.equal((await fetch(new URL(script, response.url))).status, 200);
' "$(awk '/Console/ { print $2 }' up.txt)"

"$countonce" down
wait $up
echo "The installed package works."
