# The shop's card provider. It keeps 1.4% at a counter, or 1.75% and 30 cents online, and pays out on the next working day.
name: sample-payments
time_zone: Australia/Sydney
fields:
  order_id: Id
  ordered_at: Date
  channel: Shop
  status: { value: completed }
  currency: { value: AUD }
  amount: Amount
  reference: Receipt
  type: { from: Type, map: { Payment: sale, Refund: refund, Chargeback: dispute, Terminal hire: fee } }
  fee: Fee
  payout_at: Payout
settles: card
role: check
against: { source: sample-shops, by: order }
