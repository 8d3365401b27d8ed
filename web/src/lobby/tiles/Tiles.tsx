import { CalendarDays, FlaskConical, GraduationCap, Landmark, type LucideIcon } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { Link, useLocation } from "wouter";
import type { Candidate } from "../../career/CareerOffer";
import { enterCareer, useCareer } from "../../net/routes/career";
import type { Casino } from "../../net/routes/casinos";
import { useDailyShoe } from "../../net/routes/daily";
import { hasBegun, nextStep, useProgress } from "../../net/routes/school";
import { formatMoney, useStored } from "../../ui";
import "./Tiles.css";

const CareerOffer = lazy(() =>
  import("../../career/CareerOffer").then((module) => ({ default: module.CareerOffer })),
);

/** The inside of a link or a button of the class `lobby-tile`. */
export function Tile(props: { icon: LucideIcon; name: string; state: string }) {
  return (
    <>
      <props.icon size={26} strokeWidth={1.6} aria-hidden />
      <b>{props.name}</b> <span>{props.state}</span>
    </>
  );
}

export interface CareerTileProps {
  casino: Casino["id"];
  /** Their last table, which a career could carry on from. */
  table: Candidate | undefined;
}

export function CareerTile({ casino, table }: CareerTileProps) {
  const [, navigate] = useLocation();
  const [asking, setAsking] = useState(false);
  const own = useCareer().value?.own;
  const state = !own
    ? "A bankroll that lasts"
    : own.career.broke
      ? "A new stake is waiting"
      : `${formatMoney(own.career.bankroll)}, at the ${formatMoney(own.career.min_bet)} table`;
  return (
    <>
      <button
        type="button"
        className="lobby-tile"
        onClick={() => (own ? navigate(`/r/${enterCareer(own)}`) : setAsking(true))}
      >
        <Tile icon={Landmark} name="Career" state={state} />
      </button>
      <Suspense>
        {asking && <CareerOffer casino={casino} table={table} onClose={() => setAsking(false)} />}
      </Suspense>
    </>
  );
}

export function DailyTile() {
  const shoe = useDailyShoe().answer.value;
  const state = !shoe?.decisions
    ? "Today's twenty hands"
    : shoe.turn
      ? `Hand ${shoe.played.length + 1} of ${shoe.length}`
      : `Today: ${shoe.score} of ${shoe.length}`;
  return (
    <Link href="/daily" className="lobby-tile">
      <Tile icon={CalendarDays} name="Daily shoe" state={state} />
    </Link>
  );
}

export function SchoolTile() {
  const progress = useProgress().value;
  const next = progress && hasBegun(progress) ? nextStep(progress) : undefined;
  const due = progress?.misses_due ? `, and ${progress.misses_due} to practise` : "";
  const state = next ? `Next: ${next.title}${due}` : "Learn blackjack";
  return (
    <Link href={next && !due ? next.href : "/school"} className="lobby-tile">
      <Tile icon={GraduationCap} name="School" state={state} />
    </Link>
  );
}

/** Whoever has gone to the lab from the lobby finds it among the tiles from then on. */
export const useUsesLab = () => useStored("uses-lab", false);

export function LabTile() {
  const [, setUsesLab] = useUsesLab();
  return (
    <Link href="/lab" className="lobby-tile" onClick={() => setUsesLab(true)}>
      <Tile icon={FlaskConical} name="Lab" state="Exact odds and simulations" />
    </Link>
  );
}
