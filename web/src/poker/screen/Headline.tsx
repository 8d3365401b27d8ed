import { useEffect, useState } from "react";
import { useUpdates } from "../../net/room";
import type { GameEvent } from "../../net/types";
import { BannerSlot, readingTime } from "../../ui";
import { useNight } from "../night";

const LONG_LINE = 64;

/** What would change the table unseen if it were only in the log. */
function isNews(event: GameEvent<"holdem">): boolean {
  if (event.type === "table_note") {
    return event.topic !== "seats" && event.topic !== "clock";
  }
  return ["step_undone", "level_began", "knocked_out"].includes(event.type);
}

/** The latest news, until it has been read or play moves on. */
function useNews(): string {
  const { view } = useNight();
  const [news, setNews] = useState({ text: "" });
  useUpdates<"holdem">(({ view: next, events }) => {
    const asking = next.requests.length > view.requests.length;
    const told = asking || view.phase === "not_started" ? [] : events.filter(isNews);
    // After "Pay & deal" the headline is already about the next hand.
    const paid = events.find((event) => event.type === "hand_ended");
    const lines = told.map((event) => event.text);
    if (paid?.outcome && next.phase !== "between_hands") lines.unshift(paid.outcome);
    if (lines.length > 0 || next.decision_version !== view.decision_version) {
      setNews({ text: lines.join(" ") });
    }
  });
  useEffect(() => {
    if (!news.text) return;
    const timer = setTimeout(() => setNews({ text: "" }), readingTime(news.text));
    return () => clearTimeout(timer);
  }, [news]);
  return news.text;
}

/** The line that says what happens now. News takes its place, where it hides no seat or clock. */
export function Headline() {
  const { view } = useNight();
  const news = useNews();
  return (
    <div className="poker-headline" data-long={view.headline.length > LONG_LINE || undefined}>
      <BannerSlot />
      <p>{view.headline}</p>
      {news && (
        <div className="poker-news" aria-hidden>
          {news}
        </div>
      )}
    </div>
  );
}
