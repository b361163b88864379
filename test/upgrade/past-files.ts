// The files that the databases in past/ were made from, and those that are loaded after the upgrade.
const lines =
  (header: string) =>
  (...rows: string[]) =>
    `${[header, ...rows].join("\n")}\n`;

const tills = lines("Receipt,When,Updated,Channel,State,Currency,Store,Category,Total,Tax,Refunded");
const standard = lines("event_id,order_id,ordered_at,updated_at,channel,status,amount_cents,currency");
const cards = lines("Id,Day,Paid");

const tillsYaml = (zone: string) => `name: tills
time_zone: UTC
day_zone: ${zone}
lines: sum
allow_negative_amounts: true
fields:
  { order_id: Receipt, ordered_at: When, updated_at: Updated, channel: Channel, status: State, currency: Currency,
    amount: Total, tax: Tax, refunded: Refunded }
dimensions: { store: Store, category: Category }
`;

const webYaml = (more: string) => `name: web
time_zone: UTC
fields:
  { order_id: id, ordered_at: at, updated_at: updated, channel: { value: web }, status: { value: completed },
    currency: { value: AUD }, amount: total, refunds: { from: refunds, at: at, amount: total } ${more} }
items: { from: items, amount: total, quantity: count, dimensions: { category: category } }
`;

const item = (category: string, total: number, count = 1) => ({ category, total, count });
const web = (...orders: [string, string, string, number, object[], object[]?][]) =>
  JSON.stringify(
    orders.map(([id, at, updated, total, items, refunds = []]) => ({
      ...{ id, at: `2026-${at}`, updated: `2026-${updated}` },
      ...{ total, tax: total / 11, items, refunds },
    })),
  );

