import { ArrowRight, Check, ChevronRight, ClipboardCheck, Repeat, Timer } from "lucide-react";
import { Link } from "wouter";
import {
  hasBegun,
  type Lesson,
  nextStep,
  type Progress,
  useProgress,
} from "../../net/routes/school";
import type { Schema } from "../../net/types";
import { buttonClass, classes, counted, formatMoney } from "../../ui";
import { LabAnswer } from "../page/LabAnswer";
import { Section } from "../page/Section";
import { ShareBar } from "../page/ShareBar";
import { StudyPage } from "../page/StudyPage";
import { inSeconds } from "../practice/numbers";

const FIRST_ON_COUNTING = 5;

export function Overview({ lessons }: { lessons: Lesson[] }) {
  const answer = useProgress();
  return (
    <StudyPage place="School" title="The school" lead="From your first hand to counting a shoe.">
      <LabAnswer answer={answer}>
        {(progress) => {
          const rows = lessons.map((lesson, place) => (
            <Row
              key={lesson.id}
              lesson={lesson}
              number={place + 1}
              own={progress.lessons[place]}
              isNext={lesson.id === progress.next}
            />
          ));
          return (
            <>
              <Next progress={progress} />
              <div className="study-columns">
                <Section title="Playing the hands">
                  <ol className="school-lessons">{rows.slice(0, FIRST_ON_COUNTING)}</ol>
                </Section>
                <Section title="Counting the cards">
                  <ol className="school-lessons">{rows.slice(FIRST_ON_COUNTING)}</ol>
                </Section>
              </div>
              <Extras progress={progress} />
            </>
          );
        }}
      </LabAnswer>
    </StudyPage>
  );
}

function Next({ progress }: { progress: Progress }) {
  const { title, href } = nextStep(progress);
  const passed = progress.lessons.filter((lesson) => lesson.passed).length;
  const begun = hasBegun(progress);
  return (
    <div className="study-felt school-next">
      <div>
        <p className="eyebrow">{begun ? "Next" : "Start here"}</p>
        <h2>{title}</h2>
      </div>
      <Link href={href} className={buttonClass("primary", "large")}>
        {begun ? "Go on" : "Begin"}
        <ArrowRight size="1.15em" aria-hidden />
      </Link>
      <p className="school-passed">
        <ShareBar pct={(100 * passed) / progress.lessons.length} />
        {passed} of {progress.lessons.length} passed
      </p>
    </div>
  );
}

interface RowProps {
  lesson: Lesson;
  number: number;
  own?: Schema<"LessonProgress">;
  isNext: boolean;
}

function standing({ lesson, own }: RowProps): string {
  if (!own || own.best === null) return own?.answered ? `${own.answered} practised` : "";
  return `${own.passed ? "Passed" : "Best"}: ${own.best} of ${lesson.questions}`;
}

function Row(props: RowProps) {
  const { lesson, number, own, isNext } = props;
  return (
    <li>
      <Link href={`/school/${lesson.id}`} aria-current={isNext ? "step" : undefined}>
        <span className={classes("school-number amount", own?.passed && "school-done")}>
          {own?.passed ? <Check size={18} aria-hidden /> : number}
        </span>
        <span>
          <b>{lesson.title}</b> <small>{standing(props) || lesson.summary}</small>
        </span>
        <ChevronRight size={18} aria-hidden />
      </Link>
    </li>
  );
}

function Extras({ progress: { misses_due, best_countdown, test_shoes } }: { progress: Progress }) {
  const shoe = test_shoes.find(({ summary }) => summary?.rounds)?.summary;
  const extras = [
    {
      href: "/drills?kind=mistakes",
      icon: Repeat,
      name: "My mistakes",
      note: misses_due ? `${counted(misses_due, "mistake")} to practise` : "None is due",
    },
    {
      href: "/drills?kind=deck",
      icon: Timer,
      name: "Count down a deck",
      note: best_countdown ? `Your best is ${inSeconds(best_countdown)}` : "Against the clock",
    },
    {
      href: "/school/test-shoe",
      icon: ClipboardCheck,
      name: "A test shoe",
      note: shoe
        ? `Last time, errors cost ${formatMoney(shoe.cost_an_hour)} an hour`
        : "Casino speed, and no hints",
    },
  ];
  return (
    <div className="study-columns school-extras">
      {extras.map(({ href, icon: Icon, name, note }) => (
        <Link key={href} href={href} className="panel">
          <Icon size={26} strokeWidth={1.5} aria-hidden />
          <span>
            <b>{name}</b> <small>{note}</small>
          </span>
        </Link>
      ))}
    </div>
  );
}
