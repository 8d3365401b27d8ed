import { Button, useShortcuts } from "../../ui";
import { type NightCommand, useNight } from "../night";

interface Props {
  /** What "Pay" would send. */
  award: Extract<NightCommand, { type: "award" | "award_pots" }>;
  busy: boolean;
  disabledReason: string | false;
}

/** Pays and starts the next hand, as one step. */
export function PayAndDeal({ award, busy, disabledReason }: Props) {
  const { send } = useNight();
  const pay = () => send({ ...award, deal: true });
  useShortcuts({ n: !busy && !disabledReason && pay });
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
