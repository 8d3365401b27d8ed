import { Share2 } from "lucide-react";
import { Link } from "wouter";
import type { DailyShoe } from "../net/routes/daily";
import { Button, buttonClass, CopyButton } from "../ui";
import { Marks } from "./Marks";
import { lessonOf, shortDay, verdictOf } from "./words";
import "./result.css";

function Share({ text }: { text: string }) {
  // Over plain HTTP a browser has no share sheet, and copying still works.
  const canShare = "share" in navigator;
  // Closing the sheet is a rejection too.
  const share = () => navigator.share({ text }).catch(() => {});
  return (
    <>
      {canShare && (
        <Button variant="primary" icon={Share2} onClick={share}>
          Share
        </Button>
      )}
      <CopyButton variant={canShare ? "secondary" : "primary"} text={text}>
        Copy my result
      </CopyButton>
    </>
  );
}

export function DailyResult({ shoe }: { shoe: DailyShoe }) {
  const { score, length, share, earlier } = shoe;
  const misses = [...shoe.played.entries()].filter(([, hand]) => !hand.right);
  return (
    <>
      <section className="daily-felt daily-score" aria-label="Your result">
        <h2>
          <span className="amount">{score}</span> of {length} played right
        </h2>
        <Marks shoe={shoe} />
        <div className="row">
          {share && <Share text={share} />}
          <Link href="/" className={buttonClass()}>
            Back to the lobby
          </Link>
        </div>
        <p>What you share shows these marks, and no cards. A new shoe is dealt tomorrow.</p>
      </section>
      {misses.length > 0 && (
        <section className="panel stack">
          <h2>Worth another look</h2>
          <ul className="daily-misses">
            {misses.map(([number, hand]) => (
              <li key={number}>
                <span className="amount">{number + 1}</span>
                <b>{verdictOf(hand)}</b>
                <p>{lessonOf(hand)?.why}</p>
              </li>
            ))}
          </ul>
        </section>
      )}
      {earlier.length > 0 && (
        <section className="panel stack">
          <h2>Earlier shoes</h2>
          <dl className="daily-earlier">
            {earlier.map((each) => (
              <div key={each.day}>
                <dt>{shortDay(each.day)}</dt>
                <dd className="amount">
                  {each.score} of {each.played}
                </dd>
              </div>
            ))}
          </dl>
        </section>
      )}
    </>
  );
}
