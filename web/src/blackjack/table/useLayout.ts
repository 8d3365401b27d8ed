import { useMediaQuery } from "../../ui";
import type { Layout } from "./geometry";

export function useLayout(): Layout {
  const upright = useMediaQuery("(orientation: portrait)");
  const small = useMediaQuery("(max-width: 959px), (max-height: 559px)");
  return upright ? "upright" : small ? "sideways" : "wide";
}
