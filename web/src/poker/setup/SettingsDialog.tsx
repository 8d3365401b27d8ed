import { useState } from "react";
import { api, dataOf, reasonOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import {
  Answered,
  Button,
  ConfirmDialog,
  Dialog,
  Segmented,
  SelectField,
  Stepper,
  Tabs,
} from "../../ui";
import type { Closable } from "../dialogs";
import { ChipsField, MoneyField, Problem, useSubmit } from "../forms";
import { type Currency, useNight } from "../night";
import {
  type DraftProps,
  finished,
  type GameDraft,
  type Settings,
  type TournamentDraft,
  tournamentDraft,
  Unfinished,
} from "./draft";
import { RepriceDialog } from "./RepriceDialog";
import { Structure } from "./Structure";
import { Entries, Prizes } from "./TournamentTerms";
import { usePlan } from "./usePlan";
import { useCurrentRow, usePreview } from "./usePreview";
import "./setup.css";

const TITLE = "Game settings";
const TOURNAMENT_STACK = 10_000;
const TABS = [
  { value: "blinds", label: "Blinds" },
  { value: "entries", label: "Entries" },
  { value: "prizes", label: "Prizes" },
] as const;

function CashStakes({ draft, change }: DraftProps<GameDraft>) {
  const { started } = useNight();
  const fields = [
    ["small_blind", "Small blind"],
    ["big_blind", "Big blind"],
    ["ante", "Ante"],
    ["big_blind_ante", "Big-blind ante"],
  ] as const;
  return (
    <>
      <div className="field-grid poker-fields">
        {fields.map(([name, label]) => (
          <ChipsField
            key={name}
            label={label}
            value={draft[name]}
            onChange={(amount) => change({ [name]: amount })}
          />
        ))}
      </div>
      {started && <p className="field-hint">New blinds apply from the next hand.</p>}
      <Segmented
        label="Newcomers and missed blinds"
        hint={
          draft.missed_blinds === "free"
            ? "A new or returning player is dealt in at no cost."
            : "They wait for the big blind, or pay the blinds they missed."
        }
        value={draft.missed_blinds}
        options={[
          { value: "free", label: "Dealt in free" },
          { value: "post", label: "Post or wait" },
        ]}
        onChange={(missed_blinds) => change({ missed_blinds })}
      />
    </>
  );
}

interface FormProps extends Closable {
  settings: Settings;
  defaults: Settings;
  currencies: Currency[];
  usual_prizes: Schema<"UsualPrizes">[];
}

function SettingsForm({ settings, defaults, currencies, usual_prizes, onClose }: FormProps) {
  const { view, started } = useNight();
  const [game, setGame] = useState<GameDraft>(settings);
  const [terms, setTerms] = useState(() => tournamentDraft(settings.tournament));
  const [isTournament, setIsTournament] = useState(!!settings.tournament);
  const [otherChips, setOtherChips] = useState<number | null>(
    isTournament ? defaults.buy_in_chips : TOURNAMENT_STACK,
  );
  const [tab, setTab] = useState<(typeof TABS)[number]["value"]>("blinds");
  const { submit, busy, error, setError } = useSubmit(onClose);
  const change = (changes: Partial<GameDraft>) => setGame((old) => ({ ...old, ...changes }));
  const changeTerms = (changes: Partial<TournamentDraft>) =>
    setTerms((old) => ({ ...old, ...changes }));
  const plan = usePlan(isTournament ? game : null, terms, changeTerms);
  const preview = usePreview();
  const currentRow = useCurrentRow(game, terms);
  const [asking, setAsking] = useState<{ next: Settings; effect: Schema<"SettingsPreview"> }>();
  const currency = currencies.find(({ code }) => code === game.currency) ?? view.currency;

  function switchKind(tournament: boolean) {
    setIsTournament(tournament);
    setOtherChips(game.buy_in_chips);
    change({ buy_in_chips: otherChips });
  }

  /** Prices keep the figure that was typed: $20 becomes ¥20, though one counts cents and one yen. */
  function switchCurrency(code: string) {
    const { decimals } = currencies.find((each) => each.code === code) ?? currency;
    const sameFigure = (price: number | null) =>
      price && Math.round(price * 10 ** (decimals - currency.decimals));
    change({ currency: code, buy_in_price: sameFigure(game.buy_in_price) });
    changeTerms({ add_on_price: sameFigure(terms.add_on_price) });
  }

  const send = (next: Settings) => submit({ type: "change_settings", settings: next });

  function askOrSend(next: Settings, effect: Schema<"SettingsPreview">) {
    const doubtful = effect.falling_blinds.length > 0 || effect.repriced.length > 0;
    setAsking(doubtful ? { next, effect } : undefined);
    return doubtful || send(next);
  }

  async function save() {
    try {
      const next = finished(game, isTournament ? terms : null);
      await askOrSend(next, await preview(next));
    } catch (fault) {
      setError(fault instanceof Unfinished ? fault.message : reasonOf(fault));
    }
  }

  const draft = JSON.stringify([game, isTournament && terms]);
  const [opened] = useState(draft);
  const unsaved = draft !== opened;

  const actions = (
    <>
      <Problem>{plan.error ?? error}</Problem>
      <Button onClick={onClose}>Cancel</Button>
      <Button
        type="submit"
        variant="primary"
        busy={busy || plan.loading}
        disabledReason={plan.error}
      >
        Save
      </Button>
    </>
  );
  const falling = asking?.effect.falling_blinds.join(" ");
  const tournament = { draft: terms, change: changeTerms };
  return (
    <Dialog title={TITLE} size="large" onSubmit={save} {...{ actions, unsaved, onClose }}>
      {!started && (
        <Segmented
          label="Kind of game"
          hideLabel
          value={isTournament}
          options={[
            { value: false, label: "Cash game" },
            { value: true, label: "Tournament" },
          ]}
          onChange={switchKind}
        />
      )}
      <div className="field-grid poker-fields">
        <Stepper
          label="Seats"
          min={started ? settings.seats : 2}
          max={10}
          disabled={view.ended}
          value={game.seats}
          onChange={(seats) => change({ seats })}
        />
        <SelectField
          label="Currency"
          value={game.currency}
          options={currencies.map(({ code, name }) => ({
            value: code,
            label: `${code} · ${name}`,
          }))}
          onChange={switchCurrency}
        />
        <MoneyField
          label="Buy-in price"
          currency={currency}
          value={game.buy_in_price}
          onChange={(buy_in_price) => change({ buy_in_price })}
        />
        <ChipsField
          label={isTournament ? "Starting stack" : "Chips for a buy-in"}
          disabled={view.ended || (started && isTournament)}
          min={1}
          value={game.buy_in_chips}
          onChange={(buy_in_chips) => change({ buy_in_chips })}
        />
      </div>
      {started && <p className="field-hint">The price counts for the whole night's buy-ins.</p>}
      {!view.ended && !isTournament && <CashStakes draft={game} change={change} />}
      {!view.ended && isTournament && (
        <Tabs label="Tournament" tabs={TABS} value={tab} onChange={setTab}>
          {tab === "blinds" && <Structure {...tournament} {...{ plan, currentRow }} />}
          {tab === "entries" && <Entries {...tournament} game={game} currency={currency} />}
          {tab === "prizes" && <Prizes {...tournament} usual={usual_prizes} />}
        </Tabs>
      )}
      {asking && falling && (
        <ConfirmDialog
          danger
          title="Let the blinds fall?"
          confirmLabel="Save anyway"
          cancelLabel="Keep editing"
          onConfirm={() => askOrSend(asking.next, { ...asking.effect, falling_blinds: [] })}
          onClose={() => setAsking(undefined)}
        >
          <p>{falling}</p>
        </ConfirmDialog>
      )}
      {asking && !falling && (
        <RepriceDialog
          preview={asking.effect}
          busy={busy}
          onConfirm={() => send(asking.next).then(() => setAsking(undefined))}
          onClose={() => setAsking(undefined)}
        />
      )}
    </Dialog>
  );
}

export default function SettingsDialog({ onClose }: Closable) {
  const { code, asMember } = useNight();
  const answer = useAnswer(["settings", code], async () => {
    const [settings, options] = await Promise.all([
      dataOf(api.GET("/api/rooms/{code}/holdem/settings", asMember)),
      dataOf(api.GET("/api/holdem/options")),
    ]);
    return { settings, ...options };
  });
  if (answer.value) return <SettingsForm {...answer.value} onClose={onClose} />;
  if (!answer.error) return null;
  return (
    <Dialog title={TITLE} onClose={onClose}>
      <Answered answer={answer}>{() => null}</Answered>
    </Dialog>
  );
}
