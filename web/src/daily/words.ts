import type { Schema } from "../net/types";

export type Hand = Schema<"BlackjackHandView">;
export type Result = Schema<"DailyResult">;

/** Noon, so that no time zone moves the date. */
const dateOf = (day: string) => new Date(`${day}T12:00`);

export const dayInWords = (day: string) =>
  dateOf(day).toLocaleDateString(undefined, { weekday: "long", day: "numeric", month: "long" });

export const shortDay = (day: string) =>
  dateOf(day).toLocaleDateString(undefined, { day: "numeric", month: "short" });

/** The first wrong decision in a hand, or else the one that it opened with. */
export function lessonOf({ decisions }: Result) {
  return decisions.find(({ right }) => !right) ?? decisions[0];
}

export function verdictOf(result: Result): string {
  const lesson = lessonOf(result);
  if (lesson && !lesson.right) return `${lesson.situation}: ${lesson.basic}, not ${lesson.action}`;
  const net = result.hands.reduce((sum, hand) => sum + (hand.net ?? 0), 0);
  return net < 0 ? "Played right, whatever the cards did" : "Played right";
}
