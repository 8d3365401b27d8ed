import { type NightView, nameAt } from "../../night";
import type { Shown } from "./useVerdict";

/** The cards tapped in under "Who wins?", by the number of their slot. */
export interface Entered {
  cards: (string | undefined)[];
  /** The hands that were left empty were mucked. */
  restMucked: boolean;
  /** In stud: the deck ran short, and the last card was turned up for everyone. */
  commonCard: boolean;
}

/** The slots of each board and of each hand. Boards that are run twice share their first few. */
export interface Slots {
  boards: number[][];
  hands: { seat: number; slots: number[] }[];
  count: number;
}

export function slotsFor({ playing, this_hand, pots }: NightView, commonCard: boolean): Slots {
  let count = 0;
  const take = (length: number) => Array.from({ length }, () => count++);
  const shared = take(this_hand && !this_hand.double_board ? this_hand.board_cards_out : 0);
  const rest = playing.board_cards + Number(commonCard) - shared.length;
  const boards = Array.from({ length: this_hand?.boards ?? 1 }, () => [...shared, ...take(rest)]);
  const each = playing.hole_cards - Number(commonCard);
  const hands = (pots[0]?.seats ?? []).map((seat) => ({ seat, slots: take(each) }));
  return { boards, hands, count };
}

/** Starts from what any screen has already shown. */
export function enteredFrom(view: NightView): Entered {
  const { shown } = view;
  const commonCard = shown?.board.length === 1;
  const { boards, hands, count } = slotsFor(view, commonCard);
  const cards: Entered["cards"] = Array.from({ length: count });
  const fill = (slots: number[], from?: string[]) => {
    for (const [index, slot] of slots.entries()) cards[slot] = from?.[index];
  };
  const shownBoards = shown ? [shown.board, ...shown.more_boards] : [];
  for (const [index, slots] of boards.entries()) fill(slots, shownBoards[index]);
  for (const { seat, slots } of hands) {
    fill(slots, shown?.hands.find((each) => each.seat === seat)?.cards);
  }
  return { cards, restMucked: !!shown, commonCard };
}

/** The same cards, when stud's last one turns out to be shared, or not to be. */
export function withCommonCard(view: NightView, entered: Entered, commonCard: boolean): Entered {
  const [before, after] = [slotsFor(view, entered.commonCard), slotsFor(view, commonCard)];
  const cards: Entered["cards"] = Array.from({ length: after.count });
  for (const [hand, { slots }] of after.hands.entries()) {
    for (const [index, slot] of slots.entries()) {
      cards[slot] = entered.cards[before.hands[hand]?.slots[index] ?? -1];
    }
  }
  return { cards, restMucked: false, commonCard };
}

/** What has been entered, as the server is asked it, and what it still lacks. */
export function readEntered(view: NightView, { boards, hands }: Slots, { cards }: Entered) {
  const filled = (slots: number[]) => slots.flatMap((slot) => cards[slot] ?? []);
  const all = hands.map(({ seat, slots }) => ({ seat, cards: filled(slots) }));
  const size = hands[0]?.slots.length;
  const whole = all.filter((hand) => hand.cards.length === size);
  const short = all.find((hand) => hand.cards.length > 0 && !whole.includes(hand));
  const unfinished = boards.findIndex((slots) => filled(slots).length < slots.length);
  const which = boards.length > 1 ? `board ${unfinished + 1}` : "the board";
  const wanted = size === 2 ? "a second card" : `${size} cards`;
  const missing =
    (unfinished >= 0 && `Tap in the cards of ${which}.`) ||
    (short && `${nameAt(view, short.seat)} needs ${wanted}.`) ||
    (whole.length < 2 && "Tap in at least two hands.");
  const [board = [], ...more_boards] = boards.map(filled);
  const question: Shown = { variant: view.playing.variant, board, more_boards, hands: whole };
  const unseen = all.flatMap((hand) => (hand.cards.length > 0 ? [] : [hand.seat]));
  return { question, missing, unseen };
}
