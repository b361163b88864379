import { CountonceError } from "../errors.ts";
import { plainId } from "../values/text.ts";
import { quote } from "../values/value.ts";
import { majorUnits } from "../words/money.ts";
import type { StatementCheck, StatementLine } from "./statement-line.ts";
import { totalDisagrees } from "./total-rows.ts";

interface Payout {
  own: StatementLine;
  sum: bigint;
  unreadable: number;
}

/** Under `total_row: payout`, each payout starts with its own row, and its other rows add up to that. */
export class PayoutTotals implements StatementCheck {
  readonly #payouts = new Map<string, Payout>();

  add(row: StatementLine): void {
    if (!row.payout) return;
    const id = plainId(row.payout);
    const payout = this.#payouts.get(id);
    const isOwn = row.type?.toLowerCase() === "payout";
    if (isOwn === Boolean(payout)) {
      const message = payout
        ? `Line ${row.line} gives the total of payout ${quote(id)} again, after line ${payout.own.line}, so its rows would count twice. Deliver each statement once.`
        : `Line ${row.line} is in payout ${quote(id)}, but no row above it gives that payout's total. The file has been cut or sorted: download it again.`;
      throw new CountonceError("total_disagrees", message);
    }
    if (!payout) this.#payouts.set(id, { own: row, sum: 0n, unreadable: 0 });
    else if (row.cents === null) payout.unreadable++;
    else payout.sum += row.cents;
  }

  judge(): void {
    for (const { own, sum, unreadable } of this.#payouts.values()) {
      const { line, cents, currency = "" } = own;
      if (cents === null)
        throw new CountonceError(
          "total_disagrees",
          `The total on line ${line} cannot be read. Download the file again.`,
        );
      // A payout of 16.00 is a row of -16.00.
      if (sum !== -cents)
        throw totalDisagrees(line, majorUnits(-cents, currency), majorUnits(sum, currency), unreadable);
    }
  }
}
