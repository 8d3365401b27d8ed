import { useRef } from "react";
import type { Schema } from "../../../net/types";
import { Button, useSize } from "../../../ui";
import { showOnTable, useNight } from "../../night";

/** In pixels: the narrowest button, a figure, and the edges and gap of each. */
const NARROWEST = 56;
const FIGURE = 8.6;
const EDGES = 14;

interface Props {
  presets: Schema<"RaisePreset">[];
  /** "Bet" or "Raise", for those who hear the button and do not see its row. */
  verb: string;
  chosen?: number | null;
  onChoose: (to: number) => void;
}

/** As many of the likeliest amounts as fit in a row. */
export function Presets({ presets, verb, chosen, onChoose }: Props) {
  const { view } = useNight();
  const ref = useRef<HTMLDivElement>(null);
  const room = useSize(ref)?.width ?? 0;
  const longest = Math.max(...presets.map(({ to }) => showOnTable(view, to).length));
  const fitting = Math.floor(room / Math.max(NARROWEST, longest * FIGURE + EDGES));
  return (
    <div className="poker-presets" ref={ref}>
      {presets
        .filter(({ rank }) => rank < fitting)
        .map(({ label, to }) => (
          <Button
            key={`${label} ${to}`}
            aria-pressed={chosen === undefined ? undefined : chosen === to}
            onClick={() => onChoose(to)}
          >
            <span className="sr-only">{verb}: </span>
            <small>{label}</small> {showOnTable(view, to)}
          </Button>
        ))}
    </div>
  );
}
