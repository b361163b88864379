# The shop's bank account. Only the lines that bank a payout are judged.
name: sample-bank
time_zone: Australia/Sydney
fields:
  order_id: Description
  ordered_at: Date
  channel: { value: bank }
  status: { value: completed }
  currency: { value: AUD }
  amount: Amount
  balance: Balance
allow_negative_amounts: true
role: check
against: { source: sample-payments, by: payout }
