import type { Schema } from "../net/types";
import { counted, formatDate, formatMoney, toneOf } from "../ui";
import type { Shareable, ShareLine } from "../ui/share/shareable";
import { type Club, formatDay, formatPoints, type Season, seasonOn } from "./club";

type Currency = Club["currency"];

interface Figures {
  net: number | null;
  points: number;
}

/** What they are ranked by is large. The other, if there is one, is among the details. */
function figures(
  { net, points }: Figures,
  currency: Currency,
  byPoints: boolean,
  details: unknown[],
) {
  const money = net !== null && formatMoney(net, { ...currency, signed: true });
  const shown = byPoints
    ? { figure: `${formatPoints(points)} pts` }
    : { figure: money || "–", tone: toneOf(net ?? 0) };
  return { ...shown, detail: [...details, byPoints && money].filter(Boolean).join(", ") };
}

const knockOuts = (count: number) => count > 0 && `${formatPoints(count)} KO`;

export function standingsToShare(
  club: Club,
  season: Season | undefined,
  standings: Schema<"Standings">,
): Shareable {
  const lines = standings.rows.map((row): ShareLine => {
    const details = [
      counted(row.nights, "night"),
      row.wins > 0 && counted(row.wins, "win"),
      knockOuts(row.knock_outs),
    ];
    return {
      rank: row.rank,
      name: row.name,
      ...figures(row, club.currency, standings.rank_by === "points", details),
    };
  });
  const about = [
    season?.name ?? "All time",
    counted(standings.nights, "night"),
    formatDate(Date.now()),
  ];
  return { from: club.name, title: "Standings", about: about.join(" · "), sections: [{ lines }] };
}

export function nightToShare(club: Club, { summary, lines }: Schema<"ClubNight">): Shareable {
  const season = seasonOn(club, summary.date);
  const moneyless = lines.every(({ net }) => net === null);
  const scored = season?.scoring.rank_by === "points" && !moneyless;
  const shown = lines.map((line): ShareLine => {
    const points = scored && !line.guest && `${formatPoints(line.points)} pts`;
    const details = [line.guest && "guest", points, knockOuts(line.knock_outs)];
    return {
      rank: line.place,
      name: line.name,
      ...figures(line, summary.currency, moneyless, details),
    };
  });
  const about = [
    formatDay(summary.date),
    summary.tournament ? "Tournament" : "Cash game",
    counted(summary.players, "player"),
  ];
  return {
    from: club.name,
    title: "Results",
    about: about.join(" · "),
    sections: [{ lines: shown }],
  };
}

export function debtsToShare(club: Club, { debts, total }: Schema<"ClubMoney">): Shareable {
  const lines = debts.map(({ payer_name, payee_name, amount, since }) => ({
    name: payer_name,
    to: payee_name,
    figure: formatMoney(amount, club.currency),
    detail: `since ${formatDay(since)}`,
  }));
  const about = `${formatMoney(total, club.currency)} in all · ${formatDate(Date.now())}`;
  return { from: club.name, title: "Who owes whom", about, sections: [{ lines }] };
}
