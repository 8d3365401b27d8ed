import { SelectField } from "../../../ui";
import { type Game, LIMITS, usualGame, type Variant } from "./choices";

interface Props {
  game: Game;
  variants: Variant[];
  /** Its place in a mix, which then names the fields for screen readers alone. */
  number?: number;
  onChange: (game: Game) => void;
}

/** A variant, and one of the limits that it is played at. */
export function GameFields({ game, variants, number, onChange }: Props) {
  const limits = variants.find(({ variant }) => variant === game.variant)?.limits ?? [];
  const hideLabel = number !== undefined;
  return (
    <>
      <SelectField
        label={hideLabel ? `Game ${number}` : "Game"}
        hideLabel={hideLabel}
        value={game.variant}
        options={variants.map(({ variant, title }) => ({ value: variant, label: title }))}
        onChange={(name) => {
          const chosen = variants.find(({ variant }) => variant === name);
          if (chosen) onChange(usualGame(chosen));
        }}
      />
      <SelectField
        label={hideLabel ? `Betting ${number}` : "Betting"}
        hideLabel={hideLabel}
        hint={!hideLabel && limits.length === 1 && "Stud is always fixed limit."}
        value={game.betting}
        options={limits.map((value) => ({ value, label: LIMITS[value] }))}
        onChange={(betting) => onChange({ variant: game.variant, betting })}
      />
    </>
  );
}
