import { Dumbbell } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import type { Schema } from "../../net/types";
import { Button, buttonClass, formatMoment } from "../../ui";
import { ACTION_NAMES } from "../advice/plays";
import { costInWords } from "../advice/words";
import { Section } from "../page/Section";
import { Matchup } from "./Matchup";

const AT_FIRST = 4;

export function Costliest({ review }: { review: Schema<"Review"> }) {
  const [all, setAll] = useState(false);
  const ranked = review.costliest.map((mistake, place) => ({ ...mistake, place }));
  const practise = review.mistakes_to_drill > 0 && (
    <Link href="/drills?kind=mistakes" className={buttonClass("primary", "small")}>
      <Dumbbell size={16} aria-hidden />
      Practise
    </Link>
  );
  return (
    <Section title="Costliest mistakes" action={practise}>
      {ranked.length === 0 ? (
        <p className="muted">None so far: you have not given the house a cent extra.</p>
      ) : (
        <ol className="review-mistakes">
          {ranked.slice(0, all ? undefined : AT_FIRST).map(({ graded, at, tipsy, place }) => (
            <li key={place}>
              <Matchup
                hands={[graded.choice.decision.cards]}
                dealer={[graded.choice.decision.upcard]}
              />
              <h3>{graded.situation}</h3>
              <b className="amount bad">
                <span className="sr-only">Cost </span>
                {graded.cost || !graded.indices ? costInWords(graded.cost) : "$0"}
              </b>
              <div>
                <p>
                  You chose <b>{ACTION_NAMES[graded.choice.action]}</b>; the play is{" "}
                  <b>{ACTION_NAMES[graded.play]}</b>. {graded.why}
                </p>
                <small>
                  {formatMoment(at)}
                  {tipsy && ", tipsy"}
                </small>
              </div>
            </li>
          ))}
        </ol>
      )}
      {ranked.length > AT_FIRST && (
        <Button variant="ghost" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? "Show fewer" : `Show all ${ranked.length}`}
        </Button>
      )}
    </Section>
  );
}
