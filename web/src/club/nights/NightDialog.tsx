import { DoorOpen, Pencil, RotateCcw, Trash2 } from "lucide-react";
import { useState } from "react";
import { api, dataOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import { Answered, Button, counted, Dialog, formatMoney, Switch } from "../../ui";
import { ShareButton } from "../../ui/share/ShareButton";
import { formatDay, formatPoints, seasonOn, useClub } from "../club";
import { AskFirst } from "../forms";
import { Medal, Net, PersonLink } from "../parts";
import { nightToShare } from "../sharing";
import { useEnterGame } from "../useEnterGame";
import { NightEditor } from "./NightEditor";

type Night = Schema<"ClubNight">;
type Summary = Schema<"NightSummary">;

export function describeNight({ tournament, players, note }: Summary): string {
  const parts = [tournament ? "Tournament" : "Cash game", counted(players, "player"), note];
  return parts.filter(Boolean).join(" · ");
}

export function NightMarks({ night }: { night: Summary }) {
  const foreign = night.currency.code !== useClub().club.currency.code;
  const marks = [
    night.left_out && "Left out",
    foreign && `In ${night.currency.code}, not counted`,
    night.corrected && "Corrected",
    night.unfinished && "Never ended",
  ].filter((mark) => mark !== false);
  return marks.map((mark) => (
    <span key={mark} className="badge">
      {mark}
    </span>
  ));
}

function Results({ night: { lines, summary } }: { night: Night }) {
  const { club } = useClub();
  const season = seasonOn(club, summary.date);
  const hasMoney = lines.some(({ net }) => net !== null);
  const hasPoints = season?.scoring.rank_by === "points" || !hasMoney;
  const hasKnockOuts = lines.some(({ knock_outs }) => knock_outs > 0);
  return (
    <table className="data-table club-table" aria-label="Results">
      <thead>
        <tr>
          <th className="club-rank">
            <span className="sr-only">Place</span>
          </th>
          <th>Player</th>
          {hasKnockOuts && <th className="number">KOs</th>}
          {hasMoney && <th className="number">Result</th>}
          {hasPoints && <th className="number">Points</th>}
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <tr key={line.person} data-mine={line.person === club.me || undefined}>
            <td className="club-rank">
              <Medal place={line.place} />
            </td>
            <th scope="row">
              <PersonLink
                person={line.person}
                name={line.guest ? `${line.name} (guest)` : line.name}
              />
            </th>
            {hasKnockOuts && <td className="number">{formatPoints(line.knock_outs)}</td>}
            {hasMoney && (
              <td className="number">
                <Net amount={line.net} currency={summary.currency} />
              </td>
            )}
            {hasPoints && (
              <td className="number">{line.guest ? "–" : formatPoints(line.points)}</td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Changes({ night }: { night: Night }) {
  const { send, show, close } = useClub();
  const [removing, setRemoving] = useState(false);
  const { id, source, corrected, left_out } = night.summary;
  const enter = useEnterGame(id);
  const isGame = source === "game";
  const label = isGame ? "Take the correction back" : "Remove";
  async function remove() {
    if (!isGame) close();
    await send({ type: "remove_night", night: id });
  }
  return (
    <>
      <Switch
        label="Counts in the standings"
        hint={isGame && left_out ? "Any debts from it still stand." : undefined}
        checked={!left_out}
        onChange={(counted) => send({ type: "count_night", night: id, counted })}
      />
      <div className="row">
        <Button
          icon={Pencil}
          onClick={() =>
            show(<NightEditor night={night} onClose={() => show(<NightDialog id={id} />)} />)
          }
        >
          Correct
        </Button>
        {isGame && (
          <Button icon={DoorOpen} busy={enter.busy} onClick={() => enter.run()}>
            Open its table
          </Button>
        )}
        {(corrected || !isGame) && (
          <Button icon={isGame ? RotateCcw : Trash2} onClick={() => setRemoving(true)}>
            {label}
          </Button>
        )}
      </div>
      {removing && (
        <AskFirst
          danger
          title={isGame ? `${label}?` : "Remove this night?"}
          label={label}
          act={remove}
          onClose={() => setRemoving(false)}
        >
          {isGame
            ? "The results are then as the game ended."
            : "Its results are deleted. To keep them, leave it out of the standings instead."}
        </AskFirst>
      )}
    </>
  );
}

export function NightDialog({ id }: { id: string }) {
  const { club, code, organises, asking, close } = useClub();
  const answer = useAnswer(["club", code, "night", id], () =>
    dataOf(api.GET("/api/clubs/{code}/nights/{night}", asking(undefined, { night: id }))),
  );
  const shown = answer.value;
  if (!shown && !answer.error) return null;
  return (
    <Dialog
      title={shown ? formatDay(shown.summary.date) : "A past night"}
      actions={shown && <ShareButton what={() => nightToShare(club, shown)} />}
      onClose={close}
    >
      <Answered answer={answer}>
        {(night) => (
          <>
            <p className="club-note">
              {describeNight(night.summary)}
              {night.cut > 0 && ` · ${formatMoney(night.cut, night.summary.currency)} to the fund`}{" "}
              <NightMarks night={night.summary} />
            </p>
            <Results night={night} />
            {night.off_by !== 0 && (
              <p className="club-warning">
                The money does not add up: it is{" "}
                {formatMoney(Math.abs(night.off_by), night.summary.currency)}{" "}
                {night.off_by > 0 ? "over" : "short"}.
              </p>
            )}
            {organises && <Changes night={night} />}
          </>
        )}
      </Answered>
    </Dialog>
  );
}
