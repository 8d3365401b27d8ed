import type { ComponentType, ReactNode } from "react";
import type { Casino } from "../net/routes/casinos";
import type { GameName, View } from "../net/types";

/** How a table reads in the lobby's list of saved tables. */
export interface TableSummary {
  title: string;
  /** Where play stands: "Hand 12, 6 players". */
  state: string;
  /** The casino whose colours the row takes. */
  casino?: string;
  /** What outlives the table if it is deleted, as a sentence. */
  outlives?: string;
  /** Why the table cannot be deleted, if it cannot. */
  kept?: string;
}

/** All that the rest of the app knows of a game. Every page loads it, so `Screen` is lazy. */
export interface GameListing<G extends GameName> {
  /** What a table is called until its view has arrived. */
  title: string;
  joinTitle: string;
  icon: ReactNode;
  Screen: ComponentType;
  summarize(view: View<G>, casinos: readonly Casino[]): TableSummary;
}
