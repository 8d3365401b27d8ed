import { expect, test } from "vitest";
import { readCards } from "./stackedCards";

test("cards are read as people write them", () => {
  expect(readCards(" ks, 10h;7♦  8 8 ")).toEqual({ cards: ["KS", "TH", "7D", "8S", "8H"] });
});

test.each(["11", "1", "KX", "K5"])("%s is refused by name", (word) => {
  expect(readCards(`A ${word}`)).toEqual({ problem: expect.stringContaining(`“${word}”`) });
});
