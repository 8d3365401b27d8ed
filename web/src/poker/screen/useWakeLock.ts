import { useEffect, useState } from "react";

/**
 * Keeps the screen on, and says whether the browser would not: none does over plain HTTP.
 * Those that do let go whenever the page is hidden.
 */
export function useWakeLock(wanted: boolean): boolean {
  const [refused, setRefused] = useState(!navigator.wakeLock);
  useEffect(() => {
    if (!wanted || !navigator.wakeLock) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const hold = () => {
      if (document.hidden) return;
      lock = navigator.wakeLock.request("screen").catch(() => null);
      lock.then((held) => setRefused(!held));
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
  return wanted && refused;
}
