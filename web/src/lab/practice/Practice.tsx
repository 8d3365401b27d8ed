import { ArrowRight, Check, CircleCheck, CircleX, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Lesson } from "../../net/routes/school";
import { Button, classes, useShortcuts } from "../../ui";
import { AdviceDetail, AdvisedPlay } from "../advice/AdviceDetail";
import { LabAnswer } from "../page/LabAnswer";
import type { Rules } from "../rules/rules";
import { Question } from "./Question";
import { type Asked, askFrom, type Marked, type Session, usePractice } from "./usePractice";

interface LessonPracticeProps {
  lesson: Lesson["id"];
  rules?: Rules;
  children: ReactNode;
}

/** Endless questions of one lesson. The children are shown while a question is open. */
export function LessonPractice({ lesson, rules, children }: LessonPracticeProps) {
  const { answer, session } = usePractice([lesson, rules], async () => ({
    asked: await askFrom(lesson, rules),
  }));
  return (
    <LabAnswer answer={answer}>
      {({ asked }) => (
        <Practice asked={asked} session={session}>
          {children}
        </Practice>
      )}
    </LabAnswer>
  );
}

export function Practice(props: { asked: Asked; session: Session; children: ReactNode }) {
  const { question } = props.asked;
  const { turn, marked, busy, score, say, next } = props.session;
  useShortcuts({ Enter: !!marked && next, " ": !!marked && next });
  const figures = [
    ["Score", `${score.right} of ${score.answered}`],
    ["In a row", score.streak],
    ["Best run", score.longest],
  ];
  return (
    <div className="drill">
      <Question question={question} number={turn} action="Check" busy={busy} onAnswer={say}>
        {marked && (
          <>
            <p className={classes("drill-mark", marked.mark.right ? "good" : "bad")}>
              {marked.mark.right ? <Check aria-hidden /> : <X aria-hidden />}
              {marked.mark.right ? "Right" : `Answer: ${marked.mark.answer}`}
            </p>
            <Button
              autoFocus
              variant="primary"
              size="large"
              icon={ArrowRight}
              shortcut="Enter"
              onClick={next}
            >
              Next
            </Button>
          </>
        )}
      </Question>
      <section className="panel stack drill-notes" aria-label="Coach">
        <dl className="drill-score">
          {figures.map(([name, figure]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd className="amount">{figure}</dd>
            </div>
          ))}
        </dl>
        {marked ? <Explanation {...marked} /> : props.children}
        {question.rules_in_words && <p className="drill-rules">{question.rules_in_words}.</p>}
      </section>
    </div>
  );
}

function Explanation({ mark: { right, verdict, why, advice }, note }: Marked) {
  return (
    <>
      <p className="drill-verdict">
        {right ? (
          <CircleCheck className="good" aria-hidden />
        ) : (
          <CircleX className="bad" aria-hidden />
        )}
        {verdict}
      </p>
      {advice ? (
        <div>
          <AdvisedPlay advice={advice} />
          <AdviceDetail advice={advice} />
        </div>
      ) : (
        <p>{why}</p>
      )}
      {note && <p className="muted">{note}</p>}
    </>
  );
}
