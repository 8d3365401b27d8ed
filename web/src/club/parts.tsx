import { Link } from "wouter";
import { classes, formatMoney, toneOf } from "../ui";
import { type Club, useClub } from "./club";

/** A gain or a loss. */
export function Net({ amount, currency }: { amount: number | null; currency?: Club["currency"] }) {
  const { club } = useClub();
  if (amount === null) return <span className="muted">–</span>;
  return (
    <span className={classes("amount", toneOf(amount))}>
      {formatMoney(amount, { ...(currency ?? club.currency), signed: true })}
    </span>
  );
}

/** A rank or a place. The first three are medals. */
export function Medal({ place }: { place: number | null }) {
  return (
    <span className="club-medal" data-place={place ?? undefined}>
      {place ?? "–"}
    </span>
  );
}

export function PersonLink({ person, name }: { person: number; name: string }) {
  const { code, club, close } = useClub();
  return (
    <Link href={`/c/${code}/people/${person}`} className="club-person-link" onClick={close}>
      <bdi>{name}</bdi>
      {person === club.me && <span className="badge">You</span>}
    </Link>
  );
}
