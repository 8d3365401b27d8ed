import { useState } from "react";
import { RulesForm } from "../../lab/rules/RulesForm";
import { useRoom } from "../../net/room";
import { useCasinos } from "../../net/routes/casinos";
import {
  AmountField,
  Button,
  Dialog,
  formatMoney,
  PlayingCard,
  Segmented,
  SelectField,
  Stepper,
  Switch,
  Tabs,
  TextField,
  useMuted,
} from "../../ui";
import { CoachSettings } from "../coach";
import { useDrinksWanted } from "../drinks/Service";
import type { TableView } from "../types";
import { readCards } from "./stackedCards";

const TABS = [
  { value: "table", label: "Table" },
  { value: "rules", label: "Rules" },
  { value: "practice", label: "Practice" },
  { value: "you", label: "You" },
] as const;

const AMOUNTS = {
  starting_cash: "Starting cash",
  default_bet: "Default bet",
  min_bet: "Minimum bet",
  max_bet: "Maximum bet",
  tip: "Tip for a drink",
} as const;
const AMOUNT_NAMES = Object.keys(AMOUNTS) as (keyof typeof AMOUNTS)[];

const TIMERS = [
  ["bet_seconds", "Time to bet"],
  ["act_seconds", "Time to act"],
] as const;

/** This browser's own preferences, which apply at once. */
function Preferences() {
  const [drinks, setDrinks] = useDrinksWanted();
  const [muted, setMuted] = useMuted();
  return (
    <>
      <CoachSettings />
      <Switch
        label="Drink service"
        hint="Off, no waitress visits you at any table."
        checked={drinks}
        onChange={setDrinks}
      />
      <Switch label="Sound" checked={!muted} onChange={(on) => setMuted(!on)} />
    </>
  );
}

const PACES = [
  { value: "slow", label: "Slow" },
  { value: "normal", label: "Normal" },
  { value: "fast", label: "Fast" },
] as const;

type Terms = TableView["settings"];

function AsInACasino({
  terms,
  onChange,
}: {
  terms: Terms;
  onChange: (changes: Partial<Terms>) => void;
}) {
  return (
    <>
      <Switch
        label="Hide totals"
        hint="Add the cards up yourself. Totals show when the round is over."
        checked={terms.hide_totals}
        onChange={(hide_totals) => onChange({ hide_totals })}
      />
      <div className="field-grid">
        <Segmented
          label="Dealing speed"
          options={PACES}
          value={terms.pace}
          onChange={(pace) => onChange({ pace })}
        />
        <Stepper
          label="Computer players"
          hint="They play basic strategy, and play on while you sit out."
          min={0}
          max={6}
          value={terms.computer_players}
          onChange={(computer_players) => onChange({ computer_players })}
        />
      </div>
    </>
  );
}

function StackedCards({ text, onChange }: { text: string; onChange: (text: string) => void }) {
  const read = readCards(text);
  return (
    <>
      <TextField
        label="Stacked cards"
        placeholder="8 6 8 10 3 K"
        hint="A new shoe deals these first: one to each seat, the dealer's upcard, another to each seat, the hole card, then the draws. Everyone sees that it is stacked."
        autoComplete="off"
        value={text}
        onChange={onChange}
        error={"problem" in read && read.problem}
      />
      <div className="bj-stacked">
        {"cards" in read &&
          [...read.cards.slice(0, 24).entries()].map(([nth, card]) => (
            <PlayingCard key={nth} card={card} />
          ))}
      </div>
    </>
  );
}

