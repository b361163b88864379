import { expect, test } from "vitest";
import { replaceMembers } from "../src/erasure/trial.ts";

/** Erases an order whose meaning is its items' prices, and the one note that is named `tip`. */
function erased(length: number) {
  const items = Array.from({ length }, (_, i) => ({ price: `${i}`, title: "Tea" }));
  const notes = Array.from({ length }, (_, i) => ({ name: i === length - 2 ? "tip" : "for", value: "5" }));
  const cells = [items, notes];
  const meaning = () =>
    JSON.stringify([
      Array.from(cells[0], (item) => item.price),
      Array.from(cells[1]).find((note) => note.name === "tip")?.value,
    ]);
  const before = meaning();
  let trials = 0;
  replaceMembers(cells, {
    standIn: () => "gone",
    isHarmless() {
      trials++;
      return meaning() === before;
    },
  });
  return { items, notes, trials };
}

test.each([3, 50, 1000])("of %i items, only what is needed stays", (length) => {
  const { items, notes } = erased(length);
  expect(items).toEqual(Array.from({ length }, (_, i) => ({ price: `${i}`, title: "gone" })));
  expect(notes.filter((note) => note !== "gone")).toEqual([{ name: "tip", value: "5" }]);
});

test("ten times the items take few more trials", () => {
  expect(erased(2000).trials).toBeLessThan(1.5 * erased(200).trials);
});
