import { Check, Unplug } from "lucide-react";
import { useId } from "react";
import { CasinoSign } from "../../casinos";
import { useHouseEdge } from "../../net/routes/casinos";
import type { Schema } from "../../net/types";
import {
  AmountField,
  type Answer,
  Button,
  Dialog,
  formatMoney,
  formatPercent,
  Loading,
  Notice,
} from "../../ui";
import { ruleLines } from "./ruleLines";
import { useBudget } from "./useBudget";
import "./CasinoDialog.css";

type Casino = Schema<"Casino">;

function HouseEdge({ casino: { rules } }: { casino: Casino }) {
  const edge = useHouseEdge(rules);
  return (
    <span className="casino-card-edge">
      House edge{" "}
      {edge.value ? (
        <b>{formatPercent(edge.value.house_edge_pct)}</b>
      ) : (
        <i>{edge.error ? "not available" : "working it out…"}</i>
      )}
    </span>
  );
}

function CasinoCard(props: { casino: Casino; chosen: boolean; onChoose: () => void }) {
  const { casino, chosen, onChoose } = props;
  const id = useId();
  return (
    <label className="casino-card" data-casino={casino.id} data-chosen={chosen || undefined}>
      <input
        type="radio"
        name="casino"
        checked={chosen}
        onChange={onChoose}
        aria-labelledby={id}
        aria-describedby={`${id}-about`}
      />
      <span className="casino-card-front">
        <CasinoSign casino={casino.id} />
        {chosen && <Check size={26} strokeWidth={3} aria-hidden />}
      </span>
      <span className="casino-card-name" id={id}>
        {casino.name}
      </span>
      <span className="casino-card-about" id={`${id}-about`}>
        <span>{casino.blurb}</span>
        <span className="row">
          {ruleLines(casino.rules).map((line) => (
            <span key={line} className="badge">
              {line}
            </span>
          ))}
        </span>
        <HouseEdge casino={casino} />
      </span>
    </label>
  );
}

function wink(budget: number | null): string {
  return budget === null
    ? "The casino will give it all the attention it deserves."
    : `${formatMoney(budget)}, duly noted. The casino will ignore it completely. ;)`;
}

interface CasinoDialogProps {
  casinos: Answer<Casino[]>;
  chosen: Casino["id"];
  onChoose: (casino: Casino["id"]) => void;
  onPlay: (budget: number | null) => void;
  onClose: () => void;
}

function Cards({ casinos, chosen, onChoose }: CasinoDialogProps) {
  if (casinos.error) {
    const retry = <Button onClick={casinos.retry}>Try again</Button>;
    return (
      <Notice icon={Unplug} title="The casinos did not answer" actions={retry}>
        {casinos.error}
      </Notice>
    );
  }
  if (!casinos.value) return <Loading label="Opening the casinos" />;
  return (
    <div className="casino-cards" role="radiogroup" aria-label="Casino">
      {casinos.value.map((casino) => (
        <CasinoCard
          key={casino.id}
          casino={casino}
          chosen={casino.id === chosen}
          onChoose={() => onChoose(casino.id)}
        />
      ))}
    </div>
  );
}

export function CasinoDialog(props: CasinoDialogProps) {
  const { casinos, onPlay, onClose } = props;
  const budget = useBudget();
  const tributes = casinos.value?.filter(({ tribute }) => tribute).map(({ name }) => name);
  return (
    <Dialog
      title="Choose your casino"
      className="casino-dialog"
      onClose={onClose}
      // The choice of casino is kept as it is made.
      unsaved={budget.amount !== null}
      onSubmit={() => budget.check() && onPlay(budget.amount)}
      actions={
        <Button type="submit" variant="primary">
          Take a seat
        </Button>
      }
    >
      <Cards {...props} />
      <div className="casino-terms">
        <AmountField
          label="Tonight's budget (optional)"
          unit="cents"
          ref={budget.field}
          value={budget.amount}
          onChange={budget.setAmount}
          hint={wink(budget.amount)}
        />
        {tributes && (
          <p className="lobby-note">
            {tributes.join(" and ")} are unaffiliated tributes, and the rules are ours: change them
            at the table. Each house edge is exact, for a fresh shoe and the best play.
          </p>
        )}
      </div>
    </Dialog>
  );
}
