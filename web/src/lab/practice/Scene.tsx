import type { Schema } from "../../net/types";
import { classes, PlayingCard } from "../../ui";
import { DiscardTray } from "./DiscardTray";

function Cards({ name, cards }: { name: string; cards: readonly (string | null)[] }) {
  if (cards.length === 0) return null;
  const placed = cards.map((card, place) => ({ card, key: `${place} ${card}` }));
  return (
    <fieldset className="drill-hand">
      <legend className="eyebrow">{name}</legend>
      {placed.map(({ card, key }) => (
        <PlayingCard key={key} card={card} />
      ))}
    </fieldset>
  );
}

/** What a question shows: cards, a tray and figures. `measured` rules off the tray's decks. */
export function Scene(props: { question: Schema<"SchoolQuestion">; measured: boolean }) {
  const { hand, dealer, dealt, tray, facts } = props.question;
  const many = hand.length + dealer.length + dealt.length > 4;
  return (
    <div className={classes("drill-scene", tray && "drill-with-tray", many && "drill-many")}>
      <Cards name="Dealer" cards={dealer} />
      <Cards name="Your hand" cards={hand} />
      <Cards name="These cards are dealt" cards={dealt} />
      {tray && <DiscardTray tray={tray} measured={props.measured} />}
      {facts.length > 0 && (
        <dl className="drill-facts">
          {facts.map(([name, fact]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd className="amount">{fact}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}
