import { ChevronDown, ChevronLeft, ChevronRight, CircleCheck, TriangleAlert } from "lucide-react";
import { useState } from "react";
import { api, bearer, dataOf } from "../../net/http";
import { type Casino, useCasinos } from "../../net/routes/casinos";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import { Button, classes, counted, formatChips, formatMoment, formatMoney, toneOf } from "../../ui";
import { LabAnswer } from "../page/LabAnswer";
import { Section } from "../page/Section";
import { Matchup } from "./Matchup";
import "./rounds.css";

const PAGE = 10;

const OUTCOMES = {
  blackjack: "Blackjack",
  win: "Won",
  push: "Push",
  lose: "Lost",
  bust: "Bust",
  surrender: "Surrendered",
};

export function PastRounds({ token }: { token: string }) {
  // The `before` of each page turned to, so that the way back is the same.
  const [trail, setTrail] = useState<number[]>([]);
  const query = { limit: PAGE, before: trail.at(-1) };
  const answer = useAnswer(["past rounds", token, query], () =>
    dataOf(api.GET("/api/profile/rounds", { params: { query }, headers: bearer(token) })),
  );
  const casinos = useCasinos().value;
  return (
    <Section title="Past rounds">
      <LabAnswer answer={answer}>
        {({ rounds, older }) => (
          <>
            <ul className="past-rounds">
              {rounds.map((past) => (
                <Round key={past.number} past={past} casinos={casinos} />
              ))}
            </ul>
            {(older !== null || trail.length > 0) && (
              <nav className="past-pages" aria-label="Pages of rounds">
                <Button
                  icon={ChevronLeft}
                  busy={answer.loading}
                  disabledReason={trail.length === 0 && "These are your latest rounds."}
                  onClick={() => setTrail(trail.slice(0, -1))}
                >
                  Newer
                </Button>
                <span className="muted">Page {trail.length + 1}</span>
                <Button
                  busy={answer.loading}
                  disabledReason={older === null && "These are your first rounds."}
                  onClick={() => older !== null && setTrail([...trail, older])}
                >
                  Older
                  <ChevronRight size="1.15em" aria-hidden />
                </Button>
              </nav>
            )}
          </>
        )}
      </LabAnswer>
    </Section>
  );
}

function Round({ past, casinos }: { past: Schema<"PastRound">; casinos?: Casino[] }) {
  const { round, number } = past;
  const judged = past.bet ? [past.bet, ...past.choices] : past.choices;
  const choices = judged.map((choice, place) => ({ ...choice, place }));
  const mistakes = choices.filter(({ mistake }) => mistake).length;
  const facts = [
    `${formatMoney(round.bet)} bet`,
    casinos?.find(({ id }) => id === round.casino)?.name,
    round.tipsy && "tipsy",
    round.stacked && "a practice shoe",
  ];
  return (
    <li>
      <details className="past-round">
        <summary>
          <span className="past-when">
            <b>Round {formatChips(number)}</b> <small>{formatMoment(round.at)}</small>
          </span>
          <Matchup hands={round.hands.map(({ cards }) => cards)} dealer={round.dealer} />
          <span className="past-flag">
            {mistakes > 0 && <span className="badge bad">{counted(mistakes, "mistake")}</span>}
          </span>
          <span className="past-result">
            <b className={classes("amount", toneOf(round.net))}>
              {formatMoney(round.net, { signed: true })}
            </b>{" "}
            <small>
              {[...new Set(round.hands.map(({ outcome }) => OUTCOMES[outcome]))].join(", ")}
            </small>
          </span>
          <ChevronDown size={18} aria-hidden />
        </summary>
        <div className="past-choices">
          {choices.map(({ place, mistake, situation, verdict, why }) => (
            <p key={place}>
              {mistake ? (
                <TriangleAlert size={16} className="bad" aria-hidden />
              ) : (
                <CircleCheck size={16} className="good" aria-hidden />
              )}
              <span>
                <b>{situation}.</b> {verdict} {mistake && why}
              </span>
            </p>
          ))}
          {choices.length === 0 && <p>You made no decision in this round.</p>}
          <small>{facts.filter(Boolean).join(" · ")}</small>
        </div>
      </details>
    </li>
  );
}
