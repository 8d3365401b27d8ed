import { ChartLine } from "lucide-react";
import { useEffect, useState } from "react";
import { Link } from "wouter";
import { profileToken } from "../../net/browserStorage";
import { api, bearer, dataOf } from "../../net/http";
import { useAnswer } from "../../net/useAnswer";
import { buttonClass, formatChips, Notice } from "../../ui";
import { LabAnswer } from "../page/LabAnswer";
import { StudyPage, useLastTablePath } from "../page/StudyPage";
import { AccuracyByHand } from "./Accuracy";
import { AdoptProfile } from "./AdoptProfile";
import { Costliest } from "./Costliest";
import { LuckAndPlay, PracticeShoes, Totals } from "./LuckAndPlay";
import { PastRounds } from "./PastRounds";
import { YourRecord } from "./YourRecord";
import "./review.css";

export default function ReviewPage() {
  const [token, setToken] = useState(profileToken);
  return (
    <StudyPage place="Review" title="Your review" lead="How much was luck, and how much was you.">
      <Record key={token} token={token} />
      <AdoptProfile current={token} onAdopt={setToken} />
    </StudyPage>
  );
}

function Record({ token }: { token: string }) {
  const answer = useAnswer(["review", token], () =>
    dataOf(api.GET("/api/profile/review", { headers: bearer(token) })),
  );
  const { value, loading, retry } = answer;
  const behind = value && !value.up_to_date && !loading;
  useEffect(() => {
    if (behind) retry();
  }, [behind, retry]);

  return (
    <LabAnswer answer={answer}>
      {(review) => (
        <>
          {!review.up_to_date && (
            <p role="status">Grading your rounds: {formatChips(review.rounds)} so far…</p>
          )}
          {review.rounds === 0 ? (
            <NothingYet />
          ) : (
            <>
              {review.shuffled.rounds > 0 && <Totals winnings={review.shuffled} />}
              <div className="review-pair">
                <div className="review-winnings">
                  {review.shuffled.rounds > 0 && <LuckAndPlay winnings={review.shuffled} />}
                  {review.practice.rounds > 0 && <PracticeShoes practice={review.practice} />}
                </div>
                <AccuracyByHand review={review} />
              </div>
              <Costliest review={review} />
              <PastRounds token={token} />
            </>
          )}
          <YourRecord token={token} rounds={review.rounds} onErased={retry} />
        </>
      )}
    </LabAnswer>
  );
}

function NothingYet() {
  const table = useLastTablePath();
  const actions = (
    <>
      <Link href={table ?? "/"} className={buttonClass("primary")}>
        Play some hands
      </Link>
      <Link href="/drills" className={buttonClass()}>
        Try a drill
      </Link>
    </>
  );
  return (
    <div className="panel">
      <Notice icon={ChartLine} title="No rounds to review yet" actions={actions}>
        Every round you play is graded here, at any table: what your mistakes cost, which hands trip
        you up, and how lucky you have been.
      </Notice>
    </div>
  );
}
