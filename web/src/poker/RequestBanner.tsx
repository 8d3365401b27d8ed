import { Coins } from "lucide-react";
import { Banner, Button } from "../ui";
import { useNight } from "./night";

interface Props {
  /** For a host. */
  text: string;
  /** What the player who asked is waiting for: "your rebuy of $20". */
  awaited: string;
  /** How many other requests wait behind this one. */
  more: number;
  onAnswer: (approve: boolean) => void;
}

/** A player's request for chips, which a host answers and the player can withdraw. */
export function RequestBanner({ text, awaited, more, onAnswer }: Props) {
  if (!useNight().view.may_manage) {
    return (
      <Banner icon={Coins} text={`Waiting for the host to approve ${awaited}.`}>
        <Button onClick={() => onAnswer(false)}>Withdraw</Button>
      </Banner>
    );
  }
  return (
    <Banner icon={Coins} text={more > 0 ? `${text} (${more} more)` : text}>
      <Button onClick={() => onAnswer(false)}>Decline</Button>
      <Button variant="primary" onClick={() => onAnswer(true)}>
        Approve
      </Button>
    </Banner>
  );
}
