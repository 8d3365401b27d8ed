import { Check, Plus } from "lucide-react";
import { useState } from "react";
import { useSubmission } from "../../net/useSubmission";
import { Button, TextField } from "../../ui";
import { type Person, useClub } from "../club";
import "./people.css";

const AT_FIRST = 18;

const plain = (name: string) =>
  name
    .normalize("NFKD")
    .replace(/[\s\p{M}]/gu, "")
    .toLowerCase();
const latestFirst = (a: Person, b: Person) =>
  (b.last_played ?? "~").localeCompare(a.last_played ?? "~");

interface Props {
  label: string;
  /** In the order in which they were ticked. */
  ticked: number[];
  onChange: (ticked: number[]) => void;
  /** The form holds it, so as not to be sent without someone whose name was only typed. */
  typed: string;
  setTyped: (typed: string) => void;
}

export const notYetAdded = (typed: string): string | false =>
  plain(typed) !== "" && `Add “${typed.trim()}”, or clear that name.`;

/** The club's names to tick. Typing finds one, or adds someone to the club. */
export function PeoplePicker({ label, ticked, onChange, typed, setTyped }: Props) {
  const { people, command } = useClub();
  const [showsAll, setShowsAll] = useState(false);
  // A name that has been shown stays where it is, ticked or not.
  const [atHand] = useState(() => {
    const lately = people.filter(({ retired }) => !retired).sort(latestFirst);
    return new Set([...ticked, ...lately.slice(0, AT_FIRST).map(({ id }) => id)]);
  });
  const wanted = plain(typed);
  const shown = people.filter(({ id, name }) =>
    wanted ? plain(name).includes(wanted) : showsAll || atHand.has(id),
  );
  const namesake = people.find(({ name }) => plain(name) === wanted);

  function tick(id: number, on: boolean) {
    atHand.add(id);
    setTyped("");
    if (on !== ticked.includes(id))
      onChange(on ? [...ticked, id] : ticked.filter((each) => each !== id));
  }

  const add = useSubmission(async () => {
    if (namesake) return tick(namesake.id, true);
    const after = await command({ type: "add_person", name: typed });
    const added = after.records?.people.filter(({ id }) => !people.some((each) => each.id === id));
    if (added?.[0]) tick(added[0].id, true);
  });

  return (
    <fieldset className="field">
      <legend className="field-label">{label}</legend>
      <div className="club-names">
        {shown.map(({ id, label: name }) => (
          <label key={id} data-ticked={ticked.includes(id) || undefined}>
            <input
              type="checkbox"
              checked={ticked.includes(id)}
              onChange={(event) => tick(id, event.target.checked)}
            />
            <Check size={16} aria-hidden />
            <bdi>{name}</bdi>
          </label>
        ))}
        {!wanted && shown.length < people.length && (
          <Button variant="ghost" onClick={() => setShowsAll(true)}>
            {people.length - shown.length} more
          </Button>
        )}
      </div>
      <div className="club-add-name">
        <TextField
          label="Find or add a name"
          placeholder="Find or add a name"
          hideLabel
          maxLength={32}
          error={wanted && add.error}
          value={typed}
          onChange={setTyped}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || !wanted) return;
            event.preventDefault();
            add.run();
          }}
        />
        <Button
          icon={Plus}
          busy={add.busy}
          disabledReason={!wanted && "Type a name first."}
          onClick={() => add.run()}
        >
          Add
        </Button>
      </div>
    </fieldset>
  );
}
