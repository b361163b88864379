# What each till says it took that day. It is compared with the shop's sales, and counts in no total.
name: z-reports
time_zone: Australia/Sydney
fields:
  ordered_at: Date
  channel: Outlet
  currency: { value: AUD }
  amount: Takings
role: check
against: { source: shop, by: channel }
