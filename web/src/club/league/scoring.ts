import { counted } from "../../ui";
import { formatPoints, type Season } from "../club";

export type Scoring = Season["scoring"];

export const SCHEMES = [
  {
    value: "place",
    label: "By place",
    about: "One point for last place, and one more for each player you beat.",
  },
  {
    value: "dr_neau",
    label: "Dr Neau's",
    about: "More for a big field and a high buy-in, and less after a rebuy.",
  },
  {
    value: "table",
    label: "Our own table",
    about: "The same points for each place, whatever the field.",
  },
] as const;

/** The small print under the standings. */
export function describeScoring(scoring: Scoring, rankBy: Scoring["rank_by"]): string {
  const { scheme, table, per_knock_out, per_night, best_nights, least_nights } = scoring;
  const schemes = {
    place: "Points by place",
    dr_neau: "Dr Neau's points",
    table: `Points of ${table.slice(0, 10).map(formatPoints).join(", ")}${table.length > 10 ? "…" : ""}`,
  };
  const extras = [
    per_knock_out !== 0 && `${formatPoints(per_knock_out)} a knock-out`,
    per_night !== 0 && `${formatPoints(per_night)} for coming`,
  ].filter(Boolean);
  const byPoints = rankBy === "points";
  return [
    byPoints && `${schemes[scheme]}${extras.length > 0 ? `, plus ${extras.join(" and ")}` : ""}.`,
    byPoints &&
      best_nights > 0 &&
      `Points come from each player's best ${counted(best_nights, "night")}.`,
    least_nights > 0 && `A rank takes ${counted(least_nights, "night")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
