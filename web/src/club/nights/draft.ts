import type { Schema } from "../../net/types";
import { readNumber } from "../forms";

type Line = Schema<"NightLine">;

/** One person's line of a night, as it is being typed. */
export interface LineDraft {
  person: number;
  place: number | null;
  paidIn: number | null;
  paidOut: number | null;
  knockOuts: string;
  points: string;
  /** The sheet gave only the result, which is shown as if that much went in or out. */
  netOnly?: boolean;
}

export function newLine(person: number, others: LineDraft[]): LineDraft {
  const place = Math.max(others.length, ...others.map((line) => line.place ?? 0)) + 1;
  return { person, place, paidIn: null, paidOut: null, knockOuts: "", points: "" };
}

export function lineDraft(line: Line): LineDraft {
  const paidIn = line.paid_in ?? (line.net === null ? null : Math.max(-line.net, 0));
  return {
    person: line.person,
    place: line.place,
    paidIn,
    paidOut: line.net === null ? null : line.net + (paidIn ?? 0),
    knockOuts: line.knock_outs ? String(line.knock_outs) : "",
    points: line.points_given ? String(line.points) : "",
    netOnly: line.paid_in === null && line.net !== null,
  };
}

/** An empty "in" is one buy-in. Until someone has taken money out, the night has no money. */
export function typedResults(lines: LineDraft[], buyIn: number | null, withPlaces: boolean) {
  const hasMoney = lines.some(({ paidOut }) => paidOut !== null);
  return lines.map((line) => {
    const paidIn = line.paidIn ?? buyIn;
    const known = hasMoney && (paidIn !== null || line.paidOut !== null);
    return {
      person: line.person,
      place: withPlaces ? line.place : null,
      net: known ? (line.paidOut ?? 0) - (paidIn ?? 0) : null,
      paid_in: line.netOnly ? null : paidIn,
      knock_outs: readNumber(line.knockOuts) ?? 0,
      points: readNumber(line.points),
    };
  });
}
