import { Check, X } from "lucide-react";
import { Link } from "wouter";
import { api, dataOf } from "../../net/http";
import { asProfile } from "../../net/routes/me";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import { Answered, buttonClass, counted, formatMoney, Page } from "../../ui";
import { tagText } from "../counting/words";
import { Figure, Figures } from "../page/Figures";
import { Section } from "../page/Section";
import { Slip } from "./Slip";

type Report = Schema<"ShoeReport">;

export function ShoeReportPage({ code }: { code: string }) {
  const answer = useAnswer(["shoe report", code], async () => {
    const request = { ...(await asProfile()), params: { path: { table: code } } };
    return dataOf(api.GET("/api/profile/test-shoes/{table}", request));
  });
  return (
    <Page width="wide" title="Your test shoe" back={{ href: "/school", label: "School" }}>
      <Answered answer={answer}>
        {(report) => (
          <>
            <Scores report={report} />
            <Errors title="Plays to look at" errors={report.play_errors} />
            <Errors title="Bets to look at" errors={report.bet_errors} />
            {report.checks.length > 0 && <Counts checks={report.checks} />}
          </>
        )}
      </Answered>
      <div className="row">
        <Link href="/school/test-shoe" className={buttonClass("primary")}>
          Another shoe
        </Link>
        {!!answer.value?.play_errors.length && (
          <Link href="/drills?kind=mistakes" className={buttonClass()}>
            Practise my mistakes
          </Link>
        )}
      </div>
    </Page>
  );
}

function Score(props: { label: string; score: Schema<"ShoeScore">; none: string }) {
  const { asked, right, cost } = props.score;
  const wrong = cost ? `Errors cost ${formatMoney(cost)}` : `${asked - right} wrong`;
  return (
    <Figure label={props.label} note={asked ? (right === asked ? "All right" : wrong) : props.none}>
      {asked ? `${right} of ${asked}` : "—"}
    </Figure>
  );
}

function Scores({ report }: { report: Report }) {
  const { summary, net, rounds_an_hour, own_rounds_an_hour } = report;
  const result = net ? `${net > 0 ? "won" : "lost"} ${formatMoney(Math.abs(net))}` : "broke even";
  return (
    <>
      <Figures>
        <Figure
          label="Errors cost an hour"
          tone={-summary.cost_an_hour}
          note={`At a casino's ${rounds_an_hour} rounds`}
        >
          {formatMoney(summary.cost_an_hour)}
        </Figure>
        <Score label="Plays" score={summary.plays} none="None came up" />
        <Score label="Bets" score={summary.bets} none="Not graded" />
        <Score label="Counts" score={summary.counts} none="None was given" />
      </Figures>
      <p className="muted">
        You played {counted(summary.rounds, "round")}
        {!summary.whole && " before ending early"}, and {result}. That is mostly luck, and no part
        of the marks.
        {own_rounds_an_hour &&
          ` Your own pace was ${counted(own_rounds_an_hour, "round")} an hour.`}
      </p>
    </>
  );
}

function Errors({ title, errors }: { title: string; errors: Schema<"ShoeError">[] }) {
  if (errors.length === 0) return null;
  const placed = errors.map((error, place) => ({ ...error, place }));
  return (
    <Section title={title}>
      <ol className="review-mistakes">
        {placed.map(({ place, round, situation, verdict, why, cost, hand, upcard }) => (
          <Slip
            key={place}
            title={situation}
            hand={hand}
            dealer={upcard ? [upcard] : []}
            cost={cost ? formatMoney(cost) : undefined}
          >
            Round {round}. {verdict} {why}
          </Slip>
        ))}
      </ol>
    </Section>
  );
}

function Counts({ checks }: { checks: Schema<"CountCheck">[] }) {
  return (
    <Section
      title="The count"
      note="A wrong count costs through the plays and bets that follow it."
    >
      <ol className="shoe-counts">
        {checks.map(({ after_round, said, count }) => (
          <li key={after_round}>
            <small className="muted">After round {after_round}</small>
            <b className="amount">{tagText(count)}</b>
            <span className={said === count ? "good" : "bad"}>
              {said === count ? <Check size={15} aria-hidden /> : <X size={15} aria-hidden />}
              {said === count ? "Right" : said === null ? "Lost" : `You said ${tagText(said)}`}
            </span>
          </li>
        ))}
      </ol>
    </Section>
  );
}
