import { useEffect, useState } from "react";
import { Button, Dialog } from "../../../ui";
import type { Closable } from "../../dialogs";
import { Problem, useSubmit } from "../../forms";
import { showChips } from "../../night";
import { useRealNight } from "../players";
import { Picker } from "../Row";
import { useDifference } from "./Bank";
import { CashOutDialog } from "./CashOutDialog";

/** The count is over or short: count again, or share the difference in one of three ways. */
export function CountDialog({ onClose }: Closable) {
  const { view, real, players, find } = useRealNight();
  const difference = useDifference();
  const [step, setStep] = useState<"choose" | "recount" | "onto">("choose");
  const [recounting, setRecounting] = useState<number | null>(null);
  const { submit, busy, error } = useSubmit(onClose);
  useEffect(() => {
    if (!difference) onClose();
  });
  if (!difference) return null;

  const counted = players.filter(({ status }) => status === "cashed_out");
  const recounted = find(recounting);
  const share = (method: "stacks" | "winners" | "player" | null, player?: number) =>
    submit({ type: "share_difference", method, player });
  const way = (label: string, hint: string, onClick: () => void) => (
    <Button className="real-way" busy={busy} onClick={onClick}>
      {label} <small>{hint}</small>
    </Button>
  );
  const back = step !== "choose" && <Button onClick={() => setStep("choose")}>Back</Button>;
  return (
    <Dialog title={`The count is ${difference}`} actions={back} onClose={onClose}>
      {step === "choose" && (
        <div className="real-ways">
          {way("Recount", "Go through the stacks again.", () => setStep("recount"))}
          {way("Share it by stacks", "A larger stack takes more of it.", () => share("stacks"))}
          {way("Share it among the winners", "A larger win takes more of it.", () =>
            share("winners"),
          )}
          {way("Put it on one person", "The host, say, or the banker.", () => setStep("onto"))}
          {real.count?.sharing &&
            way("Stop sharing it", "The counts stand as entered.", () => share(null))}
        </div>
      )}
      {step === "onto" && (
        <>
          <p>Who takes the difference?</p>
          <Picker players={counted} busy={busy} onPick={(player) => share("player", player)} />
        </>
      )}
      {step === "recount" && (
        <>
          <p>
            Tap a stack to count it again.{(real.count?.off_by ?? 0) > 0 && " Was a rebuy missed?"}
          </p>
          <ul className="poker-list">
            {counted.map(({ player, name, bought, cashed }) => (
              <li key={player}>
                <button type="button" className="poker-line" onClick={() => setRecounting(player)}>
                  <span className="poker-grow">
                    <bdi>{name}</bdi>
                    <small>In for {showChips(view, bought)}</small>
                  </span>
                  <span className="amount">{showChips(view, cashed)}</span>
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
      <Problem>{error}</Problem>
      {recounted && <CashOutDialog player={recounted} onClose={() => setRecounting(null)} />}
    </Dialog>
  );
}
