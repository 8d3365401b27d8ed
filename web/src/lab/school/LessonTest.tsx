import { Medal, RotateCcw, Undo2 } from "lucide-react";
import { useEffect, useState } from "react";
import { Link } from "wouter";
import { api, dataOf } from "../../net/http";
import { asProfile } from "../../net/routes/me";
import type { Lesson } from "../../net/routes/school";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import { announce, Button, buttonClass, Notice, readStored, writeStored } from "../../ui";
import { LabAnswer } from "../page/LabAnswer";
import { Section } from "../page/Section";
import { ShareBar } from "../page/ShareBar";
import { newSeed } from "../practice/numbers";
import { Question, type SchoolQuestion } from "../practice/Question";
import { Slip } from "./Slip";

interface LessonTestProps {
  lesson: Lesson;
  next?: Lesson;
  onAgain: () => void;
}

interface Sitting {
  seed: number;
  answers: string[];
}

/** Nothing is marked until the last answer is in. A reload or a wrong tap loses no answers. */
export function LessonTest(props: LessonTestProps) {
  const key = `school.test.1.${props.lesson.id}`;
  const [{ seed, answers }, setSitting] = useState(() =>
    readStored<Sitting>(key, { seed: newSeed(), answers: [] }),
  );
  const test = { lesson: props.lesson.id, seed };
  const paper = useAnswer(["test", test], () =>
    dataOf(api.POST("/api/school/test", { body: test })),
  );
  const done = answers.length === paper.value?.length;
  const result = useAnswer(done ? ["test result", test] : null, async () => {
    const request = { ...(await asProfile()), body: { ...test, answers } };
    const marked = await dataOf(api.POST("/api/profile/school/test", request));
    writeStored(key, null);
    return marked;
  });

  function setAnswers(given: string[]) {
    const sitting = { seed, answers: given };
    setSitting(sitting);
    // The last answer is never kept, so that a reload cannot hand a test in twice.
    if (given.length !== paper.value?.length) writeStored(key, sitting);
  }

  return (
    <LabAnswer answer={paper}>
      {(questions) => {
        const question = questions[answers.length];
        return question ? (
          <div className="stack lesson-test">
            <Question
              question={question}
              number={answers.length}
              action="Answer"
              onAnswer={(answer) => setAnswers([...answers, answer])}
            />
            <div className="lesson-progress">
              <span>
                Question {answers.length + 1} of {questions.length}
              </span>
              <ShareBar pct={(100 * answers.length) / questions.length} />
              <Button
                variant="ghost"
                icon={Undo2}
                disabledReason={answers.length === 0 && "This is the first question."}
                onClick={() => setAnswers(answers.slice(0, -1))}
              >
                Previous
              </Button>
            </div>
          </div>
        ) : (
          <LabAnswer answer={result}>
            {(marked) => <Result {...props} result={marked} questions={questions} />}
          </LabAnswer>
        );
      }}
    </LabAnswer>
  );
}

type ResultProps = LessonTestProps & {
  result: Schema<"LessonResult">;
  questions: SchoolQuestion[];
};

function Result({ lesson, next, onAgain, result, questions }: ResultProps) {
  const title = `${result.passed ? "Passed" : "Not yet"}: ${result.right} of ${questions.length}`;
  useEffect(() => announce(title), [title]);
  const misses = questions.flatMap((question, place) => {
    const mark = result.marks[place];
    return mark && !mark.right ? [{ question, mark, place }] : [];
  });
  const onward = result.passed ? (
    <Link href={`/school/${next?.id ?? "test-shoe"}`} className={buttonClass("primary")}>
      Next: {next?.title ?? "A test shoe"}
    </Link>
  ) : (
    <>
      <Link href={`/school/${lesson.id}/practice`} className={buttonClass("primary")}>
        Practise some more
      </Link>
      <Button onClick={onAgain}>Take it again</Button>
    </>
  );
  return (
    <>
      <div className="panel">
        <Notice icon={result.passed ? Medal : RotateCcw} title={title} actions={onward}>
          {result.passed ? "It is on your record." : `A pass takes ${lesson.to_pass}.`}
        </Notice>
      </div>
      {misses.length > 0 && (
        <Section title="What you missed" note="These will come back in My mistakes.">
          <ol className="review-mistakes">
            {misses.map(({ question, mark, place }) => (
              <Slip
                key={place}
                title={question.prompt}
                hand={[...question.hand, ...question.dealt]}
                dealer={question.dealer.filter((card) => card !== null)}
              >
                You said <b>{mark.said}</b>; the answer is <b>{mark.answer}</b>. {mark.why}
              </Slip>
            ))}
          </ol>
        </Section>
      )}
    </>
  );
}
