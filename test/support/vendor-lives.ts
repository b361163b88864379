// Orders through their lives, as each vendor states them, with the report that they must give.

import { activity, settlement } from "./statement-files.ts";

const [MARCH, APRIL, MAY] = ["03-20", "04-03", "05-05"].map((day) => `2026-${day}T10:00:00Z`);
const unix = (time: string) => Date.parse(time) / 1000;
const json = (...records: object[]) => records.map((record) => `${JSON.stringify(record)}\n`).join("");
const table = (header: string, ...rows: string[]) => `${[header, ...rows].join("\n")}\n`;

export interface Life {
  name: string;
  /** Each with its snapshot time, where it needs one. */
  files: (string | [string, string])[];
  /** As `monthsOf` gives them: period, orders, sales, refunds, adjustments, tax. */
  months: string[];
  quarantined?: string[];
}

const item = (title: string, price: number, tax: number) => ({
  title,
  quantity: 1,
  price,
  tax_lines: [{ price: tax }],
});
const [LAMP, RUG, BEANS] = [item("Lamp", 100, 10), item("Rug", 250, 25), item("Beans", 50, 0)];
const shopify = (updated_at: string, more: object = {}) =>
  json({
    id: 1,
    created_at: MARCH,
    updated_at,
    financial_status: "paid",
    currency: "AUD",
    total_price: "110.00",
    current_total_price: "110.00",
    total_tax: "10.00",
    line_items: [LAMP],
    refunds: [],
    ...more,
  });
const money = (amount: number) => ({
  transactions: [{ kind: "refund", status: "success", currency: "AUD", amount }],
});
const goods = (subtotal: number, total_tax: number) => ({ refund_line_items: [{ subtotal, total_tax }] });
const beyondGoods = (amount: number) => ({
  order_adjustments: [{ kind: "refund_discrepancy", amount: -amount }],
});
const on = (processed_at: string, ...parts: object[]) => Object.assign({ processed_at }, ...parts);
const CANCELLED = { cancelled_at: APRIL, current_total_price: "0.00" };
const EXCHANGED = {
  total_price: "385.00",
  current_total_price: "275.00",
  total_tax: "35.00",
  line_items: [LAMP, RUG],
};
const MIXED = {
  total_price: "160.00",
  current_total_price: "50.00",
  line_items: [LAMP, BEANS],
  financial_status: "partially_refunded",
};
const shopMoney = (amount: number) => ({ shopMoney: { amount, currencyCode: "AUD" } });
const graphQl = (more: object) =>
  json({
    id: "gid://shopify/Order/1",
    createdAt: MARCH,
    updatedAt: MAY,
    displayFinancialStatus: "PARTIALLY_REFUNDED",
    totalPriceSet: shopMoney(160),
    totalTaxSet: shopMoney(10),
    ...more,
  });

