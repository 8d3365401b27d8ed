import type { ComponentProps, ReactNode } from "react";
import type { Schema } from "../../net/types";
import { ChipStack, CountUp } from "../../ui";
import { chipUnit, showOnTable, useNight } from "../night";
import { Cards } from "./Cards";

const ROOM_FOR_CHIPS = "$99.75".length;
const FEW_POTS = 4;

interface Props extends Omit<ComponentProps<typeof Cards>, "small"> {
  stage: string;
  /** Takes the stage's place. */
  title?: ReactNode;
  pot: number;
  pots?: Schema<"Pot">[];
}

/** The stage, how many cards should be on the real board, and the pot. */
export function Middle({ stage, title, pot, pots = [], ...cards }: Props) {
  const { view } = useNight();
  const divided = pots.length > 1 || undefined;
  return (
    <>
      {title || <p className="poker-stage">{stage}</p>}
      <Cards {...cards} small={divided} />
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
