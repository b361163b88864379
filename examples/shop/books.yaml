currency: AUD
accounts: { goods: "200", tax: "820", "tender:*": "610" }
