import { Undo2 } from "lucide-react";
import { useState } from "react";
import { api } from "../../net/http";
import { Button, counted, formatDate, toast } from "../../ui";
import { useClub } from "../club";
import { AskFirst } from "../forms";

interface TakeBackProps {
  id: number;
  nights: number;
  /** Given in a list, where it tells the buttons apart. */
  name?: string;
  onDone?: () => void;
}

export function TakeBack({ id, nights, name, onDone }: TakeBackProps) {
  const { asking, refresh } = useClub();
  const [sure, setSure] = useState(false);
  async function takeBack() {
    await api.DELETE("/api/clubs/{code}/imports/{import_id}", asking(undefined, { import_id: id }));
    await refresh();
    toast("The import was taken back.");
    onDone?.();
  }
  return (
    <>
      <Button
        icon={Undo2}
        size={name ? "small" : undefined}
        aria-label={name && `Take back ${name}`}
        onClick={() => setSure(true)}
      >
        Take back
      </Button>
      {sure && (
        <AskFirst
          danger
          title="Take this import back?"
          label="Take it back"
          act={takeBack}
          onClose={() => setSure(false)}
        >
          This removes its {counted(nights, "night")}, with any corrections, and the people it added
          who have no other results.
        </AskFirst>
      )}
    </>
  );
}

export function PastImports() {
  const imports = [...(useClub().club.organising?.imports ?? [])].reverse();
  if (imports.length === 0) return null;
  return (
    <section>
      <h3>Earlier imports</h3>
      <ul className="club-list" aria-label="Earlier imports">
        {imports.map(({ id, name, at, nights }) => (
          <li key={id}>
            <div className="club-grow">
              <bdi>{name}</bdi>
              <small>
                {counted(nights, "night")}, imported {formatDate(at)}
              </small>
            </div>
            <TakeBack {...{ id, nights, name }} />
          </li>
        ))}
      </ul>
    </section>
  );
}
