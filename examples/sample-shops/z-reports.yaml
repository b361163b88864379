# Each counter's cash-up at the end of the day, net of refunds: the cash as counted, and the card terminal's own total.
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
against: { source: sample-shops, by: channel, channels: [Manly, Newtown], tolerance: 0.05 }
