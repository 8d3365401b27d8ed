import { Medal } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { api, dataOf } from "../../net/http";
import { asProfile } from "../../net/routes/me";
import { Button, buttonClass, counted, Notice } from "../../ui";
import { LabAnswer } from "../page/LabAnswer";
import { useLastTablePath } from "../page/StudyPage";
import { Practice } from "../practice/Practice";
import { type Asked, usePractice } from "../practice/usePractice";

const HOUR = 3_600_000;

function when(due: number): string {
  const hours = (due - Date.now()) / HOUR;
  if (hours < 12) return `in ${counted(Math.max(1, Math.round(hours)), "hour")}`;
  return `in ${counted(Math.round(hours / 24), "day")}`;
}

async function askMiss(early: boolean) {
  const profile = await asProfile();
  const { asked: miss, ...waiting } = await dataOf(
    api.GET("/api/profile/misses", { ...profile, params: { query: { early } } }),
  );
  const asked: Asked | null = miss && {
    question: miss.question,
    async send(answer) {
      const body = { topic: miss.topic, answer };
      const { mark, due } = await dataOf(api.POST("/api/profile/misses", { ...profile, body }));
      if (due === null) return { mark, note: "You have learnt this one. It will not come back." };
      return { mark, note: `It comes back ${mark.right ? when(due) : "after the others"}.` };
    },
  };
  return { ...waiting, asked };
}

export function MyMistakes() {
  const [early, setEarly] = useState(false);
  const { answer, session } = usePractice(["misses", early], () => askMiss(early));
  const table = useLastTablePath();
  const onward = (
    <>
      <Link href={table ?? "/"} className={buttonClass("primary")}>
        Play some hands
      </Link>
      <Link href="/school" className={buttonClass()}>
        Go to the school
      </Link>
    </>
  );
  const anyway = (
    <>
      {onward}
      <Button variant="ghost" onClick={() => setEarly(true)}>
        Practise them anyway
      </Button>
    </>
  );
  return (
    <LabAnswer answer={answer}>
      {({ asked, due, later, next_due }) =>
        asked ? (
          <Practice asked={asked} session={session}>
            <p className="drill-prompt">
              {due
                ? `${due} to go. Each right answer puts one off for longer.`
                : "None is due, so this is extra practice."}
            </p>
          </Practice>
        ) : (
          <div className="panel">
            {next_due ? (
              <Notice icon={Medal} title="That is all for now" actions={anyway}>
                {counted(later, "mistake")} will come back, the first {when(next_due)}.
              </Notice>
            ) : (
              <Notice icon={Medal} title="No mistakes to practise" actions={onward}>
                What you miss at a table, in a lesson or in a drill comes back here, at growing
                intervals, until you know it.
              </Notice>
            )}
          </div>
        )
      }
    </LabAnswer>
  );
}