export const FILES = {
  "tills.yaml": tillsYaml("UTC"),
  "tills-sydney.yaml": tillsYaml("Australia/Sydney"),
  // Orders split by category, one with unknown tax, one late in the evening, one in euros and one below zero.
  "tills-1.csv": tills(
    "1,2026-01-05 02:00,2026-01-05 02:00,till,completed,AUD,Bondi,Food,11,1,0",
    "1,2026-01-05 02:00,2026-01-05 02:00,till,completed,AUD,Bondi,Toys,22,2,0",
    "2,2026-01-05 03:00,2026-01-05 03:00,till,completed,AUD,Manly,Food,40,,0",
    "3,2026-01-14 02:00,2026-01-14 02:00,kiosk,completed,EUR,Bondi,Food,7,0,0",
    "4,2026-01-20 02:00,2026-01-20 02:00,till,completed,AUD,Manly,Food,55,5,0",
    "4,2026-01-20 02:00,2026-01-20 02:00,till,completed,AUD,Manly,,3.30,0.30,0",
    "5,2026-01-31 20:00,2026-01-31 20:00,till,completed,AUD,Bondi,Toys,110,10,0",
    "6,2026-01-20 04:00,2026-01-20 04:00,till,completed,AUD,Bondi,Food,-5.50,-0.50,0",
    "7,2026-01-14 05:00,2026-01-14 05:00,till,placed,AUD,Bondi,Food,9.90,0.90,0",
  ),
  // A line paid back on another day, a correction to another day, and a cancellation.
  "tills-2.csv": tills(
    "1,2026-01-05 02:00,2026-01-14 02:00,till,completed,AUD,Bondi,Food,11,1,0",
    "1,2026-01-05 02:00,2026-01-14 02:00,till,completed,AUD,Bondi,Toys,22,2,11",
    "3,2026-01-20 02:00,2026-01-21 02:00,kiosk,completed,EUR,Bondi,Food,8,0,0",
    "7,2026-01-14 05:00,2026-01-14 06:00,till,cancelled,AUD,Bondi,Food,9.90,0.90,0",
  ),
  // After the close of 15 January: a late order, a corrected one whose tax is unknown, and a whole refund.
  "tills-3.csv": tills(
    "8,2026-01-05 04:00,2026-01-05 04:00,till,completed,AUD,Manly,Food,4.40,0.40,0",
    "8,2026-01-05 04:00,2026-01-05 04:00,till,completed,AUD,Manly,Toys,6.60,0.60,0",
    "2,2026-01-05 03:00,2026-01-22 03:00,till,completed,AUD,Manly,Food,45,,0",
    "4,2026-01-20 02:00,2026-02-03 02:00,till,refunded,AUD,Manly,Food,55,5,0",
    "4,2026-01-20 02:00,2026-02-03 02:00,till,refunded,AUD,Manly,,3.30,0.30,0",
  ),
  // Loaded by mistake, and reverted after January is closed.
  "tills-4.csv": tills(
    "9,2026-01-20 05:00,2026-01-20 05:00,till,completed,AUD,Noosa,Food,990,90,0",
    "10,2026-02-03 05:00,2026-02-03 05:00,till,completed,AUD,Noosa,Toys,77,7,0",
  ),
  // Closed orders move to another store, and to an open day. Another is added to the closed days twice over.
  "tills-5.csv": tills(
    "8,2026-01-05 04:00,2026-02-04 04:00,till,completed,AUD,Bondi,Food,4.40,0.40,0",
    "8,2026-01-05 04:00,2026-02-04 04:00,till,completed,AUD,Bondi,Toys,8.80,0.80,0",
    "3,2026-02-03 02:00,2026-02-05 02:00,till,completed,EUR,Bondi,Food,8,0,0",
    "11,2026-02-16 02:00,2026-02-16 02:00,till,completed,AUD,Manly,Food,13,,3",
  ),
  "tills-6.csv": tills(
    "2,2026-01-05 03:00,2026-03-02 03:00,till,completed,AUD,Manly,Food,45,4.09,20",
    "12,2026-02-16 03:00,2026-02-16 03:00,kiosk,completed,AUD,Bondi,Toys,16.50,1.50,0",
    "13,2026-03-02 03:00,2026-03-02 03:00,till,completed,AUD,Bondi,Food,2.20,0.20,0",
  ),
  "tills-7.csv": tills(
    "1,2026-01-05 02:00,2026-03-09 02:00,till,completed,AUD,Bondi,Food,12.10,1.10,0",
    "1,2026-01-05 02:00,2026-03-09 02:00,till,completed,AUD,Bondi,Toys,22,2,22",
    "12,2026-02-16 03:00,2026-03-09 03:00,kiosk,cancelled,AUD,Bondi,Toys,16.50,1.50,0",
  ),
  "tills-8.csv": tills(
    "11,2026-02-16 02:00,2026-04-02 02:00,till,completed,AUD,Manly,Food,14,,5",
    "13,2026-03-02 03:00,2026-04-02 03:00,till,refunded,AUD,Bondi,Food,2.20,0.20,0",
  ),

  "web.yaml": webYaml(""),
  "web-taxed.yaml": webYaml(", tax: tax"),
  // The first has shipping, which no item explains.
  "web-1.json": web(
    ["A", "01-05", "01-05", 66, [item("Food", 22, 2), item("Toys", 33)]],
    ["B", "01-20", "01-20", 44, [item("Toys", 44)]],
  ),
  "web-2.json": web(
    [
      "A",
      "01-05",
      "02-03",
      66,
      [item("Food", 22, 2), item("Toys", 33)],
      [
        { at: "2026-01-14", total: 10 },
        { at: "2026-02-03", total: 7 },
      ],
    ],
    ["B", "01-20", "02-16", 44, [item("Toys", 44)], [{ at: "2026-02-16", total: 44 }]],
    ["C", "02-16", "02-16", 121, [item("Food", 121, 11)]],
  ),

  "cards.yaml": `name: cards
time_zone: UTC
role: check
fields: { order_id: Id, ordered_at: Day, channel: { value: till }, status: { value: completed }, currency: { value: AUD }, amount: Paid }
`,
  "cards-1.csv": cards("a,2026-01-05,73", "b,2026-01-20,52.80"),
  "cards-2.csv": cards("c,2026-01-05,11", "d,2026-02-16,10"),

  // Release 0.1.0 knew a refund only as a status, or as an order below zero.
  "standard-1.csv": standard(
    "a1,a,2026-01-05,2026-01-05,web,completed,1000,AUD",
    "b1,b,2026-01-05,2026-01-05,web,placed,2000,AUD",
    "c1,c,2026-01-20,2026-01-20,shop,completed,400,EUR",
    "d1,d,2026-01-20,2026-02-10,web,refunded,800,AUD",
    "e1,e,2026-01-31,,web,completed,160,AUD",
    "f1,f,2026-01-31,2026-01-31,web,completed,3200,AUD",
    "g1,g,2026-01-20,2026-01-20,web,refunded,,AUD",
  ),
  "standard-2.csv": standard(
    "a2,a,2026-01-05,2026-02-03,web,refunded,,AUD",
    "b2,b,2026-01-06,2026-01-06,shop,completed,2100,AUD",
    "c2,c,2026-01-20,2026-01-21,shop,refunded,400,EUR",
    "e2,e,2026-01-31,,web,refunded,160,AUD",
  ),
  // The sale arrives after its refund, and a refunded order is sold again.
  "standard-3.csv": standard(
    "d0,d,2026-01-19,2026-01-19,web,completed,850,AUD",
    "c3,c,2026-01-20,2026-02-03,shop,completed,450,EUR",
    "b3,b,2026-01-06,2026-03-02,shop,refunded,2100,AUD",
  ),
  "standard-4.csv": standard(
    "f2,f,2026-01-31,2026-02-10,web,refunded,3200,AUD",
    "a3,a,2026-01-05,2026-02-10,web,cancelled,,AUD",
    "h1,h,2026-02-10,2026-02-11,web,refunded,64,AUD",
  ),
  "standard-5.csv": standard("c4,c,2026-01-20,2026-03-02,shop,refunded,450,EUR"),
  "standard-6.csv": standard(
    "a4,a,2026-01-05,2026-01-07,web,completed,1100,AUD",
    "f3,f,2026-01-31,2026-03-09,web,refunded,3200,AUD",
  ),
  "notes.yaml": "name: notes\ntime_zone: UTC\nallow_negative_amounts: true\n",
  "notes-sydney.yaml":
    "name: notes\ntime_zone: UTC\nday_zone: Australia/Sydney\nallow_negative_amounts: true\n",
  "notes-1.csv": standard(
    "n1,n,2026-01-31T20:00:00,2026-01-31T20:00:00,web,completed,-300,AUD",
    "o1,o,2026-01-20T20:00:00,2026-01-20T20:00:00,web,completed,500,AUD",
    "p1,p,2026-01-20T02:00:00,2026-01-20T02:00:00,web,completed,70,AUD",
  ),
  "notes-2.csv": standard(
    "o2,o,2026-01-20T20:00:00,2026-02-28T20:00:00,web,refunded,500,AUD",
    "p2,p,2026-01-20T02:00:00,2026-01-21T02:00:00,web,completed,-70,AUD",
  ),

  "pay.yaml": "name: pay\nextends: stripe-csv\nrole: sales\n",
};
