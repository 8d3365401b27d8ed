import { api, dataOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import { formatPercent } from "../../ui";
import { ACTION_NAMES, type Action } from "../advice/plays";
import { ValueBars } from "../advice/ValueBars";
import { LabAnswer } from "../page/LabAnswer";
import { Section } from "../page/Section";
import type { Rules } from "../rules/rules";
import { HandPicker } from "./HandPicker";
import { ShoeEditor } from "./ShoeEditor";
import type { OddsQuestion } from "./useOddsQuestion";
import "./odds.css";

type Odds = Schema<"Odds">;

interface OddsToolProps {
  rules: Rules;
  question: OddsQuestion;
}

export function OddsTool({ rules, question }: OddsToolProps) {
  const { hand, upcard, counts, setCounts } = question;
  const missing =
    (hand.length < 2 && "Give the hand two cards or more.") ||
    (counts?.includes("") && "Give a number for every rank in the shoe.");
  const body = { rules, hand, upcard, unseen: counts?.map(Number) };
  const answer = useAnswer(missing ? null : ["odds", body], () =>
    dataOf(api.POST("/api/analysis/odds", { body })),
  );
  const best = missing || answer.error ? undefined : answer.value?.best;
  const early =
    rules.early_surrender === "any" || (rules.early_surrender === "ten" && upcard !== "A");
  const pastBlackjack =
    (rules.hole_card || rules.original_bets_only) && !(early && hand.length === 2);
  return (
    <>
      <div className="study-columns">
        <HandPicker {...question} best={best && ACTION_NAMES[best]} />
        <Section
          title="What each play is worth"
          note={`The average result, as a share of the bet${pastBlackjack ? ", once the dealer is known not to have blackjack" : ""}.`}
        >
          {missing ? (
            <p className="muted">{missing}</p>
          ) : (
            <LabAnswer answer={answer}>{(odds) => <Values odds={odds} />}</LabAnswer>
          )}
        </Section>
      </div>
      {(counts || answer.value) && (
        <ShoeEditor counts={counts} unseen={answer.value?.unseen} onChange={setCounts} />
      )}
    </>
  );
}

function Values({ odds }: { odds: Odds }) {
  const values = Object.entries(odds.ev)
    .map(([play, ev]) => ({
      action: play as Action,
      ev,
      text: formatPercent(ev * 100, 2, { signed: true }),
    }))
    .sort((a, b) => b.ev - a.ev);
  return (
    <>
      <p className="odds-best" role="status">
        With {odds.hand}: <b>{ACTION_NAMES[odds.best]}</b>
      </p>
      <ValueBars large label="The value of each play" values={values} best={odds.best} />
    </>
  );
}
