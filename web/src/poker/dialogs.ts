import { createContext, useContext } from "react";

export type RecordsTab = "ledger" | "chart" | "hands" | "log" | "season";

export type PlayerSheet =
  "player" | "buy" | "cash_out" | "knock_out" | "correct_knock_out" | "move";

/** On a night with real chips. */
export type RealSheet =
  | { kind: "real"; sheet: "add" | "count" | "balance" | "tables" }
  | { kind: "real"; sheet: PlayerSheet; player: number };

/** The one dialog that is open over the table. */
export type PokerDialog =
  | RealSheet
  | { kind: "sit"; seat?: number }
  | { kind: "edit" | "player" | "buy"; player: number }
  | { kind: "records"; tab: RecordsTab }
  | { kind: "players" | "settings" | "correct" | "tournament" | "deal" | "void" | "end" }
  | { kind: "invite" | "people" | "claim" | "recovery" | "help" | "awake" }
  | { kind: "rules" | "choose_game" };

export const DialogContext = createContext<(dialog: PokerDialog | null) => void>(() => {});

export const useOpenDialog = () => useContext(DialogContext);

export interface Closable {
  onClose: () => void;
}
