import { api, dataOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import { labelOf, ownIdentity } from "../../room/labels";
import type { Option } from "../../ui";
import { type NightView, useNight } from "../night";

export type Settlement = Schema<"Settlement">;
export type Payment = Schema<"Payment">;
export type Expense = Schema<"SharedExpense">;

export interface SettlementProps {
  settlement: Settlement;
}

export function useSettlement(wanted = true) {
  const { view, code, asMember } = useNight();
  const { ledger, currency, ended, money_version, real_chips } = view;
  const statuses = real_chips?.players.map(({ status }) => status);
  const key = ["settlement", code, ledger, currency, ended, money_version, statuses];
  return useAnswer(wanted ? key : null, () =>
    dataOf(api.GET("/api/rooms/{code}/holdem/settlement", asMember)),
  );
}

/** Whose money this device looks after, also once they have left the table. */
export function ownPlayer(view: NightView): number | undefined {
  return view.my_player ?? (view.room.you === null ? undefined : ownIdentity(view)?.player);
}

/** Everyone who can pay or be paid, with the league's fund if it takes a cut. */
export function parties({ balances }: Settlement): Option<number>[] {
  return balances.map(({ player, name }) => ({ value: player, label: name }));
}

export function partyName({ balances }: Settlement, view: NightView, player: number): string {
  const party = balances.find((each) => each.player === player);
  return party?.name ?? labelOf(view, player) ?? "";
}
