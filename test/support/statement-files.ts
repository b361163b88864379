// Made-up statements of Amazon and PayPal. Their totals and balances are worked out from their rows.

const sum = (amounts: string[]) =>
  (amounts.reduce((cents, amount) => cents + Math.round(Number(amount) * 100), 0) / 100).toFixed(2);

const FIRST = "settlement-id settlement-start-date settlement-end-date deposit-date total-amount currency";
const SHARED = `${FIRST} transaction-type order-id marketplace-name`;
const NEWER = `${SHARED} amount-type amount-description amount posted-date posted-date-time sku`;
const OLDER = `${SHARED} posted-date quantity-purchased price-type price-amount item-related-fee-type item-related-fee-amount promotion-type promotion-amount other-amount`;
const OLDER_PAIRS = {
  ItemPrice: "price",
  ItemWithheldTax: "price",
  ItemFees: "item-related-fee",
  Promotion: "promotion",
};

/** Each row is `MM-DD|transaction-type|order-id|amount-type|amount-description|amount`. Trailing tabs are left out, as Amazon may. */
export function settlement(
  id: string,
  paid: string,
  rows: string[],
  { isOlder = false, currency = "USD" } = {},
) {
  const time = (day) => (isOlder ? `2026-${day}T15:04:05+00:00` : `2026-${day} 15:04:05 UTC`);
  const split = rows.map((row) => row.split("|"));
  const records = split.flatMap(([day, type, order, group, name, amount]) => {
    const shared = { "transaction-type": type, "order-id": order, "marketplace-name": order && "Amazon.com" };
    if (!isOlder)
      return {
        ...shared,
        "amount-type": group,
        "amount-description": name,
        amount,
        "posted-date": `2026-${day}`,
        "posted-date-time": time(day),
      };
    const [pair, dated] = [OLDER_PAIRS[group], { ...shared, "posted-date": time(day) }];
    if (!pair) return { ...dated, "transaction-type": name, "other-amount": amount };
    const quantity = name === "Principal" ? [{ ...dated, "quantity-purchased": "1" }] : [];
    return [...quantity, { ...dated, [`${pair}-type`]: name, [`${pair}-amount`]: amount }];
  });
  const first = { "deposit-date": time(paid), "total-amount": sum(split.map((row) => row[5])), currency };
  const columns = (isOlder ? OLDER : NEWER).split(" ");
  const lines = [first, ...records].map((record) =>
    columns.map((name) => ({ "settlement-id": id, ...record })[name] ?? ""),
  );
  return [columns, ...lines].map((cells) => `${cells.join("\t").trimEnd()}\n`).join("");
}

const ACTIVITY =
  "Date,Time,TimeZone,Type,Status,Currency,Gross,Fee,Transaction ID,Invoice Number,Balance,Balance Impact,Sales Tax,Reference Txn ID";

/** Each row is `MM/DD|Type|Transaction ID|Gross|Fee|Status|Currency|Balance Impact|Sales Tax|Reference Txn ID`, of which the first four will do. */
export function activity(rows: string[], opening = "0") {
  const balances = {};
  const lines = rows.map((row) => {
    const [day, type, id, gross, fee, status, code, impact, tax = "", named = ""] = row.split("|");
    const currency = code || "USD";
    balances[currency] = sum([balances[currency] ?? opening, ...(impact ? [] : [gross, fee || "0"])]);
    const direction = impact || (gross.startsWith("-") ? "Debit" : "Credit");
    const cells = [
      `${day}/2026`,
      "18:30:15",
      "PST",
      type,
      status || "Completed",
      currency,
      gross,
      fee || "0.00",
    ];
    return [...cells, id, `#${id}`, balances[currency], direction, tax, named];
  });
  return [ACTIVITY.split(","), ...lines].map((cells) => `"${cells.join('","')}"\n`).join("");
}
