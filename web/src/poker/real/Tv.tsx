import type { CSSProperties, ReactNode } from "react";
import { InviteCard } from "../../room";
import { ledgerLine, money, ordinal, showChips } from "../night";
import { BigClock } from "../tournament/BigClock";
import { BankSummary, Result, useResultsKnown } from "./bank/Bank";
import { useMoves, Waiting } from "./floor/Moves";
import { finishers, type Player, placeOf, seatOf, useRealNight } from "./players";
import "./tv.css";

/** The most that a broken table sends away at once. */
const MOVES_SHOWN = 10;
const RESULTS_SHOWN = 5;

interface NamesProps {
  players: Player[];
  beside: (player: Player) => ReactNode;
}

const Names = ({ players, beside }: NamesProps) =>
  players.map((each) => (
    <li key={each.player}>
      <bdi>{each.name}</bdi> <b>{beside(each)}</b>
    </li>
  ));

/** Every name at once, as large as that allows, since nobody scrolls a TV. */
function Board({ title, players, beside }: NamesProps & { title: string }) {
  const columns = Math.ceil(Math.sqrt(players.length / 6)) || 1;
  const rows = Math.ceil(players.length / columns) || 1;
  return (
    <section className="real-board" aria-label={title}>
      <h2>{title}</h2>
      <ul style={{ "--columns": columns, "--rows": rows } as CSSProperties}>
        <Names {...{ players, beside }} />
      </ul>
    </section>
  );
}

function Strip(props: NamesProps & { title: string; urgent?: boolean }) {
  const { title, urgent, players, beside } = props;
  return (
    <section className="real-strip" aria-label={title} data-urgent={urgent || undefined}>
      <header>
        {players.length > 0 && <h2>{title}</h2>}
        <Waiting />
      </header>
      <ul>
        <Names {...{ players, beside }} />
      </ul>
    </section>
  );
}

function FloorNews() {
  const { view, players } = useRealNight();
  const { title, moved } = useMoves();
  if (moved.length > 0) {
    return <Strip urgent title={title} players={moved.slice(-MOVES_SHOWN)} beside={seatOf} />;
  }
  function result(player: Player) {
    const won = ledgerLine(view, player.player)?.paid_out;
    const place = ordinal(placeOf(view, player) ?? 0);
    return won ? `${place} · ${money(won, view.currency)}` : place;
  }
  const latest = finishers(view, players).slice(0, RESULTS_SHOWN);
  return <Strip title="Latest out" players={latest} beside={result} />;
}

export function Tv() {
  const { view, real, players, playing } = useRealNight();
  const resultsKnown = useResultsKnown();
  const { tournament } = view;
  if (!tournament) {
    return (
      <div className="real-tv real-tv-bank">
        <div className="real-summary">
          <BankSummary />
          <InviteCard />
        </div>
        <Board
          title="Tonight's players"
          players={players.filter(({ status }) => status !== "not_in")}
          beside={(each) =>
            each.status === "playing" ? (
              `in for ${showChips(view, each.bought)}`
            ) : resultsKnown ? (
              <Result player={each} />
            ) : (
              `counted ${showChips(view, each.cashed)}`
            )
          }
        />
      </div>
    );
  }
  if (!tournament.clock.started && playing.length > 0) {
    return (
      <div className="real-tv">
        <Board
          title={real.floor ? "The seat draw: table and seat" : "Entered so far"}
          players={playing}
          beside={({ table, seat }) => table && `T${table} · ${seat}`}
        />
        {!real.floor && <InviteCard />}
      </div>
    );
  }
  return (
    <div className="real-tv">
      <BigClock tournament={tournament} />
      {playing.length > 0 && <FloorNews />}
    </div>
  );
}
