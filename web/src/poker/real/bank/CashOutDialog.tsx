import { useState } from "react";
import { Button, Dialog, Segmented, TextField, useStored } from "../../../ui";
import type { Closable } from "../../dialogs";
import { ChipsField, Problem, useSubmit } from "../../forms";
import { Paint } from "../../money/Paint";
import { sayChips, showChips } from "../../night";
import { type Player, useRealNight } from "../players";

const WAYS = [
  { value: false, label: "A total" },
  { value: true, label: "Each colour" },
];

/** An empty field is none of that colour. */
const countIn = (text = "") => (/^\s*\d{0,6}\s*$/.test(text) ? Number(text) : Number.NaN);

export function CashOutDialog({ player, onClose }: Closable & { player: Player }) {
  const { view, real, host } = useRealNight();
  const [again] = useState(player.status === "cashed_out");
  const [likesColours, setLikesColours] = useStored("count-by-colour", false);
  const [total, setTotal] = useState<number | null>(null);
  const [typed, setTyped] = useState<Record<number, string>>({});
  const { submit, busy, error, setError } = useSubmit(onClose);
  const byColour = likesColours && real.chip_case.length > 0;
  const piles = real.chip_case.map((chip, row) => ({ ...chip, row, held: countIn(typed[row]) }));
  const worth = piles.reduce((sum, { value, held }) => sum + value * held, 0);
  const anyCounted = Object.values(typed).some((text) => text.trim());
  const chips = byColour ? (anyCounted && !Number.isNaN(worth) ? worth : null) : total;

  function cashOut() {
    if (chips === null) return setError("Enter what the chips come to, or 0 for none.");
    const counts = Object.fromEntries(piles.map(({ colour, held }) => [colour, held]));
    submit({ type: "cash_out", player: player.player, ...(byColour ? { counts } : { chips }) });
  }

  const action = (
    <Button type="submit" variant="primary" busy={busy}>
      {host ? "Cash out" : "Send the count"}
      {chips !== null && `: ${sayChips(view, chips)}`}
    </Button>
  );
  const title = host ? `${again ? "Recount" : "Cash out"} ${player.name}` : "Count your chips";
  return (
    <Dialog
      size="small"
      {...{ title, onClose }}
      unsaved={anyCounted || total !== null}
      onSubmit={cashOut}
      actions={action}
    >
      <p>
        In for {sayChips(view, player.bought)}
        {again && `, and counted at ${sayChips(view, player.cashed)}`}.
      </p>
      {real.chip_case.length > 0 && (
        <Segmented
          hideLabel
          label="Count"
          value={byColour}
          options={WAYS}
          onChange={setLikesColours}
        />
      )}
      {byColour ? (
        <div className="real-piles">
          {piles.map(({ colour, value, row, held }) => (
            <div key={colour}>
              <Paint colour={colour} />
              <TextField
                label={`${colour}, ${showChips(view, value)} each`}
                inputMode="numeric"
                placeholder="0"
                maxLength={8}
                error={Number.isNaN(held) && "Use a whole number."}
                value={typed[row] ?? ""}
                onChange={(text) => setTyped({ ...typed, [row]: text })}
              />
            </div>
          ))}
        </div>
      ) : (
        <ChipsField
          label="Total"
          hint={
            host &&
            real.chip_case.length === 0 &&
            "To count each colour, enter the chip case in the settings."
          }
          autoFocus
          value={total}
          onChange={setTotal}
        />
      )}
      <Problem>{error}</Problem>
    </Dialog>
  );
}
