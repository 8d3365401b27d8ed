import type { components } from "./schema";

/** A server type, by its name in the OpenAPI schema. */
export type Schema<Name extends keyof components["schemas"]> = components["schemas"][Name];

type WithoutEnvelope<T> = T extends unknown ? Omit<T, "id" | "seen"> : never;

interface Games {
  blackjack: {
    settings: Schema<"BlackjackSettings">;
    view: Schema<"BlackjackView">;
    command: Schema<"BlackjackCommand">;
    event: Schema<"BlackjackEvent">;
  };
  holdem: {
    settings: Schema<"HoldemSettingsInput">;
    view: Schema<"HoldemView">;
    command: Schema<"HoldemCommand">;
    event: Schema<"HoldemEvent">;
  };
}

export type GameName = keyof Games;
export type Settings<G extends GameName> = Partial<Games[G]["settings"]>;
export type View<G extends GameName = GameName> = Games[G]["view"];
export type Command<G extends GameName = GameName> = WithoutEnvelope<Games[G]["command"]>;
export type GameEvent<G extends GameName = GameName> = Games[G]["event"];
