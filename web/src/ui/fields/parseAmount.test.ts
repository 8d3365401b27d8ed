import { describe, expect, test } from "vitest";
import { formatChips, formatMoney } from "../format";
import { parseAmount, parseChips } from "./parseAmount";

describe("money", () => {
  test.each([
    ["20", 2000],
    ["$20", 2000],
    [" $ 20 ", 2000],
    ["20€", 2000],
    ["R$20", 2000],
    ["２０", 2000],
    ["20.", 2000],
    [".5", 50],
    ["20.5", 2050],
    ["20,50", 2050],
    ["20 , 50", 2050],
    ["19.99", 1999],
    ["1,000", 100000],
    ["1 000", 100000],
    ["1\u202f000", 100000],
    ["1’000", 100000],
    ["1,234.56", 123456],
    ["1.234,56", 123456],
    ["1.000.000", 100000000],
    ["1,00,000", 10000000],
    ["1.5k", 150000],
    ["1,5 K", 150000],
    ["2m", 200000000],
    ["0", 0],
  ])("%s is %i cents", (typed, amount) => {
    expect(parseAmount(typed, "cents")).toEqual({ kind: "amount", amount });
  });

  test.each([
    ["1.000", [100, 100000]],
    ["1.500", [150, 150000]],
    ["12.345", [1234500]],
    ["1,500k", [150000, 150000000]],
  ])("%s gets a question", (typed, choices) => {
    expect(parseAmount(typed, "cents")).toEqual({ kind: "ambiguous", choices });
  });

  test.each([
    ["-5", "negative"],
    ["$−5", "negative"],
    ["0.001", "two decimal"],
    ["1.2345", "two decimal"],
    ["99999999999999999999", "too large"],
    ["ten", "such as"],
    ["1e3", "such as"],
    ["1,2,3", "such as"],
    ["10 20", "such as"],
    ["1.2.3", "such as"],
    ["$", "such as"],
  ])("%s is refused: %s", (typed, reason) => {
    expect(parseAmount(typed, "cents")).toEqual({
      kind: "invalid",
      reason: expect.stringContaining(reason),
    });
  });
});

describe("chips", () => {
  test.each([
    ["500", 500],
    ["1,500", 1500],
    ["1.5k", 1500],
    ["200 chips", 200],
    ["20.00", 20],
  ])("%s is %i chips", (typed, amount) => {
    expect(parseAmount(typed, "chips")).toEqual({ kind: "amount", amount });
  });

  test("there is no half chip", () => {
    expect(parseAmount("20,50", "chips")).toEqual({ kind: "invalid", reason: "Use whole chips." });
  });
});

test("blank is not zero", () => {
  expect(parseAmount("  ", "cents")).toEqual({ kind: "empty" });
});

test("every amount reads back as it is shown", () => {
  for (let amount = 0; amount <= 1e12; amount = Math.floor(amount * 1.07) + 1) {
    expect(parseAmount(formatMoney(amount), "cents")).toEqual({ kind: "amount", amount });
    expect(parseAmount(formatChips(amount), "chips")).toEqual({ kind: "amount", amount });
  }
});

test.each([
  ["100", { kind: "amount", amount: 100 }],
  ["$2", { kind: "ambiguous", choices: [2, 100] }],
  ["2 dollars", { kind: "ambiguous", choices: [2, 100] }],
  ["€2,50", { kind: "ambiguous", choices: [125] }],
  ["0.50", { kind: "ambiguous", choices: [25] }],
  ["0,50", { kind: "ambiguous", choices: [25] }],
  ["20.00", { kind: "amount", amount: 20 }],
  ["1.5", { kind: "invalid", reason: "Use whole chips." }],
  ["$0", { kind: "amount", amount: 0 }],
])("where $20 buys 1,000 chips, %s is never guessed", (typed, expected) => {
  expect(parseChips(typed, { chips: 1000, cents: 2000 })).toEqual(expected);
});

test("every currency's amounts read back as they are printed", async () => {
  const { currencies } = await (await fetch(`${location.origin}/api/holdem/options`)).json();
  expect(currencies.length).toBeGreaterThan(100);
  // Nights opened by the first release keep the signs that it used.
  for (const { symbol, decimals } of [...currencies, { symbol: "kr ", decimals: 2 }]) {
    for (const amount of [2000, 123_450, 100_000_000]) {
      const printed = formatMoney(amount, { symbol, decimals, signed: amount === 2000 });
      const read = parseAmount(printed, decimals ? "cents" : "chips", { symbol });
      expect([printed, read]).toEqual([printed, { kind: "amount", amount }]);
    }
  }
});

test("a sign in letters may follow the number, and only the field's own is read", () => {
  expect(parseAmount("100 kr", "cents", { symbol: "kr " })).toEqual({
    kind: "amount",
    amount: 10_000,
  });
  expect(parseAmount("CHF 20", "cents", { symbol: "kr " }).kind).toBe("invalid");
  const francs = parseChips("CHF 2", { chips: 1000, cents: 2000 }, "CHF ");
  expect(francs).toEqual({ kind: "ambiguous", choices: [2, 100] });
});

test("a field of whole dollars suggests no cents", () => {
  const reason = "Type an amount, such as 20 or 150.";
  expect(parseAmount("ten", "cents", { whole: true })).toEqual({ kind: "invalid", reason });
});
