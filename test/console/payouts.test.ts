import { expect, test } from "vitest";
import { cellsOf, consoleWithoutWorker, expectText, openPage, press, visit } from "./harness.ts";
import { loadPayoutFiles } from "./payout-files.ts";

test("the overview leads to a payout that never arrived, which an operator ties, unties and accepts", async () => {
  const { db, url } = await consoleWithoutWorker();
  const served = async (path: string) => (await (await fetch(url + path)).text()).replace(/<!-- -->/g, "");
  expect(await served("/payouts")).toContain("Nothing here yet");
  await loadPayoutFiles(db);
  const page = await openPage(url);
  const bank = page.getByRole("region", { name: "At the bank" });
  async function decide(button: string, verb: string) {
    await press(page, button);
    await page.getByRole("dialog").getByRole("textbox").fill("asked the bank");
    await press(page, verb);
  }

  await visit(page, "/");
  await page.getByRole("link", { name: "1 payout from pay did not reach the bank" }).click();
  expect(await cellsOf(page, "From gross to deposit")).toEqual([
    ["Sales", "1", "A$100.00"],
    ["Fees", "1", "-A$32.00"],
    ["Payout", "", "A$68.00"],
  ]);
  expect(await cellsOf(page, "Free bank lines near it")).toEqual([
    ["short", "Thu 2026-03-05", "bank", "A$66.50", "-A$1.50", "Tie"],
  ]);
  await decide("Tie", "Tie them");
  await expectText(bank, /Line short Its amount A\$66.50 Difference -A\$1.50 Tied by .*asked the bank/);
  expect(await served("/orders/order?source=bank&id=short")).toMatch(/<h1>Bank line .*po_2.*tied by hand/);
  await decide("Untie", "Untie them");
  await decide("Accept", "Accept it");
  await expectText(bank, /Reopen.*Accepted by .*asked the bank/);

  await visit(page, "/payouts?to=2026-03-05");
  await expectText(
    page.getByRole("navigation", { name: "States" }),
    "all 2 never arrived 0 expected 0 banked 1 accepted 1",
  );
  expect((await cellsOf(page, "Payouts, newest first")).map(([id]) => id)).toEqual(["po_2", "po_1"]);
  expect((await cellsOf(page, "Still owed"))[0]?.slice(0, 3)).toEqual(["pay", "Card", "A$19.60"]);
  expect(await served("/orders/order?source=pay&id=c")).toMatch(/<h1>Fee .*It is no order.*po_2.*Postings/);
});
