import { expect, test } from "vitest";
import {
  ADVICE,
  becauseOf,
  inConsoleWords,
  labelOfChannel,
  nameOfReason,
  REASONS,
} from "../src/words/index.ts";

test.each([
  ['ordered_at "order_id" is not a date.', 'order time "order_id" is not a date.'],
  [
    'The lines disagree on updated_at: "a \\" event_id".',
    'The lines disagree on update time: "a \\" event_id".',
  ],
  ["Set `order_id: { per: day }` for order_id.csv and my_order_id.", null],
])("the console says %s in words, and leaves settings and users' text as they are", (message, shown) => {
  expect(inConsoleWords(message)).toBe(shown ?? message);
});

test("no reason is shown as a code, and no advice as a command", () => {
  expect(REASONS.map(nameOfReason).join()).not.toContain("_");
  expect(Object.values(ADVICE).map(inConsoleWords).join()).not.toMatch(/--[a-z]|`countonce /);
  expect(becauseOf({ invalid_amount: 2 })).toBe("because of an invalid amount");
  expect(becauseOf({ invalid_ordered_at: 1200, missing_order_id: 1 })).toBe(
    "because of an invalid order time (1,200 rows), a missing order id (1 row)",
  );
});

test("each word of a channel starts with a capital", () => {
  expect(labelOfChannel("bondi junction, évry")).toBe("Bondi Junction, Évry");
});
