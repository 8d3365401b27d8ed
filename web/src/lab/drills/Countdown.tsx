import { Check, Timer, X } from "lucide-react";
import { useState } from "react";
import { api, dataOf } from "../../net/http";
import { asProfile } from "../../net/routes/me";
import type { Schema } from "../../net/types";
import { queryClient, useAnswer } from "../../net/useAnswer";
import { useToastedAttempt } from "../../net/useSubmission";
import {
  announce,
  Button,
  classes,
  formatMoment,
  PlayingCard,
  Segmented,
  useStored,
} from "../../ui";
import { tagText } from "../counting/words";
import { LabAnswer } from "../page/LabAnswer";
import { NumberAnswer } from "../practice/NumberAnswer";
import { inSeconds, newSeed } from "../practice/numbers";
import { DeckRun } from "./DeckRun";
import "./countdown.css";

type Tries = Schema<"Countdowns">;
type Stage =
  | { name: "ready"; result?: Schema<"Countdown"> }
  | { name: "running"; seed: number; cards: string[] }
  | { name: "asking"; seed: number; millis: number };

const TRIES = ["countdowns"];
const AT_ONCE = [1, 2, 3].map((value) => ({ value, label: String(value) }));

export function Countdown() {
  const tries = useAnswer(TRIES, async () =>
    dataOf(api.GET("/api/profile/countdowns", await asProfile())),
  );
  return (
    <LabAnswer answer={tries}>
      {(value) => (
        <div className="drill">
          <Deck system={value.system} />
          <Times {...value} />
        </div>
      )}
    </LabAnswer>
  );
}

function Deck({ system }: { system: string }) {
  const [stage, setStage] = useState<Stage>({ name: "ready" });
  const [atOnce, setAtOnce] = useStored("countdown.at-once", 2);
  const { run, busy } = useToastedAttempt();
  const moveOn = (to: () => Promise<Stage>) => run(() => to().then(setStage));
  async function start(): Promise<Stage> {
    const seed = newSeed();
    const cards = await dataOf(api.POST("/api/school/deck", { body: { seed } }));
    return { name: "running", seed, cards };
  }
  async function check(seed: number, millis: number, answer: string): Promise<Stage> {
    const request = { ...(await asProfile()), body: { seed, millis, answer } };
    const tries = await dataOf(api.POST("/api/profile/countdowns", request));
    queryClient.setQueryData(TRIES, tries);
    const [result] = tries.latest;
    if (result) announce(resultInWords(result));
    return { name: "ready", result };
  }

  return (
    <div className="study-felt countdown">
      {stage.name === "running" && (
        <DeckRun
          cards={stage.cards}
          atOnce={atOnce}
          onEnd={(millis) => setStage({ name: "asking", seed: stage.seed, millis })}
          onStop={() => setStage({ name: "ready" })}
        />
      )}
      {stage.name === "asking" && (
        <>
          <h2>{inSeconds(stage.millis)}. What is the count?</h2>
          <NumberAnswer
            label="Running count"
            action="Check"
            busy={busy}
            onAnswer={(answer) => moveOn(() => check(stage.seed, stage.millis, answer))}
          />
        </>
      )}
      {stage.name === "ready" && (
        <>
          <h2>{stage.result ? resultInWords(stage.result) : "Count down a deck"}</h2>
          {stage.result ? (
            <div className="countdown-held">
              <span className="eyebrow">Held back</span>
              {stage.result.held_back.map((card) => (
                <PlayingCard key={card} card={card} />
              ))}
            </div>
          ) : (
            <p>
              Keep the {system} count from 0, as fast as you can turn the cards. Four are held back,
              so it may end anywhere.
            </p>
          )}
          <div className="countdown-start">
            <Segmented
              label="Cards at a time"
              options={AT_ONCE}
              value={atOnce}
              onChange={setAtOnce}
            />
            <Button
              variant="primary"
              size="large"
              icon={Timer}
              busy={busy}
              onClick={() => moveOn(start)}
            >
              {stage.result ? "Again" : "Start"}
            </Button>
          </div>
        </>
      )}
    </div>
  );
}

function resultInWords({ said, count, millis }: Schema<"Countdown">): string {
  return said === count
    ? `Right: ${tagText(count)}, in ${inSeconds(millis)}`
    : `The count was ${tagText(count)}, and you said ${tagText(said)}`;
}

function Times({ best, latest }: Tries) {
  return (
    <section className="panel stack drill-notes" aria-label="Your times">
      <dl className="drill-score">
        <div>
          <dt>Your best</dt>
          <dd className="amount">{best === null ? "None yet" : inSeconds(best)}</dd>
        </div>
        <div>
          <dt>Aim for</dt>
          <dd className="amount">30 s</dd>
        </div>
      </dl>
      {latest.length === 0 && <p className="drill-prompt">Only a right count sets a best time.</p>}
      <ol className="countdown-tries">
        {latest.slice(0, 6).map(({ at, millis, said, count }) => (
          <li key={at}>
            <span className={classes(said === count ? "good" : "bad")}>
              {said === count ? <Check size={16} aria-hidden /> : <X size={16} aria-hidden />}
              {said === count ? "Right" : `Out by ${Math.abs(said - count)}`}
            </span>
            <small className="muted">{formatMoment(at)}</small>
            <b>{inSeconds(millis)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
