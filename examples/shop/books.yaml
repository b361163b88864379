currency: AUD
accounts:
  "goods*": "200"
  "tender:*": "610"
