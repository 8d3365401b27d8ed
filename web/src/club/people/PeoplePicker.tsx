import { Check, Plus } from "lucide-react";
import { useState } from "react";
import { useSubmission } from "../../net/useSubmission";
import { namesIn } from "../../poker/real/namesIn";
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

/** The club's names to tick. Typing finds one, or adds to the club whoever is new. */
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
  const namesake = (known: Person[], name: string) =>
    known.find((each) => plain(each.name) === plain(name));

  function tick(id: number, on: boolean) {
    atHand.add(id);
    setTyped("");
    if (on !== ticked.includes(id))
      onChange(on ? [...ticked, id] : ticked.filter((each) => each !== id));
  }

  const add = useSubmission(async () => {
    const names = namesake(people, typed) ? [typed] : namesIn(typed);
    const chosen = new Set(ticked);
    let known = people;
    for (const name of names) {
      let person = namesake(known, name);
      if (!person) {
        const before = known.map(({ id }) => id);
        known = (await command({ type: "add_person", name })).records?.people ?? [];
        person = known.find(({ id }) => !before.includes(id));
      }
      if (person) chosen.add(person.id);
    }
    for (const id of chosen) atHand.add(id);
    setTyped("");
    onChange([...chosen]);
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
          maxLength={500}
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
