name: z
time_zone: Australia/Sydney
date_order: dmy
fields:
  ordered_at: When
  channel: Store
  currency: { value: AUD }
  amount: Total
against: { source: shop, by: channel }
