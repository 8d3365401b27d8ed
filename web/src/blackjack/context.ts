import { createContext, useContext } from "react";
import type { Command } from "../net/types";
import type { Scene } from "./playback/beats";
import type { Layout } from "./table/layout/geometry";
import type { Casino } from "./types";

export type DialogName =
  "settings" | "help" | "shoe" | "standings" | "invite" | "people" | "summary" | "career";

export interface Table extends Scene {
  layout: Layout;
  /** Undefined until the list of casinos has loaded. */
  casino: Casino | undefined;
  /** The viewer's box that chips and typing change. */
  chosenSeat: number | undefined;
  chooseSeat(seat: number): void;
  sit(seat: number): void;
  /** Gives up one seat, or all. After the last comes the summary. */
  leave(seat?: number): void;
  /** Answers the decision on screen. While cards move, it only makes them land. */
  decide(command: Command<"blackjack">): void;
  open(dialog: DialogName): void;
}

export const TableContext = createContext<Table | null>(null);

/** The table as it is drawn now, which is behind the room's view while cards move. */
export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error("This belongs inside the blackjack screen.");
  return table;
}
