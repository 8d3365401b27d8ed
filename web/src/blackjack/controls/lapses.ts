/** Telling a player, and the table, that someone's time ran out. */

import type { Player, TableView } from "../types";

const OWN = {
  bet: "Time ran out to bet, so you missed a round.",
  insurance: "Your time ran out, so you took no insurance.",
  turn: "Your time ran out, so your hand stood.",
};

const ANOTHERS = {
  bet: "did not bet in time",
  insurance: "ran out of time: no insurance",
  turn: "ran out of time and stood",
};

/** It is said until they play again, however long they were away. */
export function ownLapse(player: Player | undefined): string | undefined {
  if (!player?.lapse) return undefined;
  return player.sitting_out ? "Your time ran out twice in a row." : OWN[player.lapse.missed];
}

/** The others hear of it for as long as that round is on the felt. */
export function othersLapse({ players, round, me }: TableView): string | undefined {
  const late = players.filter(
    ({ player, lapse }) => lapse && lapse.round === round?.number && player !== me?.player,
  );
  const [first] = late;
  if (!first?.lapse) return undefined;
  const out = late.every((player) => player.sitting_out);
  if (late.length > 1) return `${late.length} players ran out of time${out ? " and sit out" : ""}.`;
  return `${first.name} ${out ? "ran out of time twice, and sits out" : ANOTHERS[first.lapse.missed]}.`;
}