const SHOPIFY_JSON: Life[] = [
  {
    name: "paid, then cancelled and refunded",
    files: [
      shopify(MARCH),
      shopify(APRIL, {
        ...CANCELLED,
        financial_status: "refunded",
        refunds: [on(APRIL, goods(100, 10), money(110))],
      }),
    ],
    months: ["2026-03 1 11000 0 0 1000", "2026-04 0 0 11000 0 -1000"],
  },
  {
    name: "cancelled, with no list of refunds",
    files: [shopify(MAY, { ...CANCELLED, financial_status: "refunded", refunds: undefined })],
    months: ["2026-03 1 11000 0 0 1000", "2026-04 0 0 11000 0 -1000"],
  },
  {
    name: "cancelled with its money kept",
    files: [
      shopify(APRIL, { ...CANCELLED, total_outstanding: "-110.00", refunds: [on(APRIL, goods(100, 10))] }),
    ],
    months: ["2026-03 1 11000 0 0 1000"],
  },
  {
    name: "cancelled in April and paid back in May",
    files: [
      shopify(APRIL, { ...CANCELLED, refunds: [on(APRIL, goods(100, 10))] }),
      shopify(MAY, {
        ...CANCELLED,
        financial_status: "refunded",
        refunds: [on(APRIL, goods(100, 10)), on(MAY, money(110))],
      }),
    ],
    months: ["2026-03 1 11000 0 0 1000", "2026-05 0 0 11000 0 -1000"],
  },
  {
    name: "cancelled with its deposit kept",
    files: [
      shopify(APRIL, { ...CANCELLED, financial_status: "partially_paid", total_outstanding: "-33.00" }),
    ],
    months: ["2026-03 1 3300 0 0 300"],
  },
  {
    name: "cancelled with a deposit of unknown size",
    files: [shopify(APRIL, { ...CANCELLED, financial_status: "partially_paid" })],
    months: [],
    quarantined: ["unclear_order"],
  },
  {
    name: "cancelled before it was paid",
    files: [
      shopify(MARCH, { financial_status: "pending" }),
      shopify(APRIL, { ...CANCELLED, financial_status: "pending" }),
    ],
    months: [],
  },
  {
    name: "exchanged in April, and cancelled and refunded in May",
    files: [
      shopify(MARCH),
      shopify(APRIL, { ...EXCHANGED, refunds: [on(APRIL, goods(100, 10))] }),
      shopify(MAY, {
        ...EXCHANGED,
        ...CANCELLED,
        cancelled_at: MAY,
        financial_status: "refunded",
        refunds: [on(APRIL, goods(100, 10)), on(MAY, goods(250, 25), money(275))],
      }),
    ],
    months: ["2026-03 1 11000 0 0 1000", "2026-04 0 27500 11000 0 1500", "2026-05 0 0 27500 0 -2500"],
  },
  {
    name: "a goodwill refund in March, and an untaxed item added in April",
    files: [
      shopify(MARCH, { financial_status: "partially_refunded", refunds: [on(MARCH, money(55))] }),
      shopify(APRIL, { ...MIXED, current_total_price: "160.00", refunds: [on(MARCH, money(55))] }),
    ],
    months: ["2026-03 1 11000 5500 0 500", "2026-04 0 5000 0 0 0"],
  },
  {
    name: "an exchange in April, and goodwill in May",
    files: [
      shopify(MAY, {
        ...EXCHANGED,
        refunds: [on(APRIL, goods(100, 10)), on(MAY, money(22), beyondGoods(22))],
      }),
    ],
    months: ["2026-03 1 38500 0 0 3500", "2026-04 0 0 11000 0 -1000", "2026-05 0 0 2200 0 -200"],
  },
  {
    name: "goodwill in April, and an exchange in May",
    files: [
      shopify(MAY, {
        ...EXCHANGED,
        refunds: [on(APRIL, money(22), beyondGoods(22)), on(MAY, goods(100, 10))],
      }),
    ],
    months: ["2026-03 1 38500 0 0 3500", "2026-04 0 0 2200 0 -200", "2026-05 0 0 11000 0 -1000"],
  },
  {
    name: "an exchange in April, and shipping back in May",
    files: [
      shopify(MAY, {
        ...EXCHANGED,
        refunds: [
          on(APRIL, goods(100, 10)),
          on(MAY, money(11), {
            order_adjustments: [{ kind: "shipping_refund", amount: -10, tax_amount: -1 }],
          }),
        ],
      }),
    ],
    months: ["2026-03 1 38500 0 0 3500", "2026-04 0 0 11000 0 -1000", "2026-05 0 0 1100 0 -100"],
  },
  {
    name: "goods back in April, and just their price in May",
    files: [
      shopify(MAY, { ...MIXED, refunds: [on(APRIL, goods(100, 10)), on(MAY, money(110), beyondGoods(110))] }),
    ],
    months: ["2026-03 1 16000 0 0 1000", "2026-04 0 0 11000 0 -1000"],
  },
  {
    name: "money back in April, and its goods in May",
    files: [shopify(MAY, { ...MIXED, refunds: [on(APRIL, money(110)), on(MAY, goods(100, 10))] })],
    months: ["2026-03 1 16000 0 0 1000", "2026-04 0 0 11000 0 -1000"],
  },
  {
    name: "the taxed item back in April, and goodwill in May",
    files: [shopify(MAY, { ...MIXED, refunds: [on(APRIL, goods(100, 10), money(110)), on(MAY, money(20))] })],
    months: ["2026-03 1 16000 0 0 1000", "2026-04 0 0 11000 0 -1000", "2026-05 0 0 2000 0 0"],
  },
  {
    name: "a return where prices include tax",
    files: [
      shopify(MAY, {
        ...MIXED,
        taxes_included: true,
        refunds: [on(APRIL, goods(110, 10), money(110)), on(MAY, money(20))],
      }),
    ],
    months: ["2026-03 1 16000 0 0 1000", "2026-04 0 0 11000 0 -1000", "2026-05 0 0 2000 0 0"],
  },
  {
    name: "half of the shipping back, in a line that states no tax",
    files: [
      shopify(APRIL, {
        financial_status: "partially_refunded",
        total_price: "61.00",
        current_total_price: "55.50",
        total_tax: "1.00",
        line_items: [BEANS],
        shipping_lines: [{ id: 4, price: "10.00", tax_lines: [{ price: "1.00" }] }],
        refunds: [
          on(APRIL, money(5.5), {
            refund_shipping_lines: [
              { shipping_line_id: 4, subtotal_amount_set: { shop_money: { amount: "5.00" } } },
            ],
          }),
        ],
      }),
    ],
    months: ["2026-03 1 6100 0 0 100", "2026-04 0 0 550 0 -50"],
  },
  {
    name: "a return that only the current total and tax show",
    files: [
      shopify(MARCH, {
        ...MIXED,
        financial_status: "paid",
        current_total_price: "160.00",
        refunds: undefined,
      }),
      shopify(APRIL, { ...MIXED, current_total_tax: "0.00", refunds: undefined }),
    ],
    months: ["2026-03 1 16000 0 0 1000", "2026-04 0 0 11000 0 -1000"],
  },
  {
    name: "a return in GraphQL",
    files: [
      graphQl({
        netPaymentSet: shopMoney(50),
        totalReceivedSet: shopMoney(160),
        refunds: [
          {
            createdAt: APRIL,
            totalRefundedSet: shopMoney(110),
            refundLineItems: { nodes: [{ subtotalSet: shopMoney(100), totalTaxSet: shopMoney(10) }] },
          },
        ],
      }),
    ],
    months: ["2026-03 1 16000 0 0 1000", "2026-04 0 0 11000 0 -1000"],
  },
  {
    name: "a refund beside only the current total",
    files: [
      graphQl({
        totalPriceSet: undefined,
        currentTotalPriceSet: shopMoney(50),
        totalRefundedSet: shopMoney(30),
      }),
    ],
    months: [],
    quarantined: ["unclear_order"],
  },
];

