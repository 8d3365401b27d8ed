import { Check } from "lucide-react";
import { useState } from "react";
import { More } from "../../poker/More";
import { Button, counted, SelectField } from "../../ui";
import { Net } from "../parts";
import type { Preview } from "./useImport";

/** Each name's list holds all the others, so a thousand at once would hold up the page. */
const AT_A_TIME = 40;

interface Props {
  preview: Preview;
  chosen: Record<number, string>;
  onChange: (chosen: Record<number, string>) => void;
}

const isNew = (match: string) => match === "new" || match === "guest";

function NameRow({ preview, chosen, onChange, index }: Props & { index: number }) {
  const { names, people, currency } = preview;
  const own = names[index];
  if (!own) return null;
  const value = chosen[index] ?? own.match;
  const others = [
    ...people.map(({ id, name }) => ({ value: String(id), name })),
    ...names.flatMap(({ name, match }, other) =>
      other !== index && isNew(match) ? [{ value: `name${other}`, name }] : [],
    ),
  ];
  const suggested = others.find((each) => each.value === own.suggestion);

  function choose(match: string) {
    const { [index]: _, ...rest } = chosen;
    onChange(match === own?.match ? rest : { ...rest, [index]: match });
  }

  return (
    <li>
      <div className="club-grow">
        <bdi>{own.name}</bdi>
        <small>
          {counted(own.nights, "night")}{" "}
          {own.net !== null && <Net amount={own.net} currency={currency} />}
        </small>
      </div>
      <SelectField
        label={`Who is ${own.name}?`}
        hideLabel
        value={value}
        options={[
          { value: "new", label: "New person" },
          { value: "guest", label: "New guest" },
          ...others.map(({ value, name }) => ({ value, label: `Is ${name}` })),
        ]}
        onChange={choose}
      />
      {suggested && (
        <Button
          size="small"
          className="sheets-suggestion"
          icon={value === suggested.value ? Check : undefined}
          aria-pressed={value === suggested.value}
          onClick={() => choose(value === suggested.value ? own.match : suggested.value)}
        >
          <span>
            Is this <bdi>{suggested.name}</bdi>?
          </span>
        </Button>
      )}
    </li>
  );
}

function NameList({ label, indexes, ...props }: Props & { label: string; indexes: number[] }) {
  const [shown, setShown] = useState(AT_A_TIME);
  return (
    <>
      <ul className="club-list sheets-names" aria-label={label}>
        {indexes.slice(0, shown).map((index) => (
          <NameRow key={index} index={index} {...props} />
        ))}
      </ul>
      {indexes.length > shown && (
        <Button variant="ghost" onClick={() => setShown(shown + AT_A_TIME)}>
          Show more names ({indexes.length - shown})
        </Button>
      )}
    </>
  );
}

/** Who each of the file's names is. Those that may be somebody else come first. */
export function Names(props: Props) {
  const names = props.preview.names.map((each, index) => ({ ...each, index }));
  names.sort(
    (a, b) => Number(!a.suggestion) - Number(!b.suggestion) || a.name.localeCompare(b.name),
  );
  const indexes = (wanted: boolean) =>
    names.filter(({ match }) => isNew(match) === wanted).map(({ index }) => index);
  const [unknown, known] = [indexes(true), indexes(false)];
  return (
    <>
      {unknown.length > 0 && (
        <section>
          <h3>{counted(unknown.length, "new name")}</h3>
          <NameList label="New names" indexes={unknown} {...props} />
        </section>
      )}
      {known.length > 0 && (
        <More label={`${counted(known.length, "name")} that the club knows`}>
          <NameList label="Known names" indexes={known} {...props} />
        </More>
      )}
    </>
  );
}
