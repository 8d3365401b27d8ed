import { Pencil } from "lucide-react";
import { useState } from "react";
import { api, reasonOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { useSubmission } from "../../net/useSubmission";
import { Problem } from "../../poker/forms";
import { Button, Dialog, IconButton, Segmented, toast } from "../../ui";
import { useClub } from "../club";
import { PersonField } from "../forms";

type Member = Schema<"ClubMember">;
type Role = Schema<"MemberChange">["role"];

const ROLES = [
  { value: "member", label: "Member", about: "Sees the standings and the debts." },
  { value: "organiser", label: "Organiser", about: "Also opens games, and changes anything." },
  { value: "removed", label: "Removed", about: "Sees what a visitor sees. Their results stay." },
] as const;

function useDecide({ id }: Member) {
  const { asking, refresh } = useClub();
  return async (role: Role, person: number) => {
    const request = {
      ...asking(undefined, { member: id }),
      body: { role, person: person || null },
    };
    await api.POST("/api/clubs/{code}/members/{member}", request);
    await refresh();
  };
}

export function MemberDialog({ member }: { member: Member }) {
  const { close } = useClub();
  const decide = useDecide(member);
  const [role, setRole] = useState(member.role === "asking" ? "member" : member.role);
  const [person, setPerson] = useState(member.person ?? 0);
  const { run, busy, error } = useSubmission(() => decide(role, person).then(close));
  const actions = (
    <>
      <Problem>{error}</Problem>
      <Button type="submit" variant="primary" busy={busy}>
        Save
      </Button>
    </>
  );
  const title = member.is_you ? "Your devices" : `${member.name}'s devices`;
  return (
    <Dialog {...{ title, actions }} onSubmit={run} onClose={close}>
      <PersonField label="Plays as" nobody="Nobody" value={person} onChange={setPerson} />
      <Segmented
        label="Role"
        hint={ROLES.find(({ value }) => value === role)?.about}
        options={ROLES}
        value={role}
        onChange={setRole}
      />
    </Dialog>
  );
}

/** A new phone that was never linked to the old one is a member of its own. */
function whichDevice(member: Member, members: Member[]): string {
  const own = members.filter(({ person }) => person === member.person);
  return own.length > 1 ? ` · device ${own.indexOf(member) + 1} of ${own.length}` : "";
}

/** Whose phones open the club. */
export function Members() {
  const { club, show } = useClub();
  const members = club.organising?.members.filter(({ role }) => role !== "asking") ?? [];
  return (
    <section className="panel stack">
      <h2>Who can open the club</h2>
      <p className="muted">
        Whoever plays from their own device is let in once they open the club's link. Anyone else
        asks.
      </p>
      <ul className="club-list club-people" aria-label="Members">
        {members.map((member) => (
          <li key={member.id}>
            <div className="club-grow">
              <bdi>{member.name}</bdi> {member.is_you && <span className="badge">You</span>}
              <small>
                {ROLES.find(({ value }) => value === member.role)?.label}
                {member.person === null ? " · plays as nobody" : whichDevice(member, members)}
              </small>
            </div>
            <IconButton
              icon={Pencil}
              label={`Change the role of ${member.name}`}
              onClick={() => show(<MemberDialog member={member} />)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Request({ member }: { member: Member }) {
  const decide = useDecide(member);
  const [person, setPerson] = useState(member.person ?? 0);
  const answer = (role: Role) =>
    decide(role, person).catch((error) => toast(reasonOf(error), "error"));
  return (
    <li>
      <p className="club-grow">
        <b>
          <bdi>{member.name}</bdi>
        </b>{" "}
        asks to join.
      </p>
      <PersonField
        label={`${member.name} plays as`}
        hideLabel
        nobody="Not on the list"
        value={person}
        onChange={setPerson}
      />
      <Button onClick={() => answer("forgotten")}>Decline</Button>
      <Button variant="primary" onClick={() => answer("member")}>
        Let in
      </Button>
    </li>
  );
}

/** For an organiser: those who wait to be let in. */
export function Asking() {
  const asking = useClub().club.organising?.members.filter(({ role }) => role === "asking") ?? [];
  if (asking.length === 0) return null;
  return (
    <ul className="panel club-list club-asking" aria-label="Requests to join">
      {asking.map((member) => (
        <Request key={member.id} member={member} />
      ))}
    </ul>
  );
}
