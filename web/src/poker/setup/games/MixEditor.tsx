import { ArrowUp, Plus, Trash2 } from "lucide-react";
import type { Schema } from "../../../net/types";
import { Button, counted, Menu, Stepper } from "../../../ui";
import { type Catalogue, type Game, sameGame, usualGame } from "./choices";
import { GameFields } from "./GameFields";

const MOST_GAMES = 20;
const MOST_HANDS = 100;

type Mix = Schema<"Mix">;

interface Props extends Catalogue {
  mix: Mix;
  onChange: (mix: Mix) => void;
}

/** The games of a rotation, or those that a dealer may choose. */
export function MixEditor({ mix, variants, mixes, onChange }: Props) {
  const { games, kind } = mix;
  const setGames = (next: Game[]) => onChange({ ...mix, games: next });
  const everything = variants.map(usualGame);
  const lists = [...mixes, { name: "Everything", games: everything }];
  const possible = variants.flatMap(({ variant, limits }) =>
    limits.map((betting) => ({ variant, betting })),
  );
  const spare = [...everything, ...possible].find(
    (game) => !games.some((each) => sameGame(each, game)),
  );
  const without = (index: number) => games.filter((_, other) => other !== index);

  function moveUp(game: Game, index: number) {
    const others = without(index);
    setGames([...others.slice(0, index - 1), game, ...others.slice(index - 1)]);
  }

  return (
    <>
      <fieldset className="poker-mixes" aria-label="Ready-made lists">
        {lists.map(({ name, games: listed }) => {
          const chosen = JSON.stringify(listed) === JSON.stringify(games);
          return (
            <Button
              key={name}
              variant={chosen ? "primary" : "secondary"}
              aria-pressed={chosen}
              onClick={() => setGames(listed)}
            >
              {name}
            </Button>
          );
        })}
      </fieldset>
      <ol className="poker-mix">
        {games.map((game, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a row is its place, whatever game is put there
          <li key={index}>
            <GameFields
              {...{ game, variants }}
              number={index + 1}
              onChange={(next) => setGames(games.map((each, at) => (at === index ? next : each)))}
            />
            <Menu
              label={`Move or remove game ${index + 1}`}
              items={[
                index > 0 && {
                  label: "Move up",
                  icon: ArrowUp,
                  onSelect: () => moveUp(game, index),
                },
                {
                  label: "Remove",
                  icon: Trash2,
                  disabledReason: games.length <= 2 && "A mix needs at least two games.",
                  onSelect: () => setGames(without(index)),
                },
              ]}
            />
          </li>
        ))}
      </ol>
      <div className="field-grid poker-wide-fields poker-mix-foot">
        <Button
          icon={Plus}
          disabledReason={games.length >= MOST_GAMES && `A mix has at most ${MOST_GAMES} games.`}
          onClick={() => spare && setGames([...games, spare])}
        >
          Add a game
        </Button>
        {kind === "rotation" && (
          <Stepper
            label="Each game lasts"
            min={0}
            max={MOST_HANDS}
            value={mix.hands_each}
            format={(hands) => (hands ? counted(hands, "hand") : "One orbit")}
            onChange={(hands_each) => onChange({ ...mix, hands_each })}
          />
        )}
      </div>
    </>
  );
}
