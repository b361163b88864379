// A journal that both Ledger and hledger read. Neither has a way to quote text.

import { majorUnits } from "../../words/money.ts";
import type { JournalLine } from "../journal.ts";
import type { JournalWriter } from "./entries.ts";
import { percentEncoder, tagOf } from "./text.ts";

const accountText = percentEncoder(
  // Two spaces end a name, and hledger reads every kind of space as a plain one.
  /[^\S ]|(?<=\s) /u,
  // A comment.
  /;|^#/u,
  // A virtual or deferred posting, or a posting's status.
  /^[([<*!]/u,
  // An empty level of the tree of accounts, which Ledger drops.
  /^:|:$|(?<=:):/u,
  // Ledger runs the rest of a line that starts with one of these words.
  /^(?=(?:assert|check|expr)(?:\s|$))./u,
);

// A comma ends a tag, and a date in square brackets would move the posting to that day.
const tagText = percentEncoder(/[,[\]]/u);

function postingOf({ account, amount_cents, tracked_by, track }: JournalLine, currency: string): string {
  const tag = tracked_by && track ? `  ; ${tagOf(tracked_by)}: ${tagText(track)}` : "";
  return `    ${accountText(account)}  ${majorUnits(amount_cents, currency)} ${currency}${tag}\n`;
}

export const ledger: JournalWriter = {
  ending: ".journal",
  maxLines: Infinity,
  write(entries, { currency }) {
    const texts = entries.map(
      ({ day, narration, lines }) =>
        `${day} ${narration}\n${lines.map((line) => postingOf(line, currency)).join("")}\n`,
    );
    // Without this line, hledger reads 1.50 as 150 in books that write 1,50. Ledger ignores it.
    return `decimal-mark .\n\n${texts.join("")}`;
  },
};
