import { lazy } from "react";
import type { View } from "../net/types";
import type { GameListing } from "../room/listing";
import { Chip, counted } from "../ui";

const TITLE = "Poker night";
const RESULTS_STAY =
  "Its results stay in its season for as long as any other game of that season is kept. You can take them out there, under Season.";

function stateOf({ ended, seats, hand, stage }: View<"holdem">): string {
  if (ended) return "Finished";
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
