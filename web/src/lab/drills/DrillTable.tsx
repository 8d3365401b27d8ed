import { ArrowRight, Check, CircleCheck, CircleX, Medal, X } from "lucide-react";
import { useEffect } from "react";
import { Link } from "wouter";
import {
  announce,
  Button,
  buttonClass,
  classes,
  formatMoney,
  Notice,
  PlayingCard,
  useShortcuts,
} from "../../ui";
import { AdviceDetail, BasicPlay } from "../advice/AdviceDetail";
import { ACTION_NAMES, type Action } from "../advice/plays";
import { LabAnswer } from "../page/LabAnswer";
import { useLastTablePath } from "../page/StudyPage";
import type { Rules } from "../rules/rules";
import { type Drill, type Kind, type Option, type Score, useDrill } from "./useDrill";
import "./drills.css";

/** The table's own keys, in the table's own order. */
const KEYS: Record<Action, string> = {
  hit: "h",
  stand: "s",
  double: "d",
  split: "p",
  surrender: "r",
  insure: "i",
  decline_insurance: "n",
  decline_surrender: "n",
};

export function DrillTable({ kind, rules }: { kind: Kind; rules: Rules }) {
  const { answer, ...session } = useDrill(kind, rules);
  const table = useLastTablePath();
  const play = (
    <Link href={table ?? "/"} className={buttonClass("primary")}>
      Play some hands
    </Link>
  );
  return (
    <LabAnswer answer={answer}>
      {(drill) =>
        drill ? (
          <Hand drill={drill} {...session} />
        ) : (
          <div className="panel">
            <Notice icon={Medal} title="No mistakes to practise" actions={play}>
              A mistake made at a table waits here until you get that hand right at a table.
            </Notice>
          </div>
        )
      }
    </LabAnswer>
  );
}

type HandProps = Omit<ReturnType<typeof useDrill>, "answer"> & { drill: Drill };

function Hand({ drill, chosen, score, choose, next }: HandProps) {
  const { decision, advice } = drill;
  const order = Object.keys(KEYS);
  const options = advice.options.toSorted(
    (a, b) => order.indexOf(a.action) - order.indexOf(b.action),
  );
  const cards = decision.cards.map((card, place) => ({ card, key: `${place} ${card}` }));
  useShortcuts({
    ...Object.fromEntries(options.map((option) => [KEYS[option.action], () => choose(option)])),
    Enter: !!chosen && next,
    " ": !!chosen && next,
  });
  useEffect(() => announce(`${drill.advice.situation}. What is the play?`), [drill]);

  return (
    <div className="drill">
      <div className="study-felt drill-felt">
        <fieldset className="drill-hand drill-dealer">
          <legend className="eyebrow">Dealer</legend>
          <PlayingCard key={decision.upcard} card={decision.upcard} />
          {drill.rules.hole_card && <PlayingCard card={null} />}
        </fieldset>
        <fieldset className="drill-hand">
          <legend className="eyebrow">Your {formatMoney(decision.stake)} hand</legend>
          {cards.map(({ card, key }) => (
            <PlayingCard key={key} card={card} />
          ))}
        </fieldset>
        <h2>{advice.situation}</h2>
        <div className="drill-actions">
          {chosen ? (
            <>
              <Mark chosen={chosen} basic={advice.basic} />
              <Button
                autoFocus
                variant="primary"
                size="large"
                icon={ArrowRight}
                shortcut="Enter"
                onClick={next}
              >
                Next hand
              </Button>
            </>
          ) : (
            options.map((option) => (
              <Button
                key={option.action}
                size="large"
                shortcut={KEYS[option.action]}
                onClick={() => choose(option)}
              >
                {ACTION_NAMES[option.action]}
              </Button>
            ))
          )}
        </div>
      </div>
      <section className="panel stack drill-notes" aria-label="Coach">
        <Tally score={score} />
        {chosen ? (
          <>
            <p className="drill-verdict">
              {chosen.mistake ? (
                <CircleX className="bad" aria-hidden />
              ) : (
                <CircleCheck className="good" aria-hidden />
              )}
              {chosen.verdict}
            </p>
            <div>
              <BasicPlay advice={advice} />
              <AdviceDetail advice={advice} />
            </div>
          </>
        ) : (
          <p className="drill-prompt">Make your play, and see what each one is worth.</p>
        )}
        <p className="drill-rules">{drill.rules_in_words}.</p>
      </section>
    </div>
  );
}

function Mark({ chosen, basic }: { chosen: Option; basic: Action }) {
  return (
    <p className={classes("drill-mark", chosen.mistake ? "bad" : "good")}>
      {chosen.mistake ? <X aria-hidden /> : <Check aria-hidden />}
      {chosen.mistake ? `Should ${ACTION_NAMES[basic].toLowerCase()}` : "Right"}
    </p>
  );
}

function Tally({ score }: { score: Score }) {
  const figures = [
    ["Score", `${score.right} of ${score.answered}`],
    ["In a row", score.streak],
    ["Best run", score.longest],
  ];
  return (
    <dl className="drill-score">
      {figures.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd className="amount">{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
