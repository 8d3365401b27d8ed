import { Trophy } from "lucide-react";
import { api, dataOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import { Answered, counted, formatDate, LineChart, Notice, toneOf } from "../../ui";
import { ShareButton } from "../../ui/share/ShareButton";
import type { Shareable } from "../../ui/share/shareable";
import { ClubOffer } from "../club/ClubOffer";
import { useGameClub } from "../club/useGameClub";
import { byPlayer, money, useNight } from "../night";
import { Result } from "./Ledger";
import { SeasonGames } from "./SeasonGames";

export function useSeason(wanted: boolean) {
  const { view, inHand, code, asMember } = useNight();
  const key = ["season", code, view.hand, inHand, view.ended, view.currency, view.buy_in_price];
  return useAnswer(wanted ? key : null, () =>
    dataOf(api.GET("/api/rooms/{code}/holdem/season", asMember)),
  );
}

function seasonToShare({ standings, games, currency }: Schema<"Season">): Shareable {
  const lines = standings.map(({ rank, name, games, total }) => ({
    rank,
    name,
    detail: counted(games, "game"),
    figure: money(total, currency, true),
    tone: toneOf(total),
  }));
  const about = `After ${counted(games.length, "game")} · ${formatDate(Date.now())}`;
  return { from: "Poker nights", title: "Standings", about, sections: [{ lines }] };
}

export function Standings({ season }: { season: Schema<"Season"> }) {
  const { standings, games, currency, left_out } = season;
  return (
    <>
      <table className="data-table poker-results" aria-label="Standings">
        <thead>
          <tr>
            <th>After {counted(games.length, "game")}</th>
            <th className="number">Played</th>
            <th className="number">Won</th>
            <th className="number">Total</th>
          </tr>
        </thead>
        <tbody>
          {standings.map((standing) => (
            <tr key={standing.player}>
              <th>
                {standing.rank}. <bdi>{standing.name}</bdi>
              </th>
              <td className="number">{standing.games}</td>
              <td className="number">{standing.wins}</td>
              <td className="number">
                <Result amount={standing.total} currency={currency} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {left_out > 0 && (
        <p className="muted">Not counted: {counted(left_out, "game")} in another currency.</p>
      )}
      <div className="row">
        <ShareButton what={() => seasonToShare(season)}>Share the standings</ShareButton>
      </div>
      <LineChart
        label="Every player's total through the season"
        xLabel="Game"
        baseline={0}
        formatY={(amount) => money(amount, currency)}
        series={byPlayer(standings).map(({ name, running }) => ({
          name,
          points: [0, ...running].map((total, game) => [game, total] as const),
        }))}
      />
    </>
  );
}

export function Season() {
  const { view } = useNight();
  const club = useGameClub();
  // A member has the club's own standings, which hold more than its games.
  const answer = useSeason(club === null || club?.role === null);
  if (club) {
    return (
      <>
        <ClubOffer />
        {!!answer.value?.games.length && <Standings season={answer.value} />}
      </>
    );
  }
  return (
    <Answered answer={answer}>
      {(season) => (
        <>
          {season.games.length > 0 ? (
            <Standings season={season} />
          ) : (
            <Notice icon={Trophy} title="The season starts tonight">
              End the night with “Same again”, and the results add up from game to game.
            </Notice>
          )}
          {view.may_manage && <SeasonGames season={season} onChange={answer.retry} />}
        </>
      )}
    </Answered>
  );
}
