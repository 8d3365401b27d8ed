import { useClaimable } from "../../room";
import { Button } from "../../ui";
import { useOpenDialog } from "../dialogs";
import { ledgerLine, money, useNight } from "../night";
import { Terms } from "./BetweenHands";

const sameName = (one: string, other = "") =>
  one.localeCompare(other, undefined, { sensitivity: "base" }) === 0;

export function Unseated() {
  const { view, started, send } = useNight();
  const open = useOpenDialog();
  const claimable = useClaimable();
  const { you, members, identities } = view.room;
  const myName = members.find(({ id }) => id === you)?.name;
  // Someone on a new phone, or whom the host has already seated, must not buy in twice.
  const [namesake, ...others] = claimable.filter(({ name }) => sameName(name, myName));
  const formerly = identities.find(({ member }) => member === you)?.player;
  const line = ledgerLine(view, formerly);
  const claim = () =>
    namesake && others.length === 0
      ? send({ type: "claim", player: namesake.player })
      : open({ kind: "claim" });
  const sit = { disabledReason: view.why_not_sit, onClick: () => open({ kind: "sit" }) };
  return (
    <>
      <Terms />
      {namesake && (
        <p className="poker-waiting">
          <span>
            <bdi>{namesake.name}</bdi> is already in this game. Is that you?
          </span>
        </p>
      )}
      {line && !view.tournament && (
        <p className="poker-waiting">
          Your result is {money(line.result, view.currency, true)}. Who pays whom is in the ledger.
        </p>
      )}
      <div className="poker-actions">
        {namesake && <Button {...sit}>No, I'm new</Button>}
        {claimable.length > 0 && (
          <Button variant={namesake ? "primary" : "secondary"} onClick={claim}>
            I'm already in
          </Button>
        )}
        {!namesake && (
          <Button variant="primary" {...sit}>
            {started ? "Join the game" : "Take a seat"}
          </Button>
        )}
      </div>
    </>
  );
}
