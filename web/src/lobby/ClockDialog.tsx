import { useState } from "react";
import { api, dataOf } from "../net/http";
import type { Settings } from "../net/types";
import { useAnswer } from "../net/useAnswer";
import { AmountField, Button, counted, Dialog, formatChips, Segmented } from "../ui";

const PACES = [
  { value: "turbo", label: "Turbo" },
  { value: "regular", label: "Regular" },
  { value: "deep", label: "Deep" },
] as const;
const FULL_TABLE = 9;
const USUAL_STACK = 10_000;

interface Props {
  onStart: (settings: Settings<"holdem">) => void;
  onClose: () => void;
}

/** A tournament with real chips and no players yet is a clock alone. */
export function ClockDialog({ onStart, onClose }: Props) {
  const [pace, setPace] = useState<(typeof PACES)[number]["value"]>("regular");
  const [stack, setStack] = useState<number | null>(USUAL_STACK);
  const body = { pace, players: FULL_TABLE, starting_stack: stack ?? 0 };
  const { value, loading, error } = useAnswer(stack ? ["structure", body] : null, () =>
    dataOf(api.POST("/api/holdem/structure/suggest", { body })),
  );
  const first = value?.levels[0];

  function start() {
    if (!value || !stack || loading) return;
    const tournament = { levels: value.levels };
    onStart({ real_chips: true, seats: FULL_TABLE, buy_in_chips: stack, tournament });
  }

  const action = (
    <Button
      type="submit"
      variant="primary"
      busy={loading}
      disabledReason={error ?? (!stack && "Enter the starting stack.")}
    >
      Start the clock
    </Button>
  );
  return (
    <Dialog
      size="small"
      title="A blind clock"
      unsaved={false}
      onSubmit={start}
      actions={action}
      onClose={onClose}
    >
      <Segmented label="Pace" value={pace} options={PACES} onChange={setPace} />
      <AmountField
        unit="chips"
        label="Starting stack"
        min={1}
        error={error}
        value={stack}
        onChange={setStack}
      />
      <p>
        {first &&
          `Blinds start at ${formatChips(first.small_blind ?? 0)}/${formatChips(first.big_blind ?? 0)} and rise every ${counted(first.length, "minute")}. `}
        You can edit the levels and add players later.
      </p>
    </Dialog>
  );
}
