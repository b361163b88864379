import { expect, test } from "vitest";
import { SHARES } from "./faults.ts";
import { runFaults } from "./harness.ts";

const TIMEOUT_MS = 600_000;

test(
  "under every kind of fault, each state is one that whole commits give, and nothing is left open",
  async () => {
    const figures = await runFaults({ seed: "short", faults: 60 });

    expect(Object.keys(figures.tally).sort()).toEqual(Object.keys(SHARES).sort());
    for (const name of [
      "rejected",
      "ignored",
      "duplicates",
      "quarantined",
      "large",
      "merged_lines",
      "steps_retried",
      "closes",
      "reopenings",
      "exports",
      "exports_unanswered",
      "with_sales",
      "with_refunds",
      "with_adjustments",
      "with_tax",
      "with_not_sales",
      "past_reports",
      "states_read",
      "webhooks",
      "webhooks_sent_again",
    ])
      expect(figures[name], name).toBeGreaterThan(0);
    expect(figures.reverts + figures.reloads).toBeGreaterThan(0);
  },
  TIMEOUT_MS,
);
