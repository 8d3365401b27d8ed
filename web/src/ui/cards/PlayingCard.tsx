import { type ComponentProps, useState } from "react";
import { classes } from "../classes";
import { CardFace } from "./CardFace";
import { cardName } from "./suits";
import "./PlayingCard.css";

export interface PlayingCardProps extends ComponentProps<"span"> {
  /** Rank then suit, as "KS" or "TD". Null shows the back; a card after null turns over. */
  card: string | null;
}

/** A card as wide as `--card-width`, and 1.4 times as tall. */
export function PlayingCard({ card, className, ...rest }: PlayingCardProps) {
  const [wasDown, setWasDown] = useState(!card);
  if (!card && !wasDown) setWasDown(true);
  return (
    <span role="img" aria-label={cardName(card)} className={classes("card", className)} {...rest}>
      <span className={classes("card-sides", card && wasDown && "card-turning")}>
        {wasDown && <span className="card-back" />}
        {card && <CardFace card={card} />}
      </span>
    </span>
  );
}
