import { api, inRoom } from "../../net/http";
import { openTable, postCommand } from "../../net/routes/tables";
import { useOpenTable } from "../../room/useOpenTable";
import { toast } from "../../ui";
import type { Rules } from "../rules/rules";
import { declare, type Strategy } from "./declared";

const MIDDLE_SEAT = 4;
const MOST_CASH = 1_000_000_000;
const NOW_GRADED = "The coach now grades this count and these bets. “What I play” changes that.";

export interface PracticeGame {
  rules: Rules;
  /** In cents, as are the limits. */
  bankroll: number;
  min_bet: number;
  max_bet: number;
  /** The player among them. */
  players: number;
  /** Becomes what the player is graded against. Left out, that stays as it is. */
  strategy?: Strategy;
}

const inWholeDollars = (cents: number) =>
  Math.min(MOST_CASH, Math.max(100, Math.floor(cents / 100) * 100));

/** Opens a table on a game's own terms, to practise at or for a test shoe. Render `keyDialog`. */
export function usePracticeTable() {
  const { go, keyDialog } = useOpenTable();

  function sitDown(game: PracticeGame, test: boolean) {
    const min_bet = inWholeDollars(game.min_bet);
    const settings = {
      rules: game.rules,
      starting_cash: Math.min(MOST_CASH, Math.max(game.bankroll, min_bet)),
      min_bet,
      max_bet: inWholeDollars(game.max_bet),
      default_bet: inWholeDollars(game.strategy?.ramp?.steps[0]?.bet ?? min_bet),
      computer_players: game.players - 1,
      ...(test && { hide_totals: true, pace: "fast" as const }),
    };
    return go(async (key) => {
      const { code, token } = await openTable("blackjack", settings, key);
      await postCommand(code, token, { type: "sit", seat: MIDDLE_SEAT });
      await postCommand(code, token, { type: "set_service", wanted: false });
      if (game.strategy) await declare(game.strategy);
      if (test) await api.POST("/api/rooms/{code}/test-shoe", inRoom(code, token));
      if (game.strategy) toast(NOW_GRADED);
      return code;
    });
  }

  return { sitDown, keyDialog };
}