const exported = (at: string, ...rows: string[]): [string, string] => [
  table(
    "Name,Created at,Currency,Financial Status,Total,Taxes,Refunded Amount,Outstanding Balance,Cancelled at",
    ...rows.map((row) => `#1,2026-03-20 10:00:00 +0000,${row.startsWith(",") ? "" : "AUD"},${row}`),
  ),
  at,
];
const CANCELLED_AT = "2026-04-03 10:00:00 +0000";

const SHOPIFY_CSV: Life[] = [
  {
    name: "paid, then cancelled and refunded, on two lines",
    files: [exported(MAY, `refunded,110.00,10.00,110.00,0.00,${CANCELLED_AT}`, `,,,,,${CANCELLED_AT}`)],
    months: ["2026-03 1 11000 0 0 1000", "2026-04 0 0 11000 0 -1000"],
  },
  {
    name: "partly refunded in March, and cancelled in April",
    files: [
      exported(MARCH, "partially_refunded,110.00,10.00,22.00,0.00,"),
      exported(MAY, `refunded,110.00,10.00,110.00,0.00,${CANCELLED_AT}`),
    ],
    months: ["2026-03 1 11000 2200 0 800", "2026-04 0 0 8800 0 -800"],
  },
  {
    name: "cancelled in April, and shown as paid back only in May",
    files: [
      exported("2026-04-20T00:00:00Z", `paid,110.00,10.00,0.00,-110.00,${CANCELLED_AT}`),
      exported(MAY, `refunded,110.00,10.00,110.00,0.00,${CANCELLED_AT}`),
    ],
    months: ["2026-03 1 11000 0 0 1000", "2026-05 0 0 11000 0 -1000"],
  },
  {
    name: "exchanged for a dearer item in April",
    files: [
      exported(MARCH, "paid,110.00,10.00,0.00,0.00,"),
      exported(APRIL, "paid,385.00,35.00,0.00,110.00,"),
    ],
    months: ["2026-03 1 11000 0 0 1000", "2026-04 0 16500 0 0 1500"],
  },
  {
    name: "swapped and then refunded, as a spreadsheet writes numbers",
    files: [exported(MAY, 'refunded,"2,200.00",200,"1,100.00","1,100.00",')],
    months: ["2026-03 1 110000 110000 0 0"],
  },
  {
    name: "a deposit, with the rest still due",
    files: [exported(MAY, "partially_paid,110.00,10.00,0.00,77.00,")],
    months: ["2026-03 1 11000 0 0 1000"],
  },
  {
    name: "cancelled with its deposit kept",
    files: [exported(MAY, `partially_paid,110.00,10.00,0.00,77.00,${CANCELLED_AT}`)],
    months: ["2026-03 1 3300 0 0 300"],
  },
  {
    name: "a deposit in March, cancelled in April and shown so in May",
    files: [
      exported(MARCH, "partially_paid,110.00,10.00,0.00,77.00,"),
      exported(MAY, `partially_paid,110.00,10.00,0.00,77.00,${CANCELLED_AT}`),
    ],
    months: ["2026-03 1 11000 0 0 1000", "2026-04 0 0 7700 0 -700"],
  },
  {
    name: "a hold that was voided",
    files: [exported(MAY, `voided,110.00,10.00,0.00,0.00,${CANCELLED_AT}`)],
    months: [],
  },
];

