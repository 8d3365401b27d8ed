import { counted } from "../../ui";
import type { Rules } from "../rules/rules";
import { useChoices, useCount } from "./strategy";
import { systemTitle } from "./words";

/** The system and indices that the System and Indices pages have chosen, in a sentence. */
export function StrategyNote({ rules }: { rules?: Rules }) {
  const title = systemTitle(useCount()[0].system);
  const [{ top, own }] = useChoices();
  if (rules?.continuous_shuffle) return "With a continuous shuffler there is nothing to count.";
  const plays = own
    ? `your own ${counted(own.length, "index play")}`
    : `its best ${counted(top, "index play")}`;
  return `Counting with ${title}, and ${(own?.length ?? top) ? plays : "no index plays"}.`;
}