export function Settings({ onClose }: { onClose: () => void }) {
  const { view, isHost, attempt } = useRoom<"blackjack">();
  const casinos = useCasinos().value ?? [];
  // In a career, the table and its rules are the house's.
  const tabs = view.career ? TABS.slice(-2) : TABS;
  const [tab, setTab] = useState<(typeof TABS)[number]["value"]>(
    isHost && !view.career ? "table" : "you",
  );
  // Only what was edited is kept, so that another host's change is neither undone nor called unsaved.
  const [edits, setEdits] = useState<Partial<Terms>>({});
  const terms = { ...view.settings, ...edits };
  const edit = (changes: Partial<Terms>) => setEdits({ ...edits, ...changes });
  const [unreadable, setUnreadable] = useState<string[]>([]);
  const [stack, setStack] = useState("");
  const [problem, setProblem] = useState<string | null>(null);
  const changed = JSON.stringify(terms) !== JSON.stringify(view.settings) || stack.trim() !== "";

  async function save() {
    const read = readCards(stack);
    const missing = AMOUNT_NAMES.find((name) => unreadable.includes(name));
    if (missing) return setProblem(`${AMOUNTS[missing]} needs an amount.`);
    if ("problem" in read) return setProblem(read.problem);
    const settings = { ...terms, stacked_cards: read.cards.length ? read.cards : null };
    const refusal = changed ? await attempt({ type: "change_settings", settings }) : null;
    if (refusal) setProblem(refusal);
    else onClose();
  }

  const actions = isHost && (
    <>
      <p role="alert" className="bad bj-settings-problem">
        {problem}
      </p>
      <Button onClick={onClose}>Cancel</Button>
      <Button
        type="submit"
        variant="primary"
        disabledReason={
          changed && view.phase !== "betting" && "A round is in play. Save when it ends."
        }
      >
        Save
      </Button>
    </>
  );
  return (
    <Dialog
      title="Game settings"
      className="bj-settings"
      onClose={onClose}
      onSubmit={save}
      // The choices under "You" apply at once, so closing loses nothing of them.
      unsaved={changed || unreadable.length > 0}
      actions={actions}
    >
      <p>
        Your bankroll: <b className="amount">{formatMoney(view.bankroll)}</b>
        {isHost && view.career && ". Choose Career to change your casino or your limits."}
        {!isHost && ". Only the host can change the table."}
      </p>
      <Tabs label="Game settings" tabs={tabs} value={tab} onChange={setTab}>
        <fieldset className="stack" disabled={!isHost && tab !== "you"}>
          {tab === "table" && (
            <>
              <SelectField
                label="Casino"
                hint="Each brings its own rules, which you can then change."
                value={terms.casino}
                options={casinos.map(({ id, name }) => ({ value: id, label: name }))}
                onChange={(casino) => {
                  const rules = casinos.find(({ id }) => id === casino)?.rules ?? terms.rules;
                  edit({ casino, rules });
                }}
              />
              <div className="field-grid">
                {AMOUNT_NAMES.map((name) => (
                  <AmountField
                    key={name}
                    label={AMOUNTS[name]}
                    hint={name === "starting_cash" && view.round && "From the next fresh start."}
                    unit="cents"
                    min={name === "tip" ? 0 : 100}
                    wholeDollars={name.endsWith("_bet")}
                    value={unreadable.includes(name) ? null : terms[name]}
                    onChange={(amount) => {
                      const others = unreadable.filter((other) => other !== name);
                      setUnreadable(amount === null ? [...others, name] : others);
                      if (amount !== null) edit({ [name]: amount });
                    }}
                  />
                ))}
              </div>
              <div className="field-grid">
                {TIMERS.map(([name, label]) => (
                  <Stepper
                    key={name}
                    label={label}
                    hint="Only with friends."
                    min={5}
                    max={300}
                    step={5}
                    format={(seconds) => `${seconds} s`}
                    value={terms[name]}
                    onChange={(seconds) => edit({ [name]: seconds })}
                  />
                ))}
              </div>
            </>
          )}
          {tab === "rules" && (
            <RulesForm rules={terms.rules} onChange={(rules) => edit({ rules })} />
          )}
          {tab === "practice" && (
            <>
              <AsInACasino terms={terms} onChange={edit} />
              {!view.career && <StackedCards text={stack} onChange={setStack} />}
            </>
          )}
          {tab === "you" && <Preferences />}
        </fieldset>
      </Tabs>
    </Dialog>
  );
}
