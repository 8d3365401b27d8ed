import { lazy } from "react";
import type { View } from "../net/types";
import type { GameListing } from "../room/listing";
import { Chip, counted } from "../ui";

const TITLE = "Poker night";
const RESULTS_STAY =
  "Its results stay in its club, or in its season for as long as any other game of that season is kept. You can leave them out there.";

function withRealChips({ tournament, ledger, real_chips }: View<"holdem">): string {
  if (!tournament) {
    const playing = real_chips?.players.filter(({ status }) => status === "playing").length;
    if (ledger.length === 0) return "Real chips, no buy-ins yet";
    return playing ? `Real chips, ${playing} playing` : "Real chips, all cashed out";
  }
  const level = tournament.clock.started ? tournament.clock.label : "Not started";
  if (tournament.entries === 0) return `${level}, clock only`;
  return `${level}, ${tournament.players_left} of ${counted(ledger.length, "player")} left`;
}

function stateOf(view: View<"holdem">): string {
  const { ended, seats, hand, stage } = view;
  if (ended) return "Finished";
  if (view.real_chips) return withRealChips(view);
  if (seats.length === 0) return stage;
  return `${hand ? `Hand ${hand}` : stage}, ${counted(seats.length, "player")}`;
}

export const poker: GameListing<"holdem"> = {
  title: TITLE,
  joinTitle: "Join the poker night",
  icon: <Chip amount={100} unit="chips" />,
  Screen: lazy(() => import("./screen/PokerScreen")),
  summarize: (view) => ({
    title: TITLE,
    state: stateOf(view),
    outlives: view.ended ? RESULTS_STAY : undefined,
  }),
};
