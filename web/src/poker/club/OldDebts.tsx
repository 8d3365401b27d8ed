import { History } from "lucide-react";
import type { Schema } from "../../net/types";
import { Button, counted } from "../../ui";
import { Problem } from "../forms";
import { money, useNight } from "../night";
import { useGameClub, useMovedOn } from "./useGameClub";
import "./club.css";

type Debt = { payer: number; payee: number; amount: number; text: string };

const bare = (debts: Debt[]) => debts.map(({ payer, payee, amount }) => ({ payer, payee, amount }));

/** A club's debts among tonight's players: on offer to the host, or in the payments already. */
export function OldDebts({ settlement }: { settlement: Schema<"Settlement"> }) {
  const { view, send } = useNight();
  const club = useGameClub();
  const hasMovedOn = useMovedOn();
  const offered = club?.to_net ?? [];
  const netted = settlement.old_debts;
  const listed = netted.length > 0 ? netted : offered;
  if (listed.length === 0) return null;
  const total = listed.reduce((sum, { amount }) => sum + amount, 0);
  const what = `${counted(listed.length, "old debt")}, ${money(total, settlement.currency)}`;
  const differs =
    offered.length > 0 && JSON.stringify(bare(offered)) !== JSON.stringify(bare(netted));
  const tooMuch =
    club?.netted_too_much &&
    settlement.payments.some((each) => each.entry === null && !hasMovedOn(each));
  return (
    <div className="poker-old-debts">
      <h4>
        <History size={18} aria-hidden /> {netted.length > 0 ? `Included: ${what}` : what}
      </h4>
      <ul aria-label="Old debts">
        {listed.map(({ payer, payee, text }) => (
          <li key={`${payer} ${payee}`}>{text}</li>
        ))}
      </ul>
      <Problem>
        {tooMuch && "Some of this has been paid since, so the payments are out of date."}
      </Problem>
      {view.may_manage && !view.room.successor && (
        <div className="row">
          {(differs || (tooMuch && club.role)) && (
            <Button onClick={() => send({ type: "net_debts", debts: bare(offered) })}>
              {netted.length > 0 ? "Bring them up to date" : "Net into tonight's payments"}
            </Button>
          )}
          {netted.length > 0 && (
            <Button size="small" onClick={() => send({ type: "net_debts", debts: [] })}>
              Keep them apart
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
