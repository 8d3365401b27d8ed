import type { Schema } from "../../net/types";
import { ChipStack, CountUp } from "../../ui";
import { chipUnit, type NightView, showOnTable, useNight } from "../night";

const ROOM_FOR_CHIPS = "$99.75".length;
const FEW_POTS = 4;
const BOARD = [1, 2, 3, 4, 5];
const CARDS_OUT: Partial<Record<NightView["phase"], number>> = {
  flop: 3,
  turn: 4,
  river: 5,
  showdown: 5,
};

interface Props {
  phase: NightView["phase"];
  stage: string;
  pot: number;
  pots?: Schema<"Pot">[];
}

/** The stage, how many cards should be on the real board, and the pot. */
export function Middle({ phase, stage, pot, pots = [] }: Props) {
  const { view } = useNight();
  const divided = pots.length > 1 || undefined;
  return (
    <>
      <p className="poker-stage">{stage}</p>
      <div className="poker-board" aria-hidden data-small={divided}>
        {BOARD.map((card) => (
          <i key={card} data-out={card <= (CARDS_OUT[phase] ?? 0) || undefined} />
        ))}
      </div>
      <p className="poker-pot" data-empty={pot === 0 || undefined} data-divided={divided}>
        {showOnTable(view, pot).length <= ROOM_FOR_CHIPS && (
          <ChipStack amount={pot} unit={chipUnit(view)} />
        )}
        <span className="poker-pot-word">Pot </span>
        <CountUp value={pot} ms={350} format={(chips) => showOnTable(view, chips)} />
      </p>
      {divided && (
        <ul
          className="poker-side-pots"
          aria-label="Pots"
          data-many={pots.length > FEW_POTS || undefined}
        >
          {pots.map(({ label, amount }) => (
            <li key={label}>
              {label}: <b>{showOnTable(view, amount)}</b>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
