import type { GameEvent, Schema, View } from "../net/types";

export type TableView = View<"blackjack">;
export type TableEvent = GameEvent<"blackjack">;
export type Round = Schema<"RoundView">;
export type Spot = Schema<"SpotView">;
export type Hand = Schema<"BlackjackHandView">;
export type Turn = Schema<"BlackjackTurn">;
export type Action = Turn["actions"][number];
export type Outcome = NonNullable<Hand["outcome"]>;
export type Me = Schema<"BlackjackSelf">;
export type Player = Schema<"BlackjackStanding">;
export type Casino = Schema<"Casino">;
