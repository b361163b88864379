import type { SetUp } from "@countonce/pipeline/set-up";
import type { SourceOptions } from "@countonce/pipeline-core/source-file";
import { NativeSelect, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import type { Surroundings } from "./surroundings.ts";

const COMPARED = {
  channel: "Z reports: a check on each shop's days in",
  day: "Day totals: a check on the days of",
  order: "Payments: a check on each order of",
} as const;

const PAYMENTS_COMPARED = {
  order: "Check by order against",
  day: "Check by day against",
};

const SWEEPS = { "5m": "Every 5 minutes", "15m": "Every 15 minutes", "1h": "Every hour" };
const EXPECTED = { "26h": "Every day", "8d": "Every week", "35d": "Every month" };

interface Choice {
  value: string;
  label: string;
}

/** A value that was written by hand stays chosen, though the list lacks it. */
function listWith(choices: Choice[], value: string): Choice[] {
  return choices.some((choice) => choice.value === value) ? choices : [...choices, { value, label: value }];
}

const choicesOf = (labels: Record<string, string>): Choice[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

function roleChoices(
  { sales }: Surroundings,
  role: SourceOptions["role"],
  setUp: SetUp | undefined,
): Choice[] {
  const isBank = setUp?.holds === "bank";
  const bank = {
    value: JSON.stringify(isBank ? role : { by: "payout" }),
    label: "A bank's lines: a check on payouts",
  };
  if (isBank && setUp.preset) return [bank];
  const isPayments = setUp?.holds === "payments";
  const words: Record<string, string> = isPayments ? PAYMENTS_COMPARED : COMPARED;
  const checks = (
    isPayments ? setUp.checks : sales.flatMap((source) => Object.keys(COMPARED).map((by) => ({ source, by })))
  ).map(({ source, by }) => ({ value: JSON.stringify({ source, by }), label: `${words[by]} ${source}` }));
  const own = { value: '"sales"', label: "Sales that no other source has" };
  return [
    ...(role ? [] : [{ value: "null", label: sales.length > 0 ? "Choose" : "Sales" }]),
    ...(isPayments ? [...checks, own] : [own, ...checks]),
    ...(setUp?.preset ? [] : [bank]),
    { value: '"check"', label: "Money that another source has: leave it out of totals" },
  ];
}

interface Props {
  name: string;
  options: SourceOptions;
  surroundings: Surroundings;
  setUp: SetUp | undefined;
  onChange(change: SourceOptions): void;
}

export function Options({ name, options, surroundings, setUp, onChange }: Props): ReactNode {
  const { zone = "UTC", role = null, settles, posts = null, tax_rate, inbox, expect_every } = options;
  const { zones, inboxRoot } = surroundings;
  const path = inbox?.path ?? (inboxRoot && inboxRoot + name);
  const sweep = inbox ? (inbox.every ?? "On its own schedule") : "";
  const isBank = setUp?.holds === "bank";
  return (
    <>
      <NativeSelect
        label="Time zone"
        description={isBank ? "The bank's own." : "The shop's own. It decides each order's day."}
        value={zone}
        data={zones.includes(zone) ? zones : [zone, ...zones]}
        onChange={({ target }) => onChange({ zone: target.value })}
      />
      <NativeSelect
        label="What its files hold"
        description="A check counts in no total."
        value={JSON.stringify(role)}
        data={listWith(roleChoices(surroundings, role, setUp), JSON.stringify(role))}
        onChange={({ target }) => onChange({ role: JSON.parse(target.value) })}
      />
      {setUp && setUp.holds !== "bank" && !setUp.yaml.match(/^extends:/m) && (
        <TextInput
          label="Tender that it settles"
          description="Only for a payment provider's statement, such as card."
          value={settles ?? ""}
          onChange={({ target }) => onChange({ settles: target.value.trimStart() || null })}
        />
      )}
      {(setUp?.otherPoster || posts !== null) && (
        <NativeSelect
          label="Its fees and payouts"
          description={setUp?.otherPoster && `Source "${setUp.otherPoster}" posts against the same tender.`}
          value={String(posts)}
          data={choicesOf({
            null: "Choose",
            false: "Are in another source: do not post them",
            true: "Are its own: post them",
          })}
          onChange={({ target }) => onChange({ posts: JSON.parse(target.value) })}
        />
      )}
      {!isBank && (
        <TextInput
          label="Tax rate in %"
          description="If all amounts include it, in place of a column."
          inputMode="decimal"
          value={tax_rate?.replace("%", "") ?? ""}
          onChange={({ target }) =>
            onChange({
              tax_rate: target.value.trim()
                ? `${target.value.trim().replace("%", "").replace(",", ".")}%`
                : null,
            })
          }
        />
      )}
      <NativeSelect
        label="Load files from a folder"
        description={
          path
            ? `Its inbox is ${path}`
            : "This needs a folder for inboxes, which whoever runs countonce can set (COUNTONCE_INBOX_ROOT)."
        }
        styles={{ description: { overflowWrap: "anywhere" } }}
        disabled={!path}
        value={sweep}
        data={listWith(choicesOf({ "": "No", ...SWEEPS }), sweep)}
        onChange={({ target }) =>
          onChange({ inbox: path && target.value ? { path, every: target.value } : null })
        }
      />
      <NativeSelect
        label="Expect a file"
        description="The overview says when one is late."
        value={expect_every ?? ""}
        data={listWith(choicesOf({ "": "As often as usual", ...EXPECTED }), expect_every ?? "")}
        onChange={({ target }) => onChange({ expect_every: target.value || null })}
      />
    </>
  );
}
