import { useState } from "react";
import { api, dataOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import { Answered, Button, Dialog, formatChips, Segmented } from "../../ui";
import type { Closable } from "../dialogs";
import { CountField, MoneyField, Problem, useSubmit } from "../forms";
import { money, useNight } from "../night";

type Shares = Schema<"DealShare">[];
type Typed = Record<number, number | null>;

const METHODS = {
  icm: "Each stack is paid what it could expect to win from the prizes left.",
  chips: "The money is shared by the size of the stacks, which favours the leader.",
  typed: "Enter what each player takes.",
};

const sum = (shares: Shares, typed: Typed) =>
  shares.reduce((total, { player }) => total + (typed[player] ?? 0), 0);

/** An amount for each of these players, or null while one is missing. */
function forEach(shares: Shares, typed: Typed): Record<number, number> | null {
  if (shares.length === 0 || shares.some(({ player }) => typed[player] == null)) return null;
  return Object.fromEntries(shares.map(({ player }) => [player, typed[player] ?? 0]));
}

export default function DealDialog({ onClose }: Closable) {
  const { view, code, asMember } = useNight();
  const [method, setMethod] = useState<keyof typeof METHODS>("icm");
  const [counts, setCounts] = useState<Typed>({});
  const [agreed, setAgreed] = useState<Typed>({});
  const { submit, busy, error } = useSubmit(onClose);
  const answer = useAnswer(["deals", code, view.version], () =>
    dataOf(api.GET("/api/rooms/{code}/holdem/deals", asMember)),
  );
  const left = answer.value?.shares ?? [];
  const typed = method === "typed";
  const counting = view.real_chips !== null && !typed;
  const stacks = counting ? forEach(left, counts) : null;
  const prizes = typed ? forEach(left, agreed) : null;
  const counted = useAnswer(stacks && ["counted deals", code, view.version, stacks], () =>
    dataOf(
      api.POST("/api/rooms/{code}/holdem/deals", { ...asMember, body: { stacks: stacks ?? {} } }),
    ),
  );
  const offered = (counting ? counted : answer).value?.shares;
  const inPlay = view.ledger.reduce((total, { bought }) => total + bought, 0);
  const missing = typed
    ? !prizes && "Enter a prize for each player, or 0."
    : counting && (stacks ? counted.error : "Count each player's stack.");

  const action = (
    <>
      <Problem>{error}</Problem>
      <Button
        variant="primary"
        busy={busy || answer.loading || counted.loading}
        disabledReason={view.tournament?.why_not_agree_deal ?? missing}
        onClick={() => submit({ type: "agree_deal", method, stacks, prizes })}
      >
        Everyone agrees
      </Button>
    </>
  );
  return (
    <Dialog
      title="Agree a deal"
      unsaved={sum(left, counts) + sum(left, agreed) > 0}
      onClose={onClose}
      actions={action}
    >
      <Segmented
        label="Share the prizes"
        hint={METHODS[method]}
        value={method}
        options={[
          { value: "icm", label: "By ICM" },
          { value: "chips", label: "By chips" },
          { value: "typed", label: "Typed" },
        ]}
        onChange={setMethod}
      />
      <Answered answer={answer}>
        {({ shares, currency, to_share }) => (
          <>
            <ul className="poker-list poker-deal">
              {shares.map(({ player, name, chips }) => {
                const prize = !typed && offered?.find((e) => e.player === player)?.prizes[method];
                return (
                  <li key={player} className="poker-line">
                    <span className="poker-grow">
                      <bdi>{name}</bdi>
                      {!view.real_chips && <small>{formatChips(chips)} chips</small>}
                    </span>
                    {counting && (
                      <CountField
                        hideLabel
                        label={`${name}'s stack`}
                        placeholder="Chips"
                        min={1}
                        value={counts[player] ?? null}
                        onChange={(count) => setCounts({ ...counts, [player]: count })}
                      />
                    )}
                    {typed ? (
                      <MoneyField
                        hideLabel
                        label={`${name}'s prize`}
                        currency={currency}
                        value={agreed[player] ?? null}
                        onChange={(amount) => setAgreed({ ...agreed, [player]: amount })}
                      />
                    ) : (
                      <span className="amount">
                        {typeof prize === "number" ? money(prize, currency) : "–"}
                      </span>
                    )}
                  </li>
                );
              })}
            </ul>
            <p>
              {counting &&
                `Counted ${formatChips(sum(shares, counts))} of ${formatChips(inPlay)} chips. `}
              {typed && `That comes to ${money(sum(shares, agreed), currency)}. `}
              This shares {money(to_share, currency)} and ends the tournament.
            </p>
          </>
        )}
      </Answered>
    </Dialog>
  );
}
