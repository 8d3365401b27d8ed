import type { Schema } from "../../net/types";
import { SelectField, Stepper, Switch, TextField } from "../../ui";
import { CountField, MoneyField } from "../forms";
import { More } from "../More";
import { roundingOptions } from "../money/notes";
import { type Currency, ordinal, PURCHASES } from "../night";
import {
  type DraftProps,
  type GameDraft,
  MOST_ENTRANTS,
  MOST_SEATS,
  percentage,
  type TournamentDraft,
} from "./draft";

type Props = DraftProps<TournamentDraft>;

type TermsProps = Props & { game: GameDraft; currency: Currency };
type Window = "late_entry_until" | "re_entry_until" | "add_on_until" | "rebuy_until";

const MOST_REBUYS = [0, 1, 2, 3, 4, 5, 10];

function Until({ draft, change, label, name }: Props & { label: string; name: Window }) {
  const levels = draft.levels.filter((level) => !level.is_break).length;
  return (
    <SelectField
      label={label}
      value={draft[name]}
      options={Array.from({ length: Math.max(levels, draft[name]) + 1 }, (_, level) => ({
        value: level,
        label: level ? `Through level ${level}` : "Not allowed",
      }))}
      onChange={(level) => change({ [name]: level })}
    />
  );
}

function PriceAndChips({
  draft,
  change,
  currency,
  kind,
}: TermsProps & { kind: "add_on" | "rebuy" }) {
  const [price, chips] = [`${kind}_price`, `${kind}_chips`] as const;
  return (
    <>
      <MoneyField
        label={`${PURCHASES[kind]} price`}
        currency={currency}
        value={draft[price]}
        onChange={(amount) => change({ [price]: amount })}
      />
      <CountField
        label={`${PURCHASES[kind]} chips`}
        value={draft[chips]}
        onChange={(amount) => change({ [chips]: amount })}
      />
    </>
  );
}

export function Entries(props: TermsProps) {
  const { draft, change, game, currency } = props;
  /** Until the host says otherwise, it costs and gives what the buy-in does. */
  const selling = (kind: "add_on" | "rebuy") => (changes: Partial<TournamentDraft>) =>
    change(
      draft[`${kind}_chips`]
        ? changes
        : {
            ...changes,
            [`${kind}_chips`]: game.buy_in_chips ?? 0,
            [`${kind}_price`]: game.buy_in_price,
          },
    );
  return (
    <>
      <div className="field-grid poker-wide-fields">
        <Until {...props} label="Late entry" name="late_entry_until" />
        <Until {...props} label="Re-entry" name="re_entry_until" />
        <Until {...props} label="Add-on" name="add_on_until" change={selling("add_on")} />
      </div>
      {draft.add_on_until > 0 && (
        <div className="field-grid poker-fields">
          <PriceAndChips {...props} kind="add_on" />
        </div>
      )}
      <p className="field-hint">Each includes the break that follows its last level.</p>
      <More label="Rebuys and bounties" inUse={draft.rebuy_until > 0 || draft.bounty !== 0}>
        <div className="field-grid poker-wide-fields">
          <Until {...props} label="Rebuys" name="rebuy_until" change={selling("rebuy")} />
          <MoneyField
            label="Bounty"
            hint="Paid on top of each entry, and won by whoever knocks that player out."
            currency={currency}
            value={draft.bounty}
            onChange={(bounty) => change({ bounty })}
          />
        </div>
        {draft.rebuy_until > 0 && (
          <div className="field-grid poker-fields">
            <PriceAndChips {...props} kind="rebuy" />
            <SelectField
              label="Limit for each player"
              value={draft.max_rebuys}
              options={[...new Set([...MOST_REBUYS, draft.max_rebuys])].map((value) => ({
                value,
                label: value ? String(value) : "No limit",
              }))}
              onChange={(max_rebuys) => change({ max_rebuys })}
            />
          </div>
        )}
      </More>
    </>
  );
}

function PrizeTerms({ draft, change, currency }: TermsProps) {
  return (
    <More
      label="Rounding, re-entries and the league's cut"
      inUse={draft.round_prizes_to > 1 || draft.league_cut !== 0}
    >
      <div className="field-grid poker-wide-fields">
        <SelectField
          label="Round prizes to"
          value={draft.round_prizes_to}
          options={roundingOptions(currency, draft.round_prizes_to)}
          onChange={(round_prizes_to) => change({ round_prizes_to })}
        />
        <MoneyField
          label="The league's cut"
          hint="The part of each buy-in that goes to its fund, and not to the prizes."
          currency={currency}
          value={draft.league_cut}
          onChange={(league_cut) => change({ league_cut })}
        />
      </div>
      {draft.prize_percentages.length === 0 && (
        <Switch
          label="Prizes follow the entries"
          hint="Re-entries then count towards how many places are paid."
          checked={draft.prizes_follow_entries}
          onChange={(prizes_follow_entries) => change({ prizes_follow_entries })}
        />
      )}
    </More>
  );
}

export function Prizes(props: TermsProps & { usual: Schema<"UsualPrizes">[] }) {
  const { prize_percentages } = props.draft;
  const { change } = props;
  const usual = props.usual
    .filter(({ from_players }) => from_players <= MOST_SEATS)
    .map(
      ({ from_players, percentages }) => `${percentages.join("/")}% from ${from_players} players`,
    );
  const larger = props.game.real_chips ? ", and about a fifth of a large field" : "";
  const total = +prize_percentages
    .reduce((sum, text) => sum + (percentage(text) ?? 0), 0)
    .toFixed(2);
  const places = prize_percentages.map((text, index) => ({
    text,
    index,
    place: ordinal(index + 1),
  }));
  return (
    <>
      <Switch
        label="Set the prizes myself"
        hint={`Otherwise they go by how many enter: ${usual.join(", ")}${larger}.`}
        checked={prize_percentages.length > 0}
        onChange={(own) => change({ prize_percentages: own ? ["50", "30", "20"] : [] })}
      />
      {prize_percentages.length > 0 && (
        <>
          <div className="field-grid poker-fields">
            <Stepper
              label="Places paid"
              min={1}
              max={props.game.real_chips ? MOST_ENTRANTS : MOST_SEATS}
              value={prize_percentages.length}
              onChange={(count) =>
                change({ prize_percentages: [...prize_percentages, ""].slice(0, count) })
              }
            />
            {places.map(({ text, index, place }) => (
              <TextField
                key={place}
                label={`${place} place, %`}
                inputMode="decimal"
                value={text}
                onChange={(typed) =>
                  change({
                    prize_percentages: prize_percentages.map((each, at) =>
                      at === index ? typed : each,
                    ),
                  })
                }
              />
            ))}
          </div>
          <p role="status" className={total === 100 ? "good" : "bad"}>
            {total === 100 ? "That is the whole pool." : `That makes ${total}%, not 100%.`}
          </p>
        </>
      )}
      <PrizeTerms {...props} />
    </>
  );
}
