export * from "./access/rights.ts";
export * from "./attention/alert.ts";
export * from "./attention/concern.ts";
export * from "./attention/rhythm.ts";
export * from "./attention/verification.ts";
export * from "./entries/accounts.ts";
export * from "./entries/components.ts";
export * from "./entries/entries.ts";
export * from "./entries/entry.ts";
export { haveSameParts, valuesOf, withValues } from "./entries/parts.ts";
export { type ErasedValue, Finder, hashValues } from "./erasure/finder.ts";
export {
  asErased,
  digestOfErased,
  erasePayload,
  hashOfPayload,
  payloadText,
  sealOf,
} from "./erasure/payload.ts";
export { eraseMalformedRow, eraseRow, rowText } from "./erasure/row.ts";
export * from "./erasure/words.ts";
export * from "./errors.ts";
export * from "./events/event.ts";
export * from "./events/rank.ts";
export * from "./limits.ts";
export { withoutLeftOut } from "./mapping/left-out.ts";
export type { MappedRow } from "./mapping/mapped-row.ts";
export { Mapper } from "./mapping/mapper.ts";
export { canonicalJson, type TextJson } from "./payload/canonical.ts";
export * from "./payload/difference.ts";
export { payloadJson, sha256 } from "./payload/hash.ts";
export * from "./quarantine/decisions.ts";
export * from "./quarantine/fix-mark.ts";
export * from "./quarantine/reasons.ts";
export { findAwaited } from "./reconcile/awaited.ts";
export * from "./reconcile/compare.ts";
export * from "./reconcile/finding.ts";
export * from "./reconcile/gaps.ts";
export { isShut } from "./reconcile/shut.ts";
export { daysOf, standAlone } from "./reconcile/silence.ts";
export { DAYS_OF_HISTORY, DECIDING_DAYS, type Silence } from "./reconcile/usual.ts";
export * from "./report/figures.ts";
export * from "./report/grain.ts";
export * from "./rows/file-names.ts";
export * from "./rows/formula.ts";
export * from "./rows/row.ts";
export * from "./rows/singer.ts";
export * from "./runs/notes.ts";
export * from "./runs/provenance.ts";
export * from "./runs/read-back.ts";
export * from "./runs/summary.ts";
export * from "./source/batch-id.ts";
export * from "./source/changes.ts";
export * from "./source/inbox-path.ts";
export * from "./source/settings.ts";
export { type SnapshotClues, snapshotTime } from "./source/snapshot-time.ts";
export { cronTicks } from "./time/cron.ts";
export * from "./time/days.ts";
export * from "./time/duration.ts";
export type { Candidate, OrderLine } from "./validate/candidate.ts";
export { type ValidationContext, validationContext } from "./validate/context.ts";
export { type Survey, SurveyNeeded } from "./validate/conventions.ts";
export { validateOrder } from "./validate/order.ts";
export { OrderGatherer, orderOfLine, type StagedLine } from "./validate/order-lines.ts";
export { type PackedUnits, packUnits, unpackUnits } from "./validate/packed-units.ts";
export { validateRow } from "./validate/row.ts";
export { type TotalRow, TotalRows, totalClaim, totalRowMissing } from "./validate/total-rows.ts";
export { type Unit, validateUnit } from "./validate/unit.ts";
export { MINOR_DIGITS } from "./values/currency.ts";
export { dayOf } from "./values/instant.ts";
export { columnKey } from "./values/text.ts";
export { quote } from "./values/value.ts";
export { ZONE_RULES, Zone, zoneId } from "./values/zone.ts";
export * from "./vendors/overlap.ts";
export { lineOfBody } from "./webhooks/line.ts";
export { DELETED_CHANNEL, MARK_KINDS, type MarkKind } from "./webhooks/mark.ts";
export { type RequestHead, SignatureVerifier } from "./webhooks/signatures.ts";
export { isPing, orderOfBody, sortDelivery } from "./webhooks/topics.ts";