const woo = (modified: string, more: object) =>
  json({
    id: 1,
    status: "processing",
    currency: "AUD",
    date_created_gmt: MARCH.slice(0, -1),
    date_paid_gmt: MARCH.slice(0, -1),
    date_modified_gmt: modified.slice(0, -1),
    total: "110.00",
    total_tax: "10.00",
    refunds: [],
    ...more,
  });

const WOOCOMMERCE: Life[] = [
  {
    name: "on hold in March, paid in April and partly refunded in May",
    files: [
      woo(MARCH, { status: "on-hold", date_paid_gmt: null }),
      woo(APRIL, { date_paid_gmt: APRIL.slice(0, -1) }),
      woo(MAY, { date_paid_gmt: APRIL.slice(0, -1), refunds: [{ total: "-22.00" }] }),
    ],
    months: ["2026-04 1 11000 0 0 1000", "2026-05 0 0 2200 0 -200"],
  },
  {
    name: "paid, then cancelled with a part paid back",
    files: [woo(APRIL, { status: "cancelled", refunds: [{ total: "-88.00" }] })],
    months: ["2026-03 1 11000 0 0 1000", "2026-04 0 0 8800 0 -800"],
  },
  {
    name: "cancelled before it was paid",
    files: [woo(APRIL, { status: "cancelled", date_paid_gmt: null })],
    months: [],
  },
];

const charge = (at: string, type: string, more: object = {}) =>
  json({
    id: `evt_${unix(at)}`,
    type,
    created: unix(at),
    data: {
      object: {
        id: "ch_1",
        object: "charge",
        created: unix(MARCH),
        status: "succeeded",
        currency: "aud",
        captured: true,
        amount: 4000,
        ...more,
      },
    },
  });

