# Three made-up shops, which also sell to New Zealand on a marketplace. Each row is a line of a receipt, and the first
# says how the receipt was paid. A receipt that changes comes again with a later Updated.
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
  sequence: Receipt
lines: sum
components:
  discount: Discount
  shipping: { sum: [Total, -GST], when: { Type: Delivery } }
  rounding: { from: Total, when: { Type: Rounding } }
  marketplace_tax: { from: Total, when: { Type: Marketplace tax } }
  tip: { from: Total, when: { Type: Tip } }
  gift_card: { from: Total, when: { Type: Gift card } }
tenders: { card: Card, cash: Cash, gift_card: Voucher, marketplace: Online }
dimensions: { category: Category, product: Product, tax_rate: Rate }
items: { quantity: Qty }
