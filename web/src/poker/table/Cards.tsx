import type { Schema } from "../../net/types";
import type { NightView } from "../night";

type Phase = NightView["phase"];
export type Dealt = Pick<Schema<"GameView">, "has_blinds" | "board_cards">;

const HOLDEM: Dealt = { has_blinds: true, board_cards: 5 };
const FIVE = [1, 2, 3, 4, 5];
const SEVEN = [...FIVE, 6, 7];
const UPCARDS = [3, 4, 5, 6];
const CARDS_OUT: Partial<Record<Phase, number>> = {
  flop: 3,
  turn: 4,
  river: 5,
  third_street: 3,
  fourth_street: 4,
  fifth_street: 5,
  sixth_street: 6,
  seventh_street: 7,
  showdown: 7,
};

interface Props {
  phase: Phase;
  game?: Dealt;
  boards?: number;
  /** When it is run again: the cards that were out already, which every board shares. */
  shared?: number;
  small?: boolean;
}

/** What should be on the real table by now: each board, or in stud and draw one player's cards. */
export function Cards({ phase, game = HOLDEM, boards = 1, shared = 0, small }: Props) {
  const stud = !game.has_blinds;
  const drawing = !stud && !game.board_cards && phase !== "between_hands";
  const out = drawing ? FIVE.length : (CARDS_OUT[phase] ?? 0);
  return (
    <div
      className="poker-boards"
      aria-hidden
      data-divided={small}
      data-small={small || boards > 1 || undefined}
    >
      {FIVE.slice(0, boards).map((board) => (
        <div key={board} className="poker-board" data-hand={!game.board_cards || undefined}>
          {(stud ? SEVEN : FIVE).map((card) => (
            <i
              key={card}
              data-out={card <= out || undefined}
              data-up={(stud && UPCARDS.includes(card)) || undefined}
              data-shared={(board > 1 && card <= shared) || undefined}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
