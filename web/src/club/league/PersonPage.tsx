import { CalendarOff } from "lucide-react";
import { useState } from "react";
import type { Schema } from "../../net/types";
import { ordinal } from "../../poker/night";
import { Answered, Button, LineChart, Notice, Page, Segmented } from "../../ui";
import { formatDay, formatPoints, useClub } from "../club";
import { NightDialog } from "../nights/NightDialog";
import { Medal, Net } from "../parts";
import { SeasonPicker } from "../SeasonPicker";
import { usePersonPage } from "../usePersonPage";
import "./league.css";

const NIGHTS_AT_A_TIME = 25;

interface Props {
  page: Schema<"PersonPage">;
  hasMoney: boolean;
  hasPoints: boolean;
}

function Figures({ page, hasMoney, hasPoints }: Props) {
  const last = page.nights[page.nights.length - 1];
  const figures = [
    ["Rank", page.standing?.rank ? ordinal(page.standing.rank) : "–"],
    hasPoints && ["Points", formatPoints(last?.running_points ?? 0)],
    hasMoney && ["Result", <Net key="net" amount={last?.running_net ?? 0} />],
    ["Nights", page.nights.length],
    ["Wins", page.wins],
    page.nights.some(({ tournament }) => tournament) && [
      "Knock-outs",
      formatPoints(page.knock_outs),
    ],
  ].filter((figure) => !!figure);
  return (
    <dl className="club-figures">
      {figures.map(([name, value]) => (
        <div key={String(name)}>
          <dt>{name}</dt>
          <dd className="amount">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Chart({ page, hasMoney, hasPoints }: Props) {
  const { money } = useClub();
  const [wantsPoints, setWantsPoints] = useState(false);
  const points = hasPoints && (wantsPoints || !hasMoney);
  const running = page.nights.map((night) => (points ? night.running_points : night.running_net));
  return (
    <section className="panel stack">
      <div className="club-head">
        <h2>Running {points ? "points" : "result"}</h2>
        {hasMoney && hasPoints && (
          <Segmented
            label="Chart"
            hideLabel
            options={[
              { value: false, label: "Money" },
              { value: true, label: "Points" },
            ]}
            value={points}
            onChange={setWantsPoints}
          />
        )}
      </div>
      <LineChart
        label={`The running ${points ? "points" : "result"}, night by night`}
        xLabel="Night"
        baseline={0}
        formatY={points ? formatPoints : (amount) => money(amount)}
        series={[{ name: page.name, points: [0, ...running].map((y, x) => [x, y] as const) }]}
      />
    </section>
  );
}

function NightsTable(
  props: Omit<Props, "page"> & { label: string; nights: Schema<"PersonNight">[] },
) {
  const { label, nights, hasMoney, hasPoints } = props;
  const { show } = useClub();
  return (
    <table className="data-table club-table" aria-label={label}>
      <thead>
        <tr>
          <th>Night</th>
          <th>Place</th>
          {hasMoney && <th className="number">Result</th>}
          {hasPoints && <th className="number">Points</th>}
        </tr>
      </thead>
      <tbody>
        {nights.map((night) => (
          <tr key={night.night}>
            <th scope="row">
              <button
                type="button"
                className="club-person-link"
                onClick={() => show(<NightDialog id={night.night} />)}
              >
                {formatDay(night.date)}
              </button>
            </th>
            <td className="club-place">
              <Medal place={night.place} /> of {night.players}
            </td>
            {hasMoney && (
              <td className="number">
                <Net amount={night.net} />
              </td>
            )}
            {hasPoints && (
              <td className="number">
                {night.dropped ? (
                  <s className="muted">{formatPoints(night.points)}</s>
                ) : (
                  formatPoints(night.points)
                )}
                {night.dropped && <span className="sr-only"> (not counted)</span>}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Record({ page }: Pick<Props, "page">) {
  const { seasons, season } = useClub();
  const [shown, setShown] = useState(NIGHTS_AT_A_TIME);
  const { scoring } = seasons.find(({ id }) => id === season) ?? seasons[seasons.length - 1] ?? {};
  const hasMoney = page.nights.some(({ net }) => net !== null);
  const kinds = { hasMoney, hasPoints: scoring?.rank_by === "points" || !hasMoney };
  return (
    <>
      <Figures page={page} {...kinds} />
      <Chart page={page} {...kinds} />
      {page.nights.length > page.best.length && page.best.length > 0 && (
        <section className="panel stack">
          <h2>Best finishes</h2>
          <NightsTable label="Best finishes" nights={page.best} {...kinds} />
        </section>
      )}
      <section className="panel stack">
        <h2>Every night</h2>
        <NightsTable label="Every night" nights={page.nights.slice(-shown).reverse()} {...kinds} />
        {page.nights.length > shown && (
          <Button variant="ghost" onClick={() => setShown(shown * 3)}>
            Show earlier nights ({page.nights.length - shown})
          </Button>
        )}
      </section>
    </>
  );
}

export function PersonPage({ person }: { person: number }) {
  const { club, code, season, seasons, people } = useClub();
  const answer = usePersonPage(person, season);
  const name = people.find(({ id }) => id === person)?.label ?? answer.value?.name ?? "Player";
  return (
    <Page
      title={name}
      lead={club.name}
      back={{ href: `/c/${code}`, label: "Club" }}
      className="club"
    >
      {seasons.length > 1 && <SeasonPicker />}
      <Answered answer={answer}>
        {(page) =>
          page.nights.length > 0 ? (
            <Record key={page.person} page={page} />
          ) : (
            <Notice icon={CalendarOff} title="No nights yet">
              Their results {seasons.length > 1 && "in this season "}will be here.
            </Notice>
          )
        }
      </Answered>
    </Page>
  );
}
