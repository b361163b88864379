import { countOrders, readErasedOrders, type Transaction } from "@countonce/db/writes";
import { CountonceError, type ErasedOrder, type Finder, LIMITS } from "@countonce/pipeline-core";
import { formatCount } from "@countonce/pipeline-core/display";

/** One customer may well have most of the orders of an installation that has hardly any. */
const FEW_ORDERS = 30;

/** The orders that have a value. If they are too many to be one customer's, it stops the erasure. */
export class FoundOrders {
  readonly #orders = new Map<string, { source: string; orderId: string | null }>();
  readonly #mayRefuse: boolean;

  constructor({ mayRefuse }: { mayRefuse: boolean }) {
    this.#mayRefuse = mayRefuse;
  }

  /** A bad row that has no order id counts by its line. */
  add(source: string, orderId: string | null, line?: number): void {
    const { size } = this.#orders.set(JSON.stringify([source, orderId ?? line]), { source, orderId });
    if (size > LIMITS.erasedOrders)
      this.refuseAsCommon(`more than ${formatCount(LIMITS.erasedOrders)} orders have it`);
  }

  refuseAsCommon(why: string): void {
    if (!this.#mayRefuse) return;
    throw new CountonceError(
      "usage",
      `Nothing was erased. That is too common to be one customer's: ${why}. Give a whole e-mail address, phone number or name.`,
    );
  }

  async requireMinority(tx: Transaction): Promise<void> {
    const { size } = this.#orders;
    if (size > FEW_ORDERS && size * 2 > (await countOrders(tx)))
      this.refuseAsCommon(`${formatCount(size)} orders have it, which is most of them`);
  }

  /** An id may itself hold a value, which must reach neither Postgres nor a job's outcome. */
  list(tx: Transaction, finder: Finder): Promise<ErasedOrder[]> {
    const named = [...this.#orders.values()].flatMap(({ source, orderId }) =>
      orderId === null ? [] : { source, order_id: finder.mask(orderId).replaceAll("\0", "␀").toWellFormed() },
    );
    return readErasedOrders(tx, named);
  }
}
