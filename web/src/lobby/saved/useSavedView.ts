import { forgetTable, type SavedTable } from "../../net/browserStorage";
import { api, dataOf, inRoom, Refusal } from "../../net/http";
import type { View } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";

async function fetchView({ code, token }: SavedTable): Promise<View | null> {
  try {
    // openapi-fetch widens a view's tuples to arrays.
    return (await dataOf(api.GET("/api/rooms/{code}", inRoom(code, token)))) as View;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.status === 401) forgetTable(code);
    // A missing table is kept: the server may only have been started on another data folder.
    if (error.status !== 404) throw error;
    return null;
  }
}

/** Null for a table that the server does not have. */
export function useSavedView(table: SavedTable | undefined) {
  return useAnswer(table ? ["saved table", table.code] : null, async () =>
    table ? fetchView(table) : null,
  );
}
