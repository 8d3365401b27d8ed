import { Segmented, SelectField, Stepper } from "../../ui";
import { CountField, MoneyField } from "../forms";
import { type Currency, useNight } from "../night";
import { MOST_SEATS } from "./draft";
import type { SettingsDraft } from "./useSettingsDraft";

/** The choices that cannot change once the night has started. */
export function Kinds({ draft }: { draft: SettingsDraft }) {
  const { game, isTournament, currency } = draft;
  return (
    <div className="field-grid poker-kinds">
      <Segmented
        label="Kind of game"
        hideLabel
        value={isTournament}
        options={[
          { value: false, label: "Cash game" },
          { value: true, label: "Tournament" },
        ]}
        onChange={draft.switchKind}
      />
      <Segmented
        label="Where the chips are"
        hideLabel
        value={game.real_chips}
        options={[
          { value: false, label: "Chips on screen" },
          { value: true, label: "Real chips" },
        ]}
        onChange={draft.switchChips}
      />
      {!isTournament && (
        <Segmented
          label="Amounts"
          hideLabel
          value={game.in_money}
          options={[
            { value: false, label: "Count in chips" },
            { value: true, label: `Count in ${currency.symbol.trim()}` },
          ]}
          onChange={draft.switchUnit}
        />
      )}
    </div>
  );
}

export function Basics({ draft, currencies }: { draft: SettingsDraft; currencies: Currency[] }) {
  const { view, started } = useNight();
  const { game, isTournament, currency, change } = draft;
  const seatsMayGo = !started || (game.real_chips && !view.real_chips?.floor);
  return (
    <>
      <div className="field-grid poker-fields">
        {(isTournament || !game.real_chips) && (
          <Stepper
            label={game.real_chips ? "Seats at a table" : "Seats"}
            min={seatsMayGo ? 2 : view.seat_count}
            max={MOST_SEATS}
            disabled={view.ended}
            value={game.seats}
            onChange={(seats) => change({ seats })}
          />
        )}
        <SelectField
          label="Currency"
          value={game.currency}
          options={currencies.map(({ code, name }) => ({
            value: code,
            label: `${code} · ${name}`,
          }))}
          onChange={draft.switchCurrency}
        />
        <MoneyField
          label={game.in_money ? "Buy-in" : "Buy-in price"}
          currency={currency}
          disabled={view.ended && game.in_money}
          value={game.buy_in_price}
          onChange={(buy_in_price) => change({ buy_in_price })}
        />
        {!game.in_money && (
          <CountField
            label={isTournament ? "Starting stack" : "Chips for a buy-in"}
            disabled={view.ended || (started && isTournament)}
            min={1}
            value={game.buy_in_chips}
            onChange={(buy_in_chips) => change({ buy_in_chips })}
          />
        )}
      </div>
      {started && !game.in_money && (
        <p className="field-hint">The price counts for the whole night's buy-ins.</p>
      )}
    </>
  );
}
