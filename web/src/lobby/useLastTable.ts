import { type SavedTable, useSavedTables } from "../net/browserStorage";
import type { View } from "../net/types";
import { useSavedView } from "./saved/useSavedView";

export interface LastTable extends SavedTable {
  /** Undefined until the server has answered. */
  view: View<"blackjack"> | undefined;
}

/** The blackjack table that this browser was last at, if there is anything to go back to. */
export function useLastTable(): LastTable | undefined {
  const table = useSavedTables().find(({ game }) => game === "blackjack");
  const { value, error } = useSavedView(table);
  if (!table || error || value === null) return undefined;
  const view = value?.code === table.code ? (value as View<"blackjack">) : undefined;
  const over = view && (!view.me || (view.me.may_buy_in && !view.career));
  return over ? undefined : { ...table, view };
}
