import type { FixMark } from "../quarantine/fix-mark.ts";
import type { ErasedRow, Skipping } from "../rows/row.ts";
import type { Value } from "../values/value.ts";
import type { StatementHints } from "../vendors/adapter.ts";
import type { HeldRefund } from "../webhooks/held-refund.ts";
import type { WebhookMark } from "../webhooks/mark.ts";
import type { PlainField } from "./mapping.ts";
import type { AmountValues, OptionalValues, SumValues } from "./optional-values.ts";

/** A row's values by field, not yet parsed. Plain JSON, because the lines of an order are staged in this form. */
export interface MappedRow extends Skipping, AmountValues {
  line: number;
  text: string;
  values: Record<PlainField, Value>;
  optional?: OptionalValues;
  balance?: SumValues;
  /** Canonical JSON of the columns that no field uses. */
  columns: string | null;
  /** Whether `where` keeps the row. Null if a blank column leaves that to the order's other lines. */
  wanted: boolean | null;
  /** The status that a `…_if_set` column imposes. */
  flagged: "cancelled" | "refunded" | null;
  lineId: string;
  fix?: FixMark;
  erased?: ErasedRow;
  webhook?: WebhookMark | undefined;
  heldRefund?: HeldRefund | undefined;
  /** How often the header has been repeated above it, if at all. */
  part?: number;
  /** The zone that the row names for each of its times. */
  zones?: { ordered_at: string | undefined; updated_at: string | undefined };
  /** It has another order's id, as a refund has its sale's, so its time becomes part of the id. */
  reusesId?: true;
  /** These five are its adapter's: see `Verdict`. */
  spansDays?: true;
  isFuller?: true;
  isExchange?: true;
  hints?: StatementHints;
  facts?: Record<string, string>;
  /** Its status is mapped to `unpaid`. */
  isUnpaid?: true;
  /** Why a vendor's record cannot be counted with certainty. */
  doubt?: string;
  /** Set if it looks like a row of totals: it is `labelled` so, or it has neither id nor time. */
  total?: { labelled: boolean; cells: string[] };
}
