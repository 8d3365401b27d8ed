import { Merge, Split, Trash2 } from "lucide-react";
import { useState } from "react";
import { Button, Switch, TextField } from "../../ui";
import { ALL_TIME, formatDay, type Person, useClub } from "../club";
import { AskFirst, CommandDialog, PersonField } from "../forms";
import { usePersonPage } from "../usePersonPage";

const GUEST = "Counts as an entry, and is left out of the standings.";

export function AddPersonDialog() {
  const [name, setName] = useState("");
  const [guest, setGuest] = useState(false);
  return (
    <CommandDialog
      title="Add someone"
      size="small"
      label="Add"
      command={{ type: "add_person", name, guest }}
    >
      <TextField label="Name" autoFocus maxLength={32} value={name} onChange={setName} />
      <Switch label="A guest" hint={GUEST} checked={guest} onChange={setGuest} />
    </CommandDialog>
  );
}

/** Two names at one game are more often two people than one. */
function PlayedTogether({ person, other }: { person: number; other: number }) {
  const own = usePersonPage(person, ALL_TIME).value?.nights ?? [];
  const page = usePersonPage(other, ALL_TIME).value;
  const theirs = new Set(page?.person === other ? page.nights.map(({ night }) => night) : []);
  const shared = own.filter(({ night }) => theirs.has(night));
  const latest = shared[shared.length - 1];
  if (!latest) return null;
  const when = shared.length > 1 ? `${shared.length} nights, last on` : "on";
  return (
    <p className="club-warning" role="status">
      Both played {when} {formatDay(latest.date)}, so they may be two people.
    </p>
  );
}

function MergeDialog({ person, onClose }: { person: Person; onClose: () => void }) {
  const [into, setInto] = useState(0);
  return (
    <CommandDialog
      title={`Merge ${person.label}`}
      size="small"
      label="Merge"
      unsaved={false}
      command={into ? { type: "merge_people", person: person.id, into } : "Choose who they are."}
      onClose={onClose}
      onDone={useClub().close}
    >
      <PersonField
        label="The same person as"
        hint="Their nights and debts add up under this name. You can take the merge back from there."
        except={person.id}
        value={into}
        onChange={setInto}
      />
      <PlayedTogether person={person.id} other={into} />
    </CommandDialog>
  );
}

function Form({ person }: { person: Person }) {
  const { command, send, close } = useClub();
  const [draft, setDraft] = useState({
    name: person.name,
    guest: person.guest,
    retired: person.retired,
  });
  const [next, setNext] = useState<"merge" | "remove">();
  const change = (changes: Partial<typeof draft>) => setDraft({ ...draft, ...changes });
  const back = () => setNext(undefined);
  return (
    <CommandDialog
      title={person.label}
      label="Save"
      command={{
        type: "change_person",
        person: person.id,
        ...draft,
        guest: draft.guest === person.guest ? null : draft.guest,
      }}
    >
      <TextField
        label="Name"
        maxLength={32}
        value={draft.name}
        onChange={(name) => change({ name })}
      />
      <Switch
        label="A guest"
        hint={GUEST}
        checked={draft.guest}
        onChange={(guest) => change({ guest })}
      />
      <Switch
        label="Retired"
        hint="Keeps their results, and is no longer offered for tonight's game."
        checked={draft.retired}
        onChange={(retired) => change({ retired })}
      />
      <div className="row">
        <Button icon={Merge} onClick={() => setNext("merge")}>
          Merge with someone
        </Button>
        {person.merged.map(({ person: id, name }) => (
          <Button
            key={id}
            icon={Split}
            onClick={() => send({ type: "unmerge_person", person: id })}
          >
            Take back the merge with <bdi>{name}</bdi>
          </Button>
        ))}
        {person.nights === 0 && (
          <Button icon={Trash2} onClick={() => setNext("remove")}>
            Remove
          </Button>
        )}
      </div>
      {next === "merge" && <MergeDialog person={person} onClose={back} />}
      {next === "remove" && (
        <AskFirst
          danger
          title={`Remove ${person.label}?`}
          label="Remove"
          act={() => command({ type: "remove_person", person: person.id }).then(close)}
          onClose={back}
        >
          They have no nights, so no result changes.
        </AskFirst>
      )}
    </CommandDialog>
  );
}

export function PersonDialog({ id }: { id: number }) {
  const person = useClub().people.find((each) => each.id === id);
  return person ? <Form person={person} /> : null;
}
