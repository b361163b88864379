import { hash } from "node:crypto";

/** The same seed gives the same draws. */
export function randomFrom(seed: string) {
  let draws = 0;
  const below = (limit: number) => hash("sha1", `${seed} ${draws++}`, "buffer").readUInt32BE() % limit;
  const pick = <Item>(items: readonly Item[]) => items[below(items.length)] as Item;
  return { below, pick, oneIn: (times: number) => below(times) === 0 };
}

export type Random = ReturnType<typeof randomFrom>;
