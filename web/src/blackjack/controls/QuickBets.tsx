import { Repeat2 } from "lucide-react";
import { Button, formatMoney, IconButton, useShortcuts } from "../../ui";

interface QuickBetsProps {
  bet: number;
  /** What this box bet when it was last dealt to. */
  last: number | null;
  /** In words, where there is room for them. */
  spelt: boolean;
  onDouble: () => void;
  onRepeat: (amount: number) => void;
}

export function QuickBets({ bet, last, spelt, onDouble, onRepeat }: QuickBetsProps) {
  const unrepeatable =
    last === null
      ? "This seat has not been dealt to yet."
      : last === bet && `${formatMoney(last)} is what you bet before.`;
  const repeat = () => last !== null && onRepeat(last);
  useShortcuts({ x: onDouble, b: !unrepeatable && repeat });
  const same = { icon: Repeat2, disabledReason: unrepeatable, onClick: repeat };
  return (
    <div className="bj-quick-bets">
      <Button variant="ghost" className="bj-twice" title="Twice the bet" onClick={onDouble}>
        ×2
      </Button>
      {spelt ? (
        <Button variant="ghost" {...same}>
          Same as before
        </Button>
      ) : (
        <IconButton label="Same as before" {...same} />
      )}
    </div>
  );
}
