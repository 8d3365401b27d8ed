import { Pencil, UserPlus, Users } from "lucide-react";
import { Button, counted, IconButton, Notice } from "../../ui";
import { formatDay, type Person, useClub } from "../club";
import { PersonLink } from "../parts";
import { Members } from "./Members";
import { AddPersonDialog, PersonDialog } from "./PersonDialog";
import "./people.css";

function Row({ person }: { person: Person }) {
  const { club, organises, show } = useClub();
  const { id, label, nights, last_played, guest, retired } = person;
  const organiser = club.organising?.members.some((e) => e.person === id && e.role === "organiser");
  const about = [
    organiser && "Organiser",
    guest && "Guest",
    retired && "Retired",
    last_played
      ? `${counted(nights, "night")}, last on ${formatDay(last_played)}`
      : "No nights yet",
  ];
  return (
    <li>
      <div className="club-grow">
        <PersonLink person={id} name={label} />
        <small>{about.filter(Boolean).join(" · ")}</small>
      </div>
      {organises && (
        <IconButton
          icon={Pencil}
          label={`Change ${label}`}
          onClick={() => show(<PersonDialog id={id} />)}
        />
      )}
    </li>
  );
}

export function People() {
  const { people, organises, show } = useClub();
  const add = organises && (
    <Button icon={UserPlus} onClick={() => show(<AddPersonDialog />)}>
      Add someone
    </Button>
  );
  const inOrder = [...people].sort((one, other) => +one.retired - +other.retired);
  return (
    <>
      <section className="panel stack">
        {people.length === 0 ? (
          <Notice icon={Users} title="Nobody yet" actions={add}>
            Whoever plays in one of the club's games is added.
          </Notice>
        ) : (
          <>
            <div className="club-head">
              <h2>People</h2>
              {add}
            </div>
            <ul className="club-list club-people" aria-label="People">
              {inOrder.map((person) => (
                <Row key={person.id} person={person} />
              ))}
            </ul>
          </>
        )}
      </section>
      {organises && <Members />}
    </>
  );
}
