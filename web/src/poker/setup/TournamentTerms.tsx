import type { Schema } from "../../net/types";
import { SelectField, Stepper, Switch, TextField } from "../../ui";
import { ChipsField, MoneyField } from "../forms";
import { type Currency, ordinal } from "../night";
import { type DraftProps, type GameDraft, percentage, type TournamentDraft } from "./draft";

type Props = DraftProps<TournamentDraft>;

export function Entries(props: Props & { game: GameDraft; currency: Currency }) {
  const { draft, change, game, currency } = props;
  const levels = draft.levels.filter((level) => !level.is_break).length;
  const until = (label: string, value: number, onChange: (level: number) => void) => (
    <SelectField
      {...{ label, value, onChange }}
      options={Array.from({ length: Math.max(levels, value) + 1 }, (_, level) => ({
        value: level,
        label: level ? `Through level ${level}` : "Not allowed",
      }))}
    />
  );
  const allowAddOns = (add_on_until: number) =>
    change(
      draft.add_on_chips
        ? { add_on_until }
        : { add_on_until, add_on_chips: game.buy_in_chips ?? 0, add_on_price: game.buy_in_price },
    );
  return (
    <>
      <div className="field-grid poker-wide-fields">
        {until("Late entry", draft.late_entry_until, (level) =>
          change({ late_entry_until: level }),
        )}
        {until("Re-entry", draft.re_entry_until, (level) => change({ re_entry_until: level }))}
        {until("Add-on", draft.add_on_until, allowAddOns)}
      </div>
      {draft.add_on_until > 0 && (
        <div className="field-grid poker-fields">
          <MoneyField
            label="Add-on price"
            currency={currency}
            value={draft.add_on_price}
            onChange={(add_on_price) => change({ add_on_price })}
          />
          <ChipsField
            label="Add-on chips"
            value={draft.add_on_chips}
            onChange={(add_on_chips) => change({ add_on_chips })}
          />
        </div>
      )}
      <p className="field-hint">Each includes the break that follows its last level.</p>
    </>
  );
}

export function Prizes(props: Props & { usual: Schema<"UsualPrizes">[] }) {
  const { prize_percentages } = props.draft;
  const { change } = props;
  const usual = props.usual.map(
    ({ from_players, percentages }) => `${percentages.join("/")}% from ${from_players} players`,
  );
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
        hint={`Otherwise they go by how many enter: ${usual.join(", ")}.`}
        checked={prize_percentages.length > 0}
        onChange={(own) => change({ prize_percentages: own ? ["50", "30", "20"] : [] })}
      />
      {prize_percentages.length > 0 && (
        <>
          <div className="field-grid poker-fields">
            <Stepper
              label="Places paid"
              min={1}
              max={10}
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
    </>
  );
}
