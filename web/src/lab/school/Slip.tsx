import type { ReactNode } from "react";
import { Matchup } from "../review/Matchup";

interface SlipProps {
  title: string;
  hand: readonly string[];
  dealer: readonly string[];
  cost?: string;
  children: ReactNode;
}

/** One error in a test, as an item of a list of class `review-mistakes`. */
export function Slip({ title, hand, dealer, cost, children }: SlipProps) {
  return (
    <li>
      {hand.length + dealer.length > 0 && (
        <Matchup hands={hand.length ? [hand] : [dealer]} dealer={hand.length ? dealer : []} />
      )}
      <h3>{title}</h3>
      {cost && <b className="amount bad">{cost}</b>}
      <div>
        <p>{children}</p>
      </div>
    </li>
  );
}
