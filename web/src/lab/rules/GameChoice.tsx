import { Bookmark, Trash2 } from "lucide-react";
import { useState } from "react";
import { reasonOf } from "../../net/http";
import type { Casino } from "../../net/routes/casinos";
import { Button, ConfirmDialog, Dialog, IconButton, SelectField, TextField, toast } from "../../ui";
import { chooseGame, deleteGame, type Game, savedId, saveGame, tidyName, useGames } from "./games";
import type { Rules } from "./rules";

interface GameProps {
  rules: Rules;
  casinos: readonly Casino[];
}

export function GameChoice({ rules, casinos }: GameProps) {
  const { games, current, loading } = useGames(rules, casinos);
  const options = games.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <SelectField<string>
      label="Rules"
      options={
        current ? options : [...options, { value: "own", label: loading ? "…" : "My own rules" }]
      }
      value={current?.id ?? "own"}
      onChange={(id) => {
        const game = games.find((each) => each.id === id);
        if (game) chooseGame(game);
      }}
    />
  );
}

export function SaveGame({ rules, casinos, compact }: GameProps & { compact?: boolean }) {
  const { games, current } = useGames(rules, casinos);
  const [saving, setSaving] = useState(false);
  const button = { icon: Bookmark, onClick: () => setSaving(true) };
  return (
    <>
      {compact ? (
        <IconButton label="Save this game" {...button} />
      ) : (
        <Button {...button}>Save this game</Button>
      )}
      {saving && <SaveDialog {...{ rules, games, current }} onClose={() => setSaving(false)} />}
    </>
  );
}

interface SaveDialogProps {
  rules: Rules;
  games: readonly Game[];
  current?: Game;
  onClose: () => void;
}

function SaveDialog({ rules, games, current, onClose }: SaveDialogProps) {
  const [name, setName] = useState("");
  const [error, setError] = useState<string>();
  const [doomed, setDoomed] = useState<Game>();
  const namesake = games.find((game) => savedId(game.name) === savedId(name));
  const saved = games.filter((game) => game.saved);

  async function save() {
    if (!tidyName(name)) return setError("Give the game a name.");
    if (namesake && !namesake.saved) return setError("A built-in game has that name.");
    try {
      await saveGame(name, rules, namesake?.limits ?? current?.limits);
      toast(`Saved ${tidyName(name)}.`, "success");
      onClose();
    } catch (refusal) {
      setError(reasonOf(refusal));
    }
  }

  const submit = (
    <Button type="submit" variant="primary">
      {namesake?.saved ? "Replace" : "Save"}
    </Button>
  );
  return (
    <Dialog size="small" title="Save this game" onSubmit={save} actions={submit} onClose={onClose}>
      <div className="stack">
        <TextField
          label="Name"
          placeholder="Downtown, two decks"
          hint={
            namesake?.saved
              ? "You have a game of that name."
              : "It goes with you to any device that you link."
          }
          maxLength={32}
          autoFocus
          value={name}
          error={error}
          onChange={(typed) => {
            setName(typed);
            setError(undefined);
          }}
        />
        {saved.length > 0 && (
          <ul className="saved-games" aria-label="Your games">
            {saved.map((game) => (
              <li key={game.id}>
                <bdi>{game.name}</bdi>
                <IconButton
                  icon={Trash2}
                  label={`Delete ${game.name}`}
                  onClick={() => setDoomed(game)}
                />
              </li>
            ))}
          </ul>
        )}
      </div>
      {doomed && (
        <ConfirmDialog
          danger
          title={`Delete ${doomed.name}?`}
          confirmLabel="Delete"
          onClose={() => setDoomed(undefined)}
          onConfirm={() => {
            deleteGame(doomed).catch((refusal) => setError(reasonOf(refusal)));
            setDoomed(undefined);
          }}
        />
      )}
    </Dialog>
  );
}
