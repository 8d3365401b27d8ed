import { createContext, useContext } from "react";

export type RecordsTab = "ledger" | "chart" | "hands" | "log" | "season";

/** The one dialog that is open over the table. */
export type Sheet =
  | { kind: "sit"; seat?: number }
  | { kind: "edit" | "player" | "buy"; player: number }
  | { kind: "records"; tab: RecordsTab }
  | { kind: "players" | "settings" | "correct" | "tournament" | "deal" | "void" | "end" }
  | { kind: "invite" | "people" | "claim" | "recovery" | "help" };

export const SheetContext = createContext<(sheet: Sheet | null) => void>(() => {});

export const useOpenSheet = () => useContext(SheetContext);

export interface Closable {
  onClose: () => void;
}
