import { lazy } from "react";
import type { GameListing } from "../room/listing";
import { formatMoney, PlayingCard } from "../ui";

const TITLE = "Blackjack";

export const blackjack: GameListing<"blackjack"> = {
  title: TITLE,
  joinTitle: "Join the blackjack table",
  icon: <PlayingCard card={null} />,
  Screen: lazy(() => import("./BlackjackScreen")),
  summarize({ bankroll, phase, settings: { casino } }, casinos) {
    const cash = formatMoney(bankroll);
    return {
      title: casinos.find(({ id }) => id === casino)?.name ?? TITLE,
      state: phase === "betting" ? cash : `${cash}, mid-hand`,
      casino,
    };
  },
};
