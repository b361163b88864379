# Saltbush Home, a made-up homewares shop in Sydney, with two counters and a web shop. Each row is a line of a receipt,
# and the first says how the receipt was paid. A receipt that is refunded or corrected comes again with a later Updated.
name: sample-shops
time_zone: Australia/Sydney
fields:
  order_id: Receipt
  ordered_at: When
  updated_at: Updated
  channel: Shop
  status: { value: completed }
  currency: { value: AUD }
  amount: Total
  tax: GST
  refunded: Refunded
  refunded_at: Updated
lines: sum
components:
  discount: Discount
  shipping: { sum: [Total, -GST], when: { Product: Delivery } }
  rounding: { from: Total, when: { Product: Rounding } }
  gift_card: { from: Total, when: { Product: Gift card } }
tenders: { card: Card, cash: Cash, gift_card: Voucher }
dimensions: { category: Category, product: Product, tax_rate: Rate }
items: { quantity: Qty }
# Good Friday, Easter Sunday and Anzac Day.
shut:
  newtown: [2026-04-03, 2026-04-05, 2026-04-25]
  manly: [mon, 2026-04-03, 2026-04-05, 2026-04-25]
