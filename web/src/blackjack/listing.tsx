import { lazy } from "react";
import type { GameListing } from "../room/listing";
import { formatMoney, NeedsRecentBrowser, PlayingCard } from "../ui";

const TITLE = "Blackjack";
const BlackjackScreen = lazy(() => import("./BlackjackScreen"));

export const blackjack: GameListing<"blackjack"> = {
  title: TITLE,
  joinTitle: "Join the blackjack table",
  icon: <PlayingCard card={null} />,
  Screen: () => (
    <NeedsRecentBrowser what={TITLE}>
      <BlackjackScreen />
    </NeedsRecentBrowser>
  ),
  summarize({ bankroll, phase, career, me, settings: { casino } }, casinos) {
    const own = career !== null && me !== null;
    const cash = `${own ? "Your career: " : ""}${formatMoney(bankroll)}`;
    return {
      title: casinos.find(({ id }) => id === casino)?.name ?? TITLE,
      state: phase === "betting" ? cash : `${cash}, mid-hand`,
      casino,
      kept: own ? "A career stays until you erase your record, in the review." : undefined,
    };
  },
};
