import { expect, test } from "vitest";
import { Finder, hashValues } from "../src/erasure/finder.ts";

const VALUES = ["Ann@Example.com", "+61 412 345 678", "Zoë O'Brien", "山田太郎", "Οδυσσέας"];
const finder = new Finder("key", hashValues("key", VALUES));

test.each([
  ["1,ANN@EXAMPLE.COM,2", true],
  ["Ask ann@example.com.", true],
  ['{"to":"Dear\\nann\\u0040example.com"}', true],
  ["/thanks?email=ann%40example.com&x=1", true],
  ["<t>Zo&#235; O&apos;Brien</t>", true],
  ["ZOE\u0308\u00a0O’BRIEN", true],
  ["tel:+61 412 345 678", true],
  ["お客様は山田太郎様です", true],
  ["ΟΔΥΣΣΈΑΣ", true],
  ["/thanks?name=Zo%C3%AB+O%27Brien&x=1", true],
  ["/thanks?name=Zo%EB+O%27Brien", true],
  ["tel=%2B61+412+345+678", true],
  ["Zoë  O'Brien", true],
  ["Zoë\r\nO'Brien", true],
  ["?next=%2Fthanks%3Femail%3Dann%2540example.com", true],
  ["Zo&amp;euml; O&amp;#39;Brien", true],
  ["Zo&euml;&nbsp;O&rsquo;Brien", true],
  [JSON.stringify({ meta: '{"name":"Zo\\u00eb O\\u0027Brien"}' }), true],
  [JSON.stringify(JSON.stringify(JSON.stringify("Dear\nann@example.com"))), true],
  ["9 High St_x000D_ann@example.com", true],
  ["\u202a+61\u00a0412\u00ad 345 678\u202c", true],
  ["mary+ann@example.com", false],
  ["mary%2Bann%40example.com", false],
  ["joann@example.com", false],
  ["mary.ann@example.com", false],
  ["ann@example.com.au", false],
  ["ann@example.community", false],
  ["+61 412 345 6789", false],
])("%s holds a value: %s", (text, holds) => {
  expect(finder.isIn(text)).toBe(holds);
});

test("a value is cut out of a name or a note, and other text is left as it is", () => {
  expect(finder.mask("İİ orders-Ann@example.com.csv, for zoë o'brien")).toBe(
    "İİ orders-[erased].csv, for [erased]",
  );
  expect(finder.mask("ann%40example.com")).toBe("[erased]");
  expect(finder.mask("ann@example.com, ann%2540example.com, Zo%C3%AB+O'Brien")).toBe(
    "[erased], [erased], [erased]",
  );
  expect(finder.mask("a+b  &amp; c")).toBe("a+b  &amp; c");
  expect(finder.mask("100%25 e\u0301")).toBe("100%25 e\u0301");
});

test("a message loses what it quotes of a row that holds a value", () => {
  expect(finder.maskMessage('It has "Ann Lee", "ann@example.com".', "none")).toBe(
    'It has "[erased]", "[erased]".',
  );
  expect(finder.maskMessage('"Total" reads "1,ann@exa…".', "cut")).toBe('"Total" reads "[erased]".');
});

test("the hashes are of no use without their key", () => {
  expect(new Finder("another", hashValues("key", VALUES)).isIn("ann@example.com")).toBe(false);
});

test("a value is found however it was spaced when it was typed", () => {
  expect(new Finder("key", hashValues("key", [" Ann \t Leeson\u200b"])).isIn("ann leeson")).toBe(true);
});

test.each(["ann@example.com Ann Lee", "Ann Lee <ann@example.com>", "ann@example.com,bob@example.com"])(
  "%s is refused, since it is several values",
  (value) => {
    expect(() => hashValues("key", [value])).toThrow("has an e-mail address and more");
  },
);
