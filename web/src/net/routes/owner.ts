import { readStored, useStored, writeStored } from "../../ui/hooks/useStored";
import { api, bearer, dataOf } from "../http";
import { queryClient, useAnswer } from "../useAnswer";

const KEY = "owner-key";

function askAsOwner(key: string) {
  return dataOf(api.GET("/api/owner", { headers: bearer(key) }));
}

/** `feltside` opens the browser at `/#owner=KEY`. A wrong link must not replace a right key. */
export function adoptOwnerLink(): void {
  const key = /^#owner=([\w-]+)$/.exec(location.hash)?.[1];
  if (!key) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  askAsOwner(key).then(
    () => writeStored(KEY, key),
    () => undefined,
  );
}

/** The server's settings, if this browser is its owner's. */
export function useOwner() {
  const [key] = useStored(KEY, "");
  return useAnswer(key ? ["owner", key] : null, () => askAsOwner(key)).value;
}

function asOwner() {
  return { headers: bearer(readStored(KEY, "")) };
}

export async function letPhonesJoin(on: boolean): Promise<void> {
  await api.POST("/api/owner/lan", { ...asOwner(), body: { on } });
  await Promise.all(
    ["owner", "invitation"].map((name) => queryClient.invalidateQueries({ queryKey: [name] })),
  );
}

export function fetchBackup(): Promise<Blob> {
  return dataOf(api.GET("/api/owner/backup", { ...asOwner(), parseAs: "blob" }));
}
