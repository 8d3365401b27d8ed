import { api, reasonOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { Button, counted, formatMoment, toast } from "../../ui";
import { useNight } from "../night";

interface Props {
  season: Schema<"Season">;
  onChange: () => void;
}

/** For the host: each finished game, which can be taken out of the standings and put back. */
export function SeasonGames({ season, onChange }: Props) {
  const { asMember } = useNight();
  const games = [...season.games, ...season.taken_out].filter((game) => game.ended);
  if (games.length === 0) return null;

  function count(at: number, isCounted: boolean) {
    const body = { at, counted: isCounted };
    api
      .POST("/api/rooms/{code}/holdem/season/count", { ...asMember, body })
      .then(onChange, (error) => toast(reasonOf(error), "error"));
  }

  return (
    <details className="poker-season-games">
      <summary>Games that count</summary>
      <ul className="poker-list">
        {games
          .sort((one, other) => other.at - one.at)
          .map((game) => {
            const out = season.taken_out.includes(game);
            const kind = game.is_tournament ? "Tournament" : "Cash game";
            return (
              <li key={game.at} className="poker-line">
                <span className="poker-grow">
                  {formatMoment(game.at)}
                  <small>{out ? "Not counted" : `${kind}, ${counted(game.hands, "hand")}`}</small>
                </span>
                <Button onClick={() => count(game.at, out)}>
                  {out ? "Put back" : "Leave out"}
                </Button>
              </li>
            );
          })}
      </ul>
    </details>
  );
}
