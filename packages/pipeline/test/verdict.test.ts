import { expect, test } from "vitest";
import { verdictOn } from "../src/overview/verdict.ts";

const TILLS = { source: "tills", day: "2026-03-31", doubts: [], findings: [], confirmed: 2, unchecked: 0 };
const WEB = { ...TILLS, source: "web", confirmed: 0 };
const KIOSK = { channel: "kiosk", kind: "missing", accepted: false };

test.each([
  [[TILLS], "Yesterday, Tue 2026-03-31, is complete: 2 channels are confirmed by a check."],
  [
    [{ ...TILLS, doubts: [{ kind: "open_findings" }], findings: [KIOSK] }],
    "Yesterday, Tue 2026-03-31, is not complete: nothing from Kiosk in tills.",
  ],
  [
    [{ ...TILLS, findings: [{ ...KIOSK, accepted: true }] }],
    "Yesterday, Tue 2026-03-31, looks complete: 2 channels have sales as usual, and a check confirms 2. Accepted: nothing from Kiosk in tills.",
  ],
  [
    [TILLS, { ...WEB, day: "2026-03-30", doubts: [{ kind: "awaited_days" }] }],
    "Yesterday, Mon 2026-03-30 or Tue 2026-03-31 by each source's zone, is not complete: nothing from web yet (Mon 2026-03-30).",
  ],
  [
    [TILLS, WEB],
    "Yesterday, Tue 2026-03-31, looks complete: 2 channels have sales as usual, and a check confirms 2. No sales were expected from web.",
  ],
  [[WEB], "Nothing is loaded for yesterday. The latest day with sales is Sun 2026-03-29."],
])("the line on yesterday (%#)", (sources, line) => {
  const { answer, why } = verdictOn(sources, "2026-03-29");
  expect(`${answer} ${why}`).toBe(line);
});
