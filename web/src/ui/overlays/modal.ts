import { useEffect, useLayoutEffect, useState } from "react";

const open: symbol[] = [];
let returnTo: HTMLElement | undefined;

export const anyModalOpen = () => open.length > 0;

/**
 * Counts a dialog as open, and returns a test of whether it is the topmost. When it closes, its
 * opener gets the focus. Floating UI's `returnFocus` cannot do that here: it mistakes an
 * `autoFocus` field for the opener, and can run while the page is still inert.
 */
export function useModal(): () => boolean {
  const [{ id, opener }] = useState(() => ({ id: Symbol(), opener: document.activeElement }));
  useLayoutEffect(() => {
    open.push(id);
    return () => void open.splice(open.indexOf(id), 1);
  }, [id]);
  useEffect(
    () => () => {
      // A dialog that replaced another has lost its opener, and hands back to that one's.
      if (opener instanceof HTMLElement && opener.isConnected) returnTo = opener;
      queueMicrotask(() => document.activeElement === document.body && returnTo?.focus());
    },
    [opener],
  );
  return () => open.at(-1) === id;
}
