import { CalendarPlus, Coins, SlidersHorizontal, Trophy } from "lucide-react";
import { api, dataOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import { Answered, Button, counted, Menu, Notice } from "../../ui";
import { ShareButton } from "../../ui/share/ShareButton";
import { formatDay, formatPoints, type Season, useClub } from "../club";
import { PayOutDialog } from "../money/PayOutDialog";
import { NightEditor } from "../nights/NightEditor";
import { Medal, Net, PersonLink } from "../parts";
import { SeasonPicker } from "../SeasonPicker";
import { standingsToShare } from "../sharing";
import { ImportDialog } from "../sheets/ImportDialog";
import { NewSeasonDialog, SeasonDialog } from "./SeasonDialog";
import { describeScoring } from "./scoring";
import "./league.css";

function Table({ standings: { rows, rank_by } }: { standings: Schema<"Standings"> }) {
  const { club } = useClub();
  const hasMoney = rows.some(({ net }) => net !== null);
  const hasKnockOuts = rows.some(({ knock_outs }) => knock_outs > 0);
  const byPoints = rank_by === "points";
  return (
    <table className="data-table club-table" aria-label="Standings">
      <thead>
        <tr>
          <th className="club-rank">
            <span className="sr-only">Rank</span>
          </th>
          <th>Player</th>
          <th className="number">Nights</th>
          <th className={byPoints && hasMoney ? "number club-wide" : "number"}>Wins</th>
          {hasKnockOuts && <th className="number club-wide">Knock-outs</th>}
          {hasMoney && <th className="number">Result</th>}
          {byPoints && <th className="number">Points</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.person} data-mine={row.person === club.me || undefined}>
            <td className="club-rank">
              <Medal place={row.rank} />
            </td>
            <th scope="row">
              <PersonLink person={row.person} name={row.name} />
            </th>
            <td className="number">{row.nights}</td>
            <td className={byPoints && hasMoney ? "number club-wide" : "number"}>{row.wins}</td>
            {hasKnockOuts && <td className="number club-wide">{formatPoints(row.knock_outs)}</td>}
            {hasMoney && (
              <td className={byPoints ? "number" : "number club-figure"}>
                <Net amount={row.net} />
              </td>
            )}
            {byPoints && <td className="number club-figure">{formatPoints(row.points)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function span({ starts, ends }: Season): string {
  if (starts && ends) return `, ${formatDay(starts)} to ${formatDay(ends)}`;
  return starts ? ` since ${formatDay(starts)}` : ends ? ` up to ${formatDay(ends)}` : "";
}

function SeasonMenu({ season }: { season?: Season }) {
  const { show } = useClub();
  return (
    <Menu
      label="Season"
      showLabel
      icon={SlidersHorizontal}
      variant="secondary"
      items={[
        season && {
          label: "Name and points",
          icon: Trophy,
          onSelect: () => show(<SeasonDialog season={season} />),
        },
        season && {
          label: "Pay out the fund",
          icon: Coins,
          onSelect: () => show(<PayOutDialog season={season} />),
        },
        {
          label: "Start a new season",
          icon: CalendarPlus,
          onSelect: () => show(<NewSeasonDialog />),
        },
      ]}
    />
  );
}

export function Standings() {
  const { club, code, season: id, seasons, organises, asking, show } = useClub();
  const season = seasons.find((each) => each.id === id);
  const answer = useAnswer(["club", code, "standings", id], () =>
    dataOf(api.GET("/api/clubs/{code}/standings", asking({ season: id }))),
  );
  const shown = answer.value;
  const add = organises && (
    <>
      <Button onClick={() => show(<NightEditor />)}>Add a night</Button>
      <Button onClick={() => show(<ImportDialog />)}>Import results</Button>
    </>
  );
  return (
    <section className="panel stack">
      <div className="club-head">
        <SeasonPicker />
        <div className="row">
          {shown && shown.rows.length > 0 && (
            <ShareButton
              what={() =>
                standingsToShare(
                  club,
                  seasons.find((each) => each.id === shown.season),
                  shown,
                )
              }
            />
          )}
          {organises && <SeasonMenu season={season} />}
        </div>
      </div>
      <Answered answer={answer}>
        {(standings) =>
          standings.rows.length === 0 ? (
            <Notice icon={Trophy} title="No results yet" actions={add}>
              The standings fill as each night ends.
            </Notice>
          ) : (
            <>
              <Table standings={standings} />
              <p className="club-note">
                {counted(standings.nights, "night")}
                {season && span(season)}.{" "}
                {season && describeScoring(season.scoring, standings.rank_by)}
              </p>
            </>
          )
        }
      </Answered>
    </section>
  );
}
