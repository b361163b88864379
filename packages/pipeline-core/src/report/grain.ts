// What a total is split by, and what it sums. The SQL for groups and movements is built from these two lists.

export const GROUP_KEYS = ["day", "channel", "currency"] as const;
export type Group = Record<(typeof GROUP_KEYS)[number], string>;

export interface Sums {
  orders: number;
  amount_cents: bigint;
}

export const MEASURES = ["orders", "amount_cents"] as const satisfies (keyof Sums)[];
export type Measure = (typeof MEASURES)[number];

/** Each measure under a longer name, such as `orders_before`. */
export type SumsAs<Suffix extends string> = { [Name in Measure as `${Name}_${Suffix}`]: Sums[Name] };
