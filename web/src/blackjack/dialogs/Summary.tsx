import { Landmark } from "lucide-react";
import { Link } from "wouter";
import { Button, buttonClass, ChipStack, Dialog, formatMoney } from "../../ui";
import { useTable } from "../context";
import { playerOf } from "../selectors";
import { Winnings } from "../standings/Standings";

/** What someone leaves the table with. */
export function Summary({ onClose }: { onClose: () => void }) {
  const { view, open } = useTable();
  const player = playerOf(view, view.me?.player);
  if (!player || !view.me) return null;
  const { tally } = view.me;
  const { budget } = view.settings;
  const figures = {
    Rounds: tally.rounds,
    "Hands won": tally.won,
    "Hands pushed": tally.pushed,
    "Hands lost": tally.lost,
    Blackjacks: tally.blackjacks,
    "Best round": formatMoney(tally.best_round, { signed: true }),
  };
  const actions = (
    <>
      <Link href="/" className={buttonClass("ghost")}>
        Lobby
      </Link>
      <Link href="/review" className={buttonClass()}>
        Review my play
      </Link>
      <Button variant="primary" autoFocus onClick={onClose}>
        Continue
      </Button>
    </>
  );
  return (
    <Dialog title="Thanks for playing" onClose={onClose} actions={actions}>
      <div className="bj-cashout">
        <ChipStack amount={player.bankroll} unit="cents" />
        <p>
          You leave with <span className="amount">{formatMoney(player.bankroll)}</span>
        </p>
      </div>
      <dl className="bj-account">
        <div>
          <dt>Bought in{player.buy_ins > 1 && ` ${player.buy_ins} times`}</dt>
          <dd className="amount">{formatMoney(player.bought_in)}</dd>
        </div>
        <div>
          <dt>Winnings</dt>
          <dd>
            <Winnings amount={player.winnings} />
          </dd>
        </div>
        <div>
          <dt>Tips</dt>
          <dd className="amount">{formatMoney(-player.tips)}</dd>
        </div>
      </dl>
      <dl className="bj-figures">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd className="amount">{figure}</dd>
          </div>
        ))}
      </dl>
      {view.why_not_career === null && (
        <Button variant="ghost" icon={Landmark} onClick={() => open("career")}>
          Keep it as a career
        </Button>
      )}
      {budget !== null && (
        <p>Your budget was {formatMoney(budget)}. The house never gave it a thought. ;)</p>
      )}
    </Dialog>
  );
}
