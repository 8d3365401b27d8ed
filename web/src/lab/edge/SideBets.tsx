import { useState } from "react";
import { api, dataOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { UNCHANGING, useAnswer } from "../../net/useAnswer";
import { AmountField, Answered, classes, counted, formatPercent, Segmented } from "../../ui";
import { More } from "../page/More";

type Bet = Schema<"SideBetQuestion">["bet"];

const BETS = [
  { value: "perfect_pairs", label: "Perfect Pairs" },
  { value: "21+3", label: "21+3" },
] as const;

function useOdds(body: Schema<"SideBetQuestion">) {
  const ask = () => dataOf(api.POST("/api/analysis/side-bet", { body }));
  return useAnswer(["side bet", body], ask, UNCHANGING);
}

export function SideBets({ decks }: { decks: number }) {
  const [bet, setBet] = useState<Bet>("perfect_pairs");
  return (
    <section className="panel" aria-label="Side bets">
      <More title="Side bets" note="Perfect Pairs and 21+3, for any pay table">
        <Segmented<Bet> label="Side bet" hideLabel options={BETS} value={bet} onChange={setBet} />
        <PayTable key={bet} bet={bet} decks={decks} />
      </More>
    </section>
  );
}

function PayTable({ bet, decks }: { bet: Bet; decks: number }) {
  const [typed, setTyped] = useState<(number | null)[]>();
  const usual = useOdds({ bet, decks });
  // A hand that the table does not list is lost.
  const answer = useOdds({ bet, decks, pays: typed?.map((pay) => pay ?? -1) });
  return (
    <Answered answer={usual}>
      {({ hands }) => {
        const pays = typed ?? hands.map((hand) => hand.pays);
        const edge = answer.value?.house_edge_pct;
        return (
          <>
            <div className="field-grid side-bet-pays">
              {hands.map(({ name, chance_pct }, at) => (
                <AmountField
                  key={name}
                  label={`${name[0]?.toUpperCase()}${name.slice(1)}`}
                  hint={`to 1; ${formatPercent(chance_pct, 3)} of deals`}
                  placeholder="Loses"
                  unit="chips"
                  max={1_000_000}
                  value={pays[at] ?? null}
                  onChange={(pay) => setTyped(pays.with(at, pay))}
                />
              ))}
            </div>
            <p className="side-bet-edge" role="status">
              {answer.error ?? (
                <>
                  House edge with {counted(decks, "deck")}{" "}
                  <b className={classes("amount", (edge ?? 0) < 0 && "good")}>
                    {edge === undefined ? "…" : formatPercent(edge, 3)}
                  </b>
                </>
              )}
            </p>
          </>
        );
      }}
    </Answered>
  );
}
