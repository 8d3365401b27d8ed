import { useState } from "react";
import { api, dataOf, reasonOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import { Answered, Button, ConfirmDialog, Dialog } from "../../ui";
import type { Closable } from "../dialogs";
import { Problem, useOnEdit, useSubmit } from "../forms";
import { More } from "../More";
import { type Currency, useNight } from "../night";
import { Basics, Kinds } from "./Basics";
import { CashStakes } from "./CashStakes";
import { ChipCaseEditor } from "./chip-case/ChipCaseEditor";
import { rememberCase } from "./chip-case/useChipCase";
import { type Settings, Unfinished } from "./draft";
import { type Catalogue, traitsOf } from "./games/choices";
import { Games } from "./games/Games";
import { usePlan } from "./levels/usePlan";
import { RepriceDialog } from "./RepriceDialog";
import { TournamentTabs } from "./TournamentTabs";
import { usePreview } from "./usePreview";
import { useSettingsDraft } from "./useSettingsDraft";
import "./setup.css";

const TITLE = "Game settings";

interface FormProps extends Closable, Catalogue {
  settings: Settings;
  defaults: Settings;
  currencies: Currency[];
  usual_prizes: Schema<"UsualPrizes">[];
}

function SettingsForm(props: FormProps) {
  const { settings, defaults, currencies, usual_prizes, variants, mixes, onClose } = props;
  const { view, started } = useNight();
  const draft = useSettingsDraft(settings, defaults, currencies);
  const { game, terms, isTournament, colours, currency, unsaved } = draft;
  const { submit, busy, error, setError } = useSubmit(onClose);
  useOnEdit(draft.written, () => setError(null));
  const chipValues = colours.flatMap(({ value }) => value ?? []);
  const plan = usePlan(isTournament ? game : null, terms, chipValues, draft.changeTerms);
  const preview = usePreview();
  const [asking, setAsking] = useState<{ next: Settings; effect: Schema<"SettingsPreview"> }>();

  const send = (next: Settings) => submit({ type: "change_settings", settings: next });

  function askOrSend(next: Settings, effect: Schema<"SettingsPreview">) {
    const doubtful = effect.falling_blinds.length > 0 || effect.repriced.length > 0;
    setAsking(doubtful ? { next, effect } : undefined);
    return doubtful || send(next);
  }

  async function save() {
    try {
      const next = draft.finish();
      const effect = await preview(next);
      rememberCase(next);
      await askOrSend(next, effect);
    } catch (fault) {
      setError(fault instanceof Unfinished ? fault.message : reasonOf(fault));
    }
  }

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
  const cash = !view.ended && !isTournament;
  return (
    <Dialog title={TITLE} size="large" onSubmit={save} {...{ actions, unsaved, onClose }}>
      {!started && <Kinds draft={draft} />}
      <Basics {...{ draft, currencies }} />
      {cash && !game.real_chips && (
        <CashStakes
          draft={game}
          change={draft.change}
          currency={currency}
          saved={settings}
          stud={!game.mix && traitsOf(game, variants).onlyStud}
        />
      )}
      {cash && game.real_chips && (
        <>
          <p className="field-hint">
            You play as always. Feltside keeps the buy-ins and cash-outs, and says who pays whom.
          </p>
          <More label="Chip case" inUse={colours.length > 0}>
            <ChipCaseEditor
              chipCase={draft.chipCase}
              currency={game.in_money ? currency : undefined}
              purpose="People can then cash out by counting each colour."
            />
          </More>
        </>
      )}
      {!view.ended && isTournament && (
        <TournamentTabs {...{ draft, plan }} usualPrizes={usual_prizes} />
      )}
      {!view.ended && !game.real_chips && <Games {...{ draft, variants, mixes }} />}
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
