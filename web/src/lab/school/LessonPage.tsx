import { ArrowRight } from "lucide-react";
import { useEffect, useState } from "react";
import { Link } from "wouter";
import { type Lesson, useAttendsSchool } from "../../net/routes/school";
import { buttonClass, classes, Page } from "../../ui";
import { LessonPractice } from "../practice/Practice";
import type { SchoolQuestion } from "../practice/Question";
import { Scene } from "../practice/Scene";
import { LessonTest } from "./LessonTest";

const PARTS = [
  ["", "Learn"],
  ["practice", "Practise"],
  ["test", "Test"],
] as const;

interface LessonPageProps {
  lesson: Lesson;
  example?: SchoolQuestion;
  number: number;
  /** The last part of the address. */
  part?: string;
  next?: Lesson;
}

export function LessonPage({ lesson, example, number, part: wanted, next }: LessonPageProps) {
  const part = PARTS.find(([name]) => name === wanted)?.[0] ?? "";
  const path = `/school/${lesson.id}`;
  const [attempt, setAttempt] = useState(0);
  const [, attend] = useAttendsSchool();
  useEffect(() => {
    if (part) attend(true);
  }, [part, attend]);
  return (
    <Page
      width="wide"
      className="study"
      title={lesson.title}
      lead={`Lesson ${number}. ${lesson.summary}`}
      back={{ href: "/school", label: "School" }}
    >
      <nav className="study-places" aria-label="Parts of the lesson">
        {PARTS.map(([name, label]) => (
          <Link
            key={name}
            href={name ? `${path}/${name}` : path}
            aria-current={name === part ? "page" : undefined}
          >
            {label}
          </Link>
        ))}
      </nav>
      {part === "" && (
        <div className="lesson">
          <section className="panel stack lesson-text" aria-label="The lesson">
            <h2>{lesson.title}</h2>
            {lesson.text.map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
          </section>
          {example && (
            <figure className="study-felt drill-felt lesson-example">
              <Scene question={example} measured />
              <figcaption className="amount">{example.prompt}</figcaption>
            </figure>
          )}
          <section className="panel lesson-card" aria-label="To remember">
            <h2 className="eyebrow">To remember</h2>
            <Crib lesson={lesson} />
          </section>
          <div className="row lesson-onward">
            <Link href={`${path}/test`} className={buttonClass("ghost")}>
              Skip to the test
            </Link>
            <Link href={`${path}/practice`} className={buttonClass("primary", "large")}>
              Practise it
              <ArrowRight size="1.15em" aria-hidden />
            </Link>
          </div>
        </div>
      )}
      {part === "practice" && (
        <>
          <LessonPractice lesson={lesson.id}>
            <Crib lesson={lesson} small />
          </LessonPractice>
          <div className="row lesson-onward">
            <p className="muted">
              The test has {lesson.questions} questions, and {lesson.to_pass} right is a pass.
            </p>
            <Link href={`${path}/test`} className={buttonClass()}>
              Take the test
            </Link>
          </div>
        </>
      )}
      {part === "test" && (
        <LessonTest key={attempt} {...{ lesson, next }} onAgain={() => setAttempt(attempt + 1)} />
      )}
    </Page>
  );
}

function Crib({ lesson, small }: { lesson: Lesson; small?: boolean }) {
  const long = lesson.crib.length > 8;
  return (
    <dl
      className={classes("lesson-crib", small && "lesson-crib-small", long && "lesson-crib-long")}
    >
      {lesson.crib.map(([name, holds]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{holds}</dd>
        </div>
      ))}
    </dl>
  );
}
