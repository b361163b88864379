/** What a total is split by. */
export const GROUP_KEYS = ["day", "channel", "currency"] as const;
export type Group = Record<(typeof GROUP_KEYS)[number], string>;

export interface Sums {
  orders: number;
  amount_cents: bigint;
}

/** Each sum under a longer name, such as `orders_before`. */
export type SumsAs<Suffix extends string> = { [Name in keyof Sums as `${Name}_${Suffix}`]: Sums[Name] };
