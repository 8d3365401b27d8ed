import { type ComponentType, lazy, Suspense } from "react";
import { classes } from "../ui/classes";
import "./themes.css";
import "./art.css";

export { DrinkIcon } from "./DrinkIcon";

type Piece = "Sign" | "Room" | "Waitress";

// A casino's folder is named by its id. Each drawing is fetched when it is first shown.
const files = import.meta.glob<{ default: ComponentType }>("./*/{Sign,Room,Waitress}.tsx");

/** A drawing that cannot be fetched is left out: the game goes on without it. */
const drawings = new Map(
  Object.entries(files).map(([path, load]) => [
    path,
    lazy(() => load().catch(() => ({ default: () => null }))),
  ]),
);

interface ArtProps {
  casino: string;
  className?: string;
}

function Art({ casino, piece, className }: ArtProps & { piece: Piece }) {
  const Drawing = drawings.get(`./${casino}/${piece}.tsx`);
  return (
    <span className={classes("casino-art", className)} data-piece={piece} aria-hidden>
      <Suspense>{Drawing && <Drawing />}</Suspense>
    </span>
  );
}

/** The casino's sign, twice as wide as tall. Decoration: give the name in text as well. */
export const CasinoSign = (props: ArtProps) => <Art piece="Sign" {...props} />;

/** The room, covering the nearest positioned ancestor. */
export const Surroundings = (props: ArtProps) => <Art piece="Room" {...props} />;

/** The casino's waitress, twice as tall as wide, with her tray to the viewer's left. */
export const Waitress = (props: ArtProps) => <Art piece="Waitress" {...props} />;
