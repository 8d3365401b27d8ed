import { api, dataOf } from "../../../net/http";
import type { Schema } from "../../../net/types";
import { useAnswer } from "../../../net/useAnswer";
import { showChips, useNight } from "../../night";
import { contestName, type Part, partName } from "../parts";

export type Shown = Schema<"ShowdownQuestion">;

/** One seat's hand on one board, high or low. */
export interface Holding extends Schema<"NamedHand"> {
  /** "Low", "Board 2", or empty where there is only one way to win. */
  contest: string;
  wins: boolean;
}

function holdingsOf(boards: Schema<"BoardVerdict">[], parts: Part[]): Holding[] {
  return boards.flatMap(({ hands, low_hands }, index) => {
    const board = boards.length > 1 ? index + 1 : null;
    // A low names itself: "8-6-4-2-A low".
    const contest = contestName({ board, half: null });
    const held = (low: boolean) => (hand: Schema<"NamedHand">) => ({
      ...hand,
      contest,
      wins: parts.some(
        (part) =>
          part.board === board && (part.half === "low") === low && part.winners.includes(hand.seat),
      ),
    });
    return [...hands.map(held(false)), ...(low_hands ?? []).map(held(true))];
  });
}

/** The hands named and ranked, and the pots that each would win. */
export function useVerdict(cards: Shown | null) {
  const { view, code, asMember } = useNight();
  const answer = useAnswer(cards && ["who wins", code, view.decision_version, cards], async () => {
    const first = await dataOf(api.POST("/api/analysis/showdown", { body: cards as Shown }));
    const judged = [first, ...(first.more_boards ?? [])];
    const boards = judged.map(({ ranking, low = [] }) => ({ ranking, low }));
    const body = boards.length > 1 ? { boards } : { ...boards[0] };
    const payout = await dataOf(api.POST("/api/rooms/{code}/holdem/payout", { ...asMember, body }));
    return { ...payout, seats: first.ranking.flat(), holdings: holdingsOf(judged, payout.pots) };
  });
  const verdict = answer.loading ? undefined : answer.value;
  const parts = verdict?.pots ?? [];

  function winnings(seat: number): string[] {
    return parts.flatMap((part) => {
      const share = part.shares.find((each) => each.seat === seat);
      if (!share) return [];
      const name = partName(part, view.pots.length > 1).toLowerCase();
      const chips = part.board || part.half ? `: ${showChips(view, share.chips)}` : "";
      return `${part.winners.length > 1 ? "Splits" : "Wins"} ${name}${chips}`;
    });
  }
  const holdings = (seat: number) => verdict?.holdings.filter((each) => each.seat === seat) ?? [];
  return { verdict, holdings, winnings, error: answer.error };
}

export const holdingName = ({ contest, name }: Holding) => (contest ? `${contest}: ${name}` : name);
