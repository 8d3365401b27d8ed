import { AmountField, Segmented, Stepper, Switch } from "../../../ui";
import { stakeProps } from "../../forms";
import { More } from "../../More";
import { useNight } from "../../night";
import type { GameDraft } from "../draft";
import type { SettingsDraft } from "../useSettingsDraft";
import { type Catalogue, isPlain, smallPartOf, traitsOf, usualGame, withGames } from "./choices";
import { Extras } from "./Extras";
import { GameFields } from "./GameFields";
import { MixEditor } from "./MixEditor";
import "./games.css";

const MOST_RAISES = 20;
const KINDS = [
  { value: "one", label: "One game" },
  { value: "rotation", label: "In turn" },
  { value: "dealers_choice", label: "Dealer’s choice" },
] as const;
const HINTS = {
  one: undefined,
  rotation: "The games come round in this order.",
  dealers_choice: "The players take turns to choose each hand’s game from this list.",
};

/** In a cash game's mix, stud's own forced bets. */
function StudStakes({ draft: { game, change, currency } }: { draft: SettingsDraft }) {
  const own = game.stud_ante !== null || game.bring_in !== 0;
  const suggested = smallPartOf(game.big_blind);
  const unit = (label: string) => stakeProps(game.in_money, currency, label);
  return (
    <>
      <Switch
        label="Set stud’s ante and bring-in"
        hint="Otherwise each is about a quarter of the big blind, which is stud’s small bet."
        checked={own}
        onChange={(on) =>
          change({ stud_ante: on ? suggested : null, bring_in: on ? suggested : 0 })
        }
      />
      {own && (
        <div className="field-grid poker-fields">
          <AmountField
            {...unit("Stud’s ante")}
            value={game.stud_ante}
            onChange={(stud_ante) => change({ stud_ante })}
          />
          <AmountField
            {...unit("Bring-in")}
            value={game.bring_in}
            onChange={(bring_in) => change({ bring_in })}
          />
        </div>
      )}
    </>
  );
}

/** Everything beyond no-limit Hold'em, folded away until it is asked for. */
export function Games({ draft, variants, mixes }: Catalogue & { draft: SettingsDraft }) {
  const { started } = useNight();
  const { game, change, isTournament } = draft;
  const { played, someStud, someFixed, ...traits } = traitsOf(game, variants);
  const changeGames = (games: Partial<GameDraft>) => change(withGames(game, games, variants));
  const kind = game.mix?.kind ?? "one";
  const [smallest] = [...played].sort((one, other) => one.most_players - other.most_players);
  const crowded =
    !started && kind !== "dealers_choice" && smallest && smallest.most_players < game.seats;

  function changeKind(next: typeof kind) {
    if (next === "one") return changeGames({ mix: null });
    const games = next === "rotation" ? (mixes[0]?.games ?? []) : variants.map(usualGame);
    changeGames({ mix: { hands_each: 0, games, ...game.mix, kind: next } });
  }

  return (
    <More label="Other games and extras" inUse={!isPlain(game)}>
      <Segmented
        label="Games"
        hideLabel
        className="poker-game-kinds"
        hint={HINTS[kind]}
        value={kind}
        options={KINDS}
        onChange={changeKind}
      />
      {game.mix ? (
        <MixEditor
          mix={game.mix}
          {...{ variants, mixes }}
          onChange={(mix) => changeGames({ mix })}
        />
      ) : (
        <>
          <div className="field-grid poker-fields">
            <GameFields {...{ game, variants }} onChange={changeGames} />
          </div>
          <p className="field-hint">
            {played[0]?.rules}
            {someStud && !isTournament && " Its ante and bring-in are set above."}
          </p>
        </>
      )}
      {crowded && (
        <p className="poker-problem">
          {smallest.title} has cards for {smallest.most_players} players at most, and there are{" "}
          {game.seats} seats.
        </p>
      )}
      {someFixed && (
        <div className="poker-most-raises">
          <Stepper
            label="Most raises in a round"
            hint="In fixed limit. The big blind is the small bet, and the big bet is twice that."
            min={1}
            max={MOST_RAISES}
            value={game.max_raises}
            onChange={(max_raises) => change({ max_raises })}
          />
        </div>
      )}
      {someStud && isTournament && (
        <p className="field-hint">
          In stud, the bring-in is about a quarter of each level’s big blind. So is the ante, at a
          level that has none.
        </p>
      )}
      {someStud && !isTournament && game.mix && <StudStakes draft={draft} />}
      <Extras draft={game} change={change} {...traits} />
    </More>
  );
}
