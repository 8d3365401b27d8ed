import { Hand } from "lucide-react";
import type { Schema } from "../../../net/types";
import { Menu } from "../../../ui";
import { nameAt, showOnTable, useNight } from "../../night";
import { useRoomy } from "../../preferences";
import { Figure, MyStack } from "../MyStack";
import { SeveralTurns } from "./SeveralTurns";
import { useAhead } from "./useAhead";

/** A host who also plays has the others' buttons on show, so their own plans are in a menu. */
function MyHand({ labelled }: { labelled: boolean }) {
  const ahead = useAhead();
  if (!ahead) return null;
  const choices = [ahead.fold, ahead.stay];
  const plan = choices.find(({ chosen }) => chosen);
  return (
    <Menu
      label={plan ? `Me: ${plan.label.toLowerCase()}` : "My own hand"}
      icon={Hand}
      showLabel={labelled}
      variant={plan ? "primary" : "secondary"}
      className={labelled ? "button-small" : "button-icon"}
      items={choices.map(({ toggle, chosen, ...item }) => ({
        ...item,
        checked: chosen,
        onSelect: toggle,
      }))}
    />
  );
}

interface Props {
  turn: Schema<"HoldemTurn">;
  /** The player to act has a phone of their own. */
  standingIn: boolean;
}

/** The row above the amounts: whose turn it is, and for the host the ways to take several. */
export function TurnStatus({ turn, standingIn }: Props) {
  const { view, me } = useNight();
  const roomy = useRoomy();
  const mine = turn.seat === me?.seat;
  const inMenu = !roomy && (mine || standingIn);
  const several = view.may_manage && <SeveralTurns turn={turn} inMenu={inMenu} />;
  const myTurn = (
    <p className="poker-whose" data-mine>
      Your turn
    </p>
  );
  if (mine && !(several && roomy)) {
    return (
      <MyStack brief={!!several}>
        {myTurn}
        {several || <Figure label="To call">{showOnTable(view, turn.to_call)}</Figure>}
      </MyStack>
    );
  }
  return (
    <div className="poker-status">
      {mine ? (
        myTurn
      ) : (
        <p className="poker-whose">
          For <bdi>{nameAt(view, turn.seat)}</bdi>
        </p>
      )}
      <MyHand labelled={inMenu} />
      {several}
    </div>
  );
}
