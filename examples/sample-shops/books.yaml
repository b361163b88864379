# Where each account goes in the shop's books in Xero. It has no place yet for `dispute`: the first chargeback comes in April.
currency: AUD
track: channel
tracking_category: Shop
accounts:
  goods: "200" # Sales
  returns: "205" # Sales returns
  discount: "210" # Discounts given
  shipping: "215" # Delivery income
  fee: "404" # Bank and merchant fees
  tender:card: "615" # Card clearing
  tender:cash: "616" # Cash on hand
  payout: "617" # Deposits in transit
  tax: "820" # GST
  gift_card: "835" # Gift cards outstanding
  rounding: "860" # Rounding
