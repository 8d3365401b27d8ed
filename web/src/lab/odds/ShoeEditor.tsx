import { RotateCcw } from "lucide-react";
import { Button, TextField } from "../../ui";
import { Section } from "../page/Section";
import { RANKS, rankName } from "../ranks";
import type { Counts } from "./useOddsQuestion";

interface ShoeEditorProps {
  /** Null for the rest of a full shoe. */
  counts: Counts | null;
  /** What the server last took the shoe to hold. */
  unseen?: number[];
  onChange: (counts: Counts | null) => void;
}

export function ShoeEditor({ counts, unseen, onChange }: ShoeEditorProps) {
  const shown = counts ?? unseen?.map(String) ?? [];
  const note = counts
    ? "Your own shoe. The dealer's hole card is one of these."
    : "The rest of a full shoe. Change any number to see a shoe that has been dealt from.";
  const reset = counts && (
    <Button size="small" icon={RotateCcw} onClick={() => onChange(null)}>
      Full shoe
    </Button>
  );
  return (
    <Section title="Cards not yet seen" note={note} action={reset}>
      <div className="odds-shoe">
        {RANKS.map((rank, at) => (
          <TextField
            key={rank}
            label={rankName(rank)}
            inputMode="numeric"
            maxLength={3}
            value={shown[at] ?? ""}
            onFocus={(event) => event.target.select()}
            onChange={(text) => /^\d*$/.test(text) && onChange(shown.with(at, text))}
          />
        ))}
      </div>
    </Section>
  );
}
