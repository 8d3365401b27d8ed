import { useMediaQuery } from "../../../ui";
import type { Layout } from "./geometry";

export function useLayout(): Layout {
  const upright = useMediaQuery("(orientation: portrait)");
  const short = useMediaQuery("(max-height: 739px)");
  const small = useMediaQuery("(max-width: 959px), (max-height: 559px)");
  if (upright) return short ? "short" : "upright";
  return small ? "sideways" : "wide";
}

/** Whether the floor beside the table has room for the coach's panel and the waitress. */
export function useFloorSpace(): boolean {
  return useMediaQuery("(orientation: landscape) and (min-width: 1280px) and (min-height: 680px)");
}
