# What each shop's till says that it took on each day, net of refunds.
name: sample-z-reports
time_zone: Australia/Sydney
fields:
  ordered_at: Day
  channel: Shop
  currency: { value: AUD }
  amount: Takings
  tax: GST
tenders: { card: Card, cash: Cash, gift_card: Voucher }
allow_negative_amounts: true
role: check
against: { source: sample-shops, by: channel, channels: [Bondi, Manly, Newtown], tolerance: 0.05 }
