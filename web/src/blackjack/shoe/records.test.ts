import { expect, test } from "vitest";
import type { Schema } from "../../net/types";
import type { TableView } from "../types";
import { receiptOf, SHOES_KEPT, type ShoeRecord, witness } from "./records";

const REVEALED = { number: 1 } as Schema<"RetiredShoe">;

function view({ shoe = 1, commitment = "first", from = 0, drawn = "", players = [1] }) {
  const cards = drawn.split(" ").map((card) => (card === "?" ? null : card));
  const spots = players.map((player) => ({ player }));
  return {
    code: "ABCDEF",
    me: { player: 1 },
    players: spots,
    shoe: { number: shoe, commitment, decks: 6, retired: null },
    round: drawn ? { shoe, first_position: from, drawn: cards, spots } : null,
  } as TableView;
}

function receiptAfter(...views: TableView[]) {
  const seeded = witness([], view({})).map((record) => ({ ...record, seed: "mine" }));
  return receiptOf(views.reduce(witness, seeded)[0] as ShoeRecord, REVEALED);
}

test("a server cannot change the commitment or a card once this browser has seen them", () => {
  const receipt = receiptAfter(
    view({ drawn: "KS ?" }),
    view({ commitment: "other", drawn: "2C 7H" }),
  );
  expect(receipt.commitment).toBe("first");
  expect(receipt.seen.map(({ card }) => card)).toEqual(["KS", "7H"]);
});

test("the seed counts only for someone who was dealt into the shoe's first round", () => {
  const dealtIn = receiptAfter(view({ drawn: "KS", players: [1, 1, 2] }));
  expect(dealtIn).toMatchObject({ own_seed: "mine", players: 2 });
  const late = receiptAfter(view({ drawn: "KS", players: [2] }), view({ from: 4, drawn: "9D" }));
  expect(late).toMatchObject({ own_seed: null, players: 1 });
});

test("rounds that were missed leave gaps", () => {
  const receipt = receiptAfter(view({ from: 9, drawn: "KS ? 4D" }));
  expect(receipt).toMatchObject({ own_seed: null, players: null });
  expect(receipt.seen.map(({ position }) => position)).toEqual([9, 11]);
});

test("only the latest shoes are kept", () => {
  const views = Array.from({ length: 200 }, (_, nth) => view({ shoe: nth + 1, drawn: "KS" }));
  const records = views.reduce(witness, []);
  expect(records).toHaveLength(SHOES_KEPT);
  expect(records[0]?.number).toBe(200);
});
