# A till's export: one row for each line item, local times and decimal prices.
name: shop
time_zone: Australia/Sydney
fields:
  order_id: Receipt
  ordered_at: [Date, Time]
  channel: Outlet
  status: { value: completed }
  currency: { value: AUD }
  amount: { multiply: [Qty, Unit Price] }
lines: sum
