import { useState } from "react";
import { type Currency, useNight } from "../night";
import { useChipCase } from "./chip-case/useChipCase";
import {
  finished,
  type GameDraft,
  type Settings,
  sameFigure,
  type TournamentDraft,
  tournamentDraft,
} from "./draft";
import { PLAIN_GAME } from "./games/choices";
import { inMoney, mapStakes } from "./stakes";

const TOURNAMENT_STACK = 10_000;
const USUAL_STUD = { bring_in: 0, stud_ante: null };

export type SettingsDraft = ReturnType<typeof useSettingsDraft>;

/** The settings as they are being edited, and what follows from each of the big choices. */
export function useSettingsDraft(settings: Settings, defaults: Settings, currencies: Currency[]) {
  const { view } = useNight();
  const inChips = settings.in_money || settings.tournament ? defaults : settings;
  const [isTournament, setIsTournament] = useState(!!settings.tournament);
  const [game, setGame] = useState<GameDraft>(settings);
  // Each kind of game keeps its own stack and blinds while the host looks at the other.
  const [otherKind, setOtherKind] = useState<Partial<GameDraft>>(
    isTournament
      ? { ...mapStakes(defaults), buy_in_chips: defaults.buy_in_chips, in_money: false }
      : { buy_in_chips: TOURNAMENT_STACK, in_money: false },
  );
  const [terms, setTerms] = useState(() => tournamentDraft(settings.tournament));
  const chipCase = useChipCase(settings, game.in_money);
  const colours = game.real_chips ? chipCase.colours : [];
  const currency = currencies.find(({ code }) => code === game.currency) ?? view.currency;
  const change = (changes: Partial<GameDraft>) => setGame((old) => changed(old, changes));
  const changeTerms = (changes: Partial<TournamentDraft>) =>
    setTerms((old) => ({ ...old, ...changes }));

  function switchKind(tournament: boolean) {
    const { in_money, buy_in_chips } = game;
    const next = { ...game, ...mapStakes(defaults), ...otherKind };
    const startsInMoney = !tournament && next.real_chips && !next.in_money;
    setIsTournament(tournament);
    setOtherKind({ ...mapStakes(game), in_money, buy_in_chips });
    setGame({ ...next, ...(startsInMoney && inMoney(next)), ...USUAL_STUD });
  }

  function switchUnit(money: boolean) {
    if (money) return change(inMoney(game));
    const buy_in_chips = settings.in_money ? inChips.buy_in_chips : game.buy_in_chips;
    change({ in_money: false, ...mapStakes(inChips), buy_in_chips });
  }

  function switchChips(real_chips: boolean) {
    if (real_chips && !isTournament && !game.in_money) switchUnit(true);
    // Real chips hide the blinds, so they must be ones that can be saved.
    if (real_chips && !isTournament)
      setGame((old) => (hasStakes(old) ? old : { ...old, ...mapStakes(defaults) }));
    // Nobody counts the hands.
    if (real_chips && !settings.tournament) changeTerms({ level_unit: "minutes" });
    change({ real_chips, ...(real_chips && PLAIN_GAME) });
  }

  function switchCurrency(code: string) {
    const { decimals } = currencies.find((each) => each.code === code) ?? currency;
    const same = (amount: number | null) => sameFigure(amount, decimals - currency.decimals);
    const stakes = game.in_money ? mapStakes(game, (amount) => same(amount) ?? 0) : {};
    change({ currency: code, buy_in_price: same(game.buy_in_price), ...stakes });
    changeTerms({
      add_on_price: same(terms.add_on_price),
      rebuy_price: same(terms.rebuy_price),
      bounty: same(terms.bounty),
      league_cut: same(terms.league_cut),
      round_prizes_to: terms.round_prizes_to > 1 ? (same(terms.round_prizes_to) ?? 1) : 1,
    });
    if (game.in_money) {
      chipCase.setColours(chipCase.colours.map((chip) => ({ ...chip, value: same(chip.value) })));
    }
  }

  const written = JSON.stringify([game, isTournament && terms, colours]);
  const [opened] = useState(written);
  return {
    ...{ game, terms, isTournament, chipCase, colours, currency, change, changeTerms },
    ...{ switchKind, switchUnit, switchChips, switchCurrency },
    written,
    unsaved: written !== opened,
    finish: () => finished(game, isTournament ? terms : null, colours),
  };
}

/** Stud's own amounts do not outlive the unit that they were typed in. */
function changed(old: GameDraft, changes: Partial<GameDraft>): GameDraft {
  const next = { ...old, ...changes };
  const sameUnit =
    next.in_money === old.in_money && (!next.in_money || next.currency === old.currency);
  return sameUnit ? next : { ...next, ...USUAL_STUD };
}

function hasStakes({ small_blind, big_blind, ante, big_blind_ante }: GameDraft): boolean {
  const typed = ante !== null && big_blind_ante !== null;
  return typed && !!small_blind && !!big_blind && small_blind <= big_blind;
}
