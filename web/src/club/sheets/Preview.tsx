import { More } from "../../poker/More";
import { counted, formatMoney, Switch } from "../../ui";
import { formatDay } from "../club";
import { Names } from "./Names";
import type { Preview } from "./useImport";

export interface Choices {
  /** By the name's index, where they differ from the preview's. */
  matches: Record<number, string>;
  sameDay: boolean;
}

export const NO_CHOICES: Choices = { matches: {}, sameDay: false };

type Night = Preview["nights"][number];

const STATUSES = {
  new: "",
  already: "Already in the club",
  same_day: "The club has a night on this date",
  other_currency: "In another currency",
};
const MOST_LISTED = 300;

export function nightsToAdd({ nights }: Preview, { sameDay }: Choices): Night[] {
  return nights.filter(({ status }) => status === "new" || (sameDay && status === "same_day"));
}

function span(nights: Night[]): string {
  const days = [nights[0], nights[nights.length - 1]].map(
    (night) => night && formatDay(night.date),
  );
  return [...new Set(days)].join(" to ");
}

function NightList({ preview: { nights, currency } }: { preview: Preview }) {
  const listed = nights.map((night, index) => ({ ...night, index })).reverse();
  return (
    <ul className="club-list" aria-label="Nights in the file">
      {listed
        .filter(({ off_by }, place) => off_by !== 0 || place < MOST_LISTED)
        .map(({ index, date, players, status, off_by }) => (
          <li key={index}>
            <div className="club-grow">
              {formatDay(date)}
              <small>
                {[counted(players, "player"), STATUSES[status]].filter(Boolean).join(" · ")}
              </small>
            </div>
            {off_by !== 0 && (
              <span className="club-warning">
                {formatMoney(Math.abs(off_by), currency)} {off_by > 0 ? "over" : "short"}
              </span>
            )}
          </li>
        ))}
    </ul>
  );
}

interface Props {
  preview: Preview;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

export function PreviewBody({ preview, choices, onChange }: Props) {
  const adding = nightsToAdd(preview, choices);
  const having = (wanted: Night["status"]) =>
    preview.nights.filter(({ status }) => status === wanted).length;
  const [already, sameDay, foreign] = [
    having("already"),
    having("same_day"),
    having("other_currency"),
  ];
  const unbalanced = adding.filter(({ off_by }) => off_by !== 0);
  const when =
    unbalanced.length > 2
      ? counted(unbalanced.length, "night")
      : unbalanced.map(({ date }) => formatDay(date)).join(" and ");
  const remarks = [
    already > 0 && `The club already has ${counted(already, "night")} of these.`,
    foreign > 0 && `Skipped, as not in ${preview.currency.code}: ${counted(foreign, "night")}.`,
    unbalanced.length > 0 &&
      `The money does not add up on ${when}. You can correct that afterwards.`,
    ...new Set(preview.notes),
  ].filter((remark) => remark !== false);
  return (
    <>
      <div className="sheets-summary" role="status">
        <b>{adding.length > 0 ? counted(adding.length, "new night") : "Nothing new"}</b>
        <span>{span(adding.length > 0 ? adding : preview.nights)}</span>
      </div>
      {remarks.length > 0 && (
        <ul className="sheets-notes" aria-label="Notes">
          {remarks.map((remark) => (
            <li key={remark}>{remark}</li>
          ))}
        </ul>
      )}
      {sameDay > 0 && (
        <Switch
          label={`Also add ${counted(sameDay, "night")} on a date that the club has`}
          hint="The results differ. Add it only if it was another game."
          checked={choices.sameDay}
          onChange={(sameDay) => onChange({ ...choices, sameDay })}
        />
      )}
      {adding.length > 0 && (
        <Names
          preview={preview}
          chosen={choices.matches}
          onChange={(matches) => onChange({ ...choices, matches })}
        />
      )}
      <More label={`The file's ${counted(preview.nights.length, "night")}`}>
        <NightList preview={preview} />
      </More>
    </>
  );
}