const STRIPE_EVENTS: Life[] = [
  {
    name: "refunded in two months, with no event of the sale",
    files: [
      charge(APRIL, "charge.refunded", { amount_refunded: 1500 }),
      charge(MAY, "charge.refunded", { amount_refunded: 4000, refunded: true }),
    ],
    months: ["2026-03 1 4000 0 0 null", "2026-04 0 0 1500 0 null", "2026-05 0 0 2500 0 null"],
  },
  {
    name: "a hold that was released",
    files: [
      charge(MARCH, "charge.succeeded", { captured: false }),
      charge(APRIL, "charge.refunded", { captured: false, refunded: true, amount_refunded: 4000 }),
    ],
    months: [],
  },
];

const payments = (at: string, row: string): [string, string] => [
  table(
    "id,Created date (UTC),Currency,Amount,Amount Refunded,Refunded date (UTC),Captured,Status",
    `ch_1,2026-03-20 10:00,aud,40.00,${row}`,
  ),
  at,
];

const STRIPE_CSV: Life[] = [
  {
    name: "a refund with only a date, later on the day of an earlier export",
    files: [payments(APRIL, "0.00,,true,Paid"), payments(MAY, "15.00,2026-04-03,true,Paid")],
    months: ["2026-03 1 4000 0 0 null", "2026-04 0 0 1500 0 null"],
  },
  {
    name: "two refunds, each first shown a month later",
    files: [
      payments("2026-05-01T00:00:00Z", "15.00,2026-04-03 10:00,true,Paid"),
      payments("2026-06-01T00:00:00Z", "40.00,2026-05-05 10:00,true,Refunded"),
    ],
    months: ["2026-03 1 4000 0 0 null", "2026-04 0 0 1500 0 null", "2026-05 0 0 2500 0 null"],
  },
  {
    name: "a hold that was released",
    files: [payments(MAY, "40.00,2026-04-03 10:00,false,Refunded")],
    months: [],
  },
];

const square = (updated_at: string, more: object = {}) =>
  json({
    id: "p",
    created_at: MARCH,
    updated_at,
    status: "COMPLETED",
    amount_money: { amount: 4000 },
    total_money: { amount: 4000, currency: "AUD" },
    ...more,
  });

const etsy = (row: string) =>
  table(
    "Sale Date,Order ID,Order Total,Order Net,Currency,Sales Tax,Status,Adjusted Order Total",
    `03/20/26,1,110.00,100.00,${row}`,
  );

const amazon = (LastUpdateDate: string, OrderStatus: string) =>
  json({
    AmazonOrderId: "1",
    PurchaseDate: MARCH,
    LastUpdateDate,
    OrderStatus,
    OrderTotal: { Amount: "40.00", CurrencyCode: "USD" },
  });

const flat = (at: string, status: string) =>
  table(
    "amazon-order-id,purchase-date,last-updated-date,order-status,currency,item-price,item-tax",
    `1,${MARCH},${at},${status},USD,100.00,7.00`,
  ).replaceAll(",", "\t");

