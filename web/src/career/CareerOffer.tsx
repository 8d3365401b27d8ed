import { HandCoins, Landmark, TrendingUp } from "lucide-react";
import { beginCareer, enterCareer, useCareer } from "../net/routes/career";
import type { Casino } from "../net/routes/casinos";
import { useOpenTable } from "../room/useOpenTable";
import { Answered, Button, Dialog, formatMoney } from "../ui";
import "./career.css";

/** A table that the person already has, and that might become their career. */
export interface Candidate {
  code: string;
  token: string;
  bankroll: number;
  whyNot: string | null;
}

interface CareerOfferProps {
  casino: Casino["id"];
  table?: Candidate;
  onClose: () => void;
}

const POINTS = [
  [Landmark, "One bankroll, kept for good, at all four casinos."],
  [TrendingUp, "A $5 table to start at, and higher ones that open as it grows."],
  [HandCoins, "Wins and losses both last. Go broke, and the house stakes you again."],
] as const;

/** What a career is and the ways to begin one, or the way to the one that the person has. */
export function CareerOffer({ casino, table, onClose }: CareerOfferProps) {
  const career = useCareer();
  const { go, keyDialog } = useOpenTable();
  const own = career.value?.own;

  const begin = (from?: Candidate) =>
    go(async (key) => {
      const wish = from ? { table: { code: from.code, token: from.token } } : { casino, key };
      const begun = await beginCareer(wish).catch((error) => {
        // Another tab may have begun one.
        career.retry();
        throw error;
      });
      onClose();
      return from?.code ?? (begun ? enterCareer(begun) : null);
    });

  const adoptable = table && table.whyNot === null ? table : undefined;
  const actions = own ? (
    <Button variant="primary" onClick={() => go(async () => enterCareer(own))}>
      Go to my career
    </Button>
  ) : (
    career.value && (
      <>
        <Button variant={adoptable ? "secondary" : "primary"} onClick={() => begin()}>
          Start with $100
        </Button>
        {adoptable && (
          <Button variant="primary" onClick={() => begin(adoptable)}>
            Carry on with my {formatMoney(adoptable.bankroll)}
          </Button>
        )}
      </>
    )
  );
  return (
    <Dialog title={own ? "Your career" : "A career"} onClose={onClose} actions={actions}>
      <Answered answer={career}>
        {() =>
          own ? (
            <p>
              Your career has <b className="amount">{formatMoney(own.career.bankroll)}</b>, at a
              table of its own. Nothing that you win or lose here touches it.
            </p>
          ) : (
            <>
              <ul className="career-points">
                {POINTS.map(([Icon, words]) => (
                  <li key={words}>
                    <Icon size={26} strokeWidth={1.6} aria-hidden />
                    {words}
                  </li>
                ))}
              </ul>
              <p className="career-note">
                {table?.whyNot && `Your table cannot become one. ${table.whyNot} `}A career's table
                seats you alone, on the house's rules. You can still open any other.
              </p>
            </>
          )
        }
      </Answered>
      {keyDialog}
    </Dialog>
  );
}
