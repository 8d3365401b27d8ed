import { CasinoSign } from "../../casinos";
import { useHouseEdge } from "../../net/routes/casinos";
import { classes, formatMoney, formatPercent, toneOf } from "../../ui";
import { LabAnswer } from "../page/LabAnswer";
import { Section } from "../page/Section";
import { chooseGame } from "../rules/games";
import { casinoWith, studyRules } from "../rules/rules";
import type { Studied } from "../rules/StudiedRules";
import { SideBets } from "./SideBets";
import { type Edge, useEdges } from "./useEdges";
import { type Variation, variationsOf } from "./variations";
import "./edge.css";

const pctOf = (edge?: Edge) => (edge && "pct" in edge ? edge.pct : undefined);

export function EdgeTool({ rules, casinos }: Studied) {
  const answer = useHouseEdge(rules);
  const variations = variationsOf(rules);
  const edgeOf = useEdges([...casinos, ...variations].map((each) => each.rules));
  const current = casinoWith(rules, casinos);
  const now = answer.loading ? undefined : answer.value?.house_edge_pct;
  return (
    <>
      <LabAnswer answer={answer}>
        {({ house_edge_pct }) => <Headline pct={house_edge_pct} />}
      </LabAnswer>
      <ul className="edge-casinos" aria-label="The casinos">
        {casinos.map((casino) => {
          const pct = pctOf(edgeOf(casino.rules));
          return (
            <li key={casino.id} data-casino={casino.id}>
              <button
                type="button"
                aria-pressed={casino === current}
                onClick={() => chooseGame(casino)}
              >
                <CasinoSign casino={casino.id} />
                <span>{casino.name}</span>{" "}
                <b className="amount">{pct === undefined ? "…" : formatPercent(pct, 3)}</b>
              </button>
            </li>
          );
        })}
      </ul>
      {!answer.error && (
        <Section title="What each rule is worth" note="How one change would move the house edge.">
          <ul className="edge-changes">
            {variations.map((each) => (
              <Change key={each.name} variation={each} edge={edgeOf(each.rules)} now={now} />
            ))}
          </ul>
        </Section>
      )}
      <SideBets decks={rules.decks} />
    </>
  );
}

function Headline({ pct }: { pct: number }) {
  // Per cent of $1,000, in cents.
  const amount = formatMoney(Math.abs(pct) * 1000);
  return (
    <section className="study-felt edge-headline" aria-label="House edge">
      <div>
        <h2 className="eyebrow">House edge</h2>
        <p className="amount">{formatPercent(pct, 3)}</p>
      </div>
      <div>
        <p className="edge-meaning">
          Bet $1,000 in all, and on average you {pct < 0 ? "win" : "lose"} <b>{amount}</b>.
        </p>
        <p>
          Exact, for the first round of a fresh shoe with every hand played perfectly. The simulator
          deals down to the cut card.
        </p>
      </div>
    </section>
  );
}

function Change({ variation, edge, now }: { variation: Variation; edge?: Edge; now?: number }) {
  if (edge && "refused" in edge) {
    return (
      <li className="edge-change">
        <span>
          {variation.name} <small>{edge.refused}</small>
        </span>
      </li>
    );
  }
  const by = edge && now !== undefined ? edge.pct - now : undefined;
  return (
    <li>
      <button type="button" className="edge-change" onClick={() => studyRules(variation.rules)}>
        <span>{variation.name}</span>{" "}
        <b className={classes(toneOf(-(by ?? 0)))}>
          {by === undefined ? "…" : formatPercent(by, 3, { signed: true })}
        </b>
      </button>
    </li>
  );
}