export const LIVES: Record<string, Life[]> = {
  "shopify-csv": SHOPIFY_CSV,
  "shopify-json": SHOPIFY_JSON,
  "shopify-payments": [
    {
      name: "pending, paid out, refunded in part and then disputed",
      files: [
        ["2026-03-20 10:00:00 +0000,charge,#1,pending,2026-03-23,110.00,3.00,107.00,AUD"],
        [
          "2026-03-20 10:00:00 +0000,charge,#1,paid,2026-03-24,110.00,3.00,107.00,AUD",
          "2026-04-03 10:00:00 +0000,refund,#1,paid,2026-04-07,-30.00,0.00,-30.00,AUD",
          "2026-05-05 10:00:00 +0000,chargeback,#1,paid,2026-05-07,-80.00,25.00,-105.00,AUD",
        ],
      ].map((rows) =>
        table("Transaction Date,Type,Order,Payout Status,Payout Date,Amount,Fee,Net,Currency", ...rows),
      ),
      months: ["2026-03 1 11000 0 0 null", "2026-04 0 0 3000 0 null"],
    },
  ],
  "woocommerce-json": WOOCOMMERCE,
  "square-payments": [
    {
      name: "refunded in April",
      files: [square(MARCH), square(APRIL, { refunded_money: { amount: 4000 } })],
      months: ["2026-03 1 4000 0 0 null", "2026-04 0 0 4000 0 null"],
    },
    {
      name: "approved and then voided",
      files: [square(MARCH, { status: "APPROVED" }), square(APRIL, { status: "CANCELED" })],
      months: [],
    },
  ],
  "square-csv": [
    {
      name: "a sale, its refund in April, and a voided one",
      files: [
        table(
          "Date,Time,Total Collected,Tax,Transaction ID,Event Type,Transaction Status",
          "2026-03-20,10:00:00,$110.00,$10.00,T1,Payment,Complete",
          "2026-03-20,11:00:00,$22.00,$2.00,T2,Payment,Voided",
          "2026-04-03,10:00:00,-$55.00,-$5.00,T1,Refund,Complete",
        ),
      ],
      months: ["2026-03 1 11000 0 0 1000", "2026-04 0 0 5500 0 -500"],
    },
  ],
  "stripe-events": STRIPE_EVENTS,
  "stripe-csv": STRIPE_CSV,
  "stripe-balance": [
    {
      name: "in the history and in a report, with its refund",
      files: [
        table(
          "id,Type,Source,Amount,Fee,Net,Currency,Created (UTC)",
          "txn_1,payment,py_1,110.00,3.00,107.00,aud,2026-03-20 10:00",
        ),
        table(
          "balance_transaction_id,created_utc,currency,gross,fee,net,reporting_category",
          "txn_1,2026-03-20 10:00:41,aud,110.00,3.00,107.00,charge",
          "txn_2,2026-04-03 10:00:07,aud,-30.00,0.00,-30.00,refund",
        ),
      ],
      months: ["2026-03 1 11000 0 0 null", "2026-04 0 0 3000 0 null"],
    },
  ],
  "amazon-orders": [
    {
      name: "shipped in April",
      files: [amazon(MARCH, "Pending"), amazon(APRIL, "Shipped")],
      months: ["2026-03 1 4000 0 0 null"],
    },
    {
      name: "cancelled before Amazon charged for it",
      files: [amazon(MARCH, "Unshipped"), amazon(APRIL, "Canceled")],
      months: [],
    },
  ],
  "amazon-report": [
    {
      name: "shipped in April",
      files: [flat(MARCH, "Pending"), flat(APRIL, "Shipped")],
      months: ["2026-03 1 10000 0 0 0"],
    },
    {
      name: "cancelled before Amazon charged for it",
      files: [flat(MARCH, "Unshipped"), flat(APRIL, "Cancelled")],
      months: [],
    },
  ],
  "amazon-settlement": [
    {
      name: "refunded in the next settlement",
      files: [
        settlement("1", "03-17", ["03-03|Order|111-1|ItemPrice|Principal|100.00"]),
        settlement("2", "04-17", ["04-03|Refund|111-1|ItemPrice|Principal|-20.00"]),
      ],
      months: ["2026-03 1 10000 0 0 0", "2026-04 0 0 2000 0 0"],
    },
  ],
  "paypal-activity": [
    {
      name: "pending, and then completed",
      files: [
        activity(["03/13|Website Payment|A|100.00||Pending"]),
        activity(["03/13|Website Payment|A|100.00"]),
      ],
      months: ["2026-03 1 10000 0 0 null"],
    },
  ],
  "etsy-csv": [
    {
      name: "paid and then cancelled",
      files: [etsy("USD,10.00,,0.00"), etsy("USD,10.00,Canceled,0.00")],
      months: ["2026-03 1 11000 11000 0 0"],
    },
    { name: "partly refunded", files: [etsy("USD,10.00,,88.00")], months: ["2026-03 1 11000 2200 0 800"] },
    {
      name: "prices that include a tax which is not stated",
      files: [etsy("AUD,0,,0.00")],
      months: ["2026-03 1 11000 0 0 null"],
    },
  ],
};
