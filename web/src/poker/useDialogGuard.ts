import { useState } from "react";
import { useDoubleTapGuard } from "../ui";

/**
 * True for a moment after a dialog opens or closes. The second half of a double tap on its
 * button would otherwise land on the controls that were under it.
 */
export function useDialogGuard(open: boolean): boolean {
  const [last, setLast] = useState({ open, changes: 0 });
  if (last.open !== open) setLast({ open, changes: last.changes + 1 });
  return useDoubleTapGuard(last.changes);
}
