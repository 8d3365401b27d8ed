import { Button, useShortcuts } from "../../ui";
import { type NightCommand, useNight } from "../night";

interface Props {
  /** What "Pay" would send. */
  award: Extract<NightCommand, { type: "award" | "award_pots" }>;
  /** By seat, what that would pay. */
  takings: Map<number, number>;
  busy: boolean;
  disabledReason: string | false;
}

/** Pays and starts the next hand, as one step. It waits for anyone who is left with no chips. */
export function PayAndDeal({ award, takings, busy, disabledReason }: Props) {
  const { view, send } = useNight();
  // At dealer's choice there is a game to choose first.
  const offered = view.mix_kind !== "dealers_choice";
  const busts = view.seats.some(({ seat, status }) => status === "all_in" && !takings.get(seat));
  const pay = () => send({ ...award, deal: !busts });
  useShortcuts({ n: offered && !busy && !disabledReason && pay });
  if (!offered) return null;
  return (
    <Button
      className="poker-stay poker-pay-and-deal"
      shortcut="N"
      onClick={pay}
      {...{ busy, disabledReason }}
    >
      Pay &amp; deal
    </Button>
  );
}
