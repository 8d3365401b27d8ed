import type { ReactNode } from "react";
import type { Schema } from "../../net/types";
import { formatPercent, Refused, Segmented, SelectField, Switch, useStored } from "../../ui";
import { signed } from "../advice/plays";
import { LabAnswer } from "../page/LabAnswer";
import { More } from "../page/More";
import { Section } from "../page/Section";
import type { Rules } from "../rules/rules";
import { CountField } from "./CountField";
import { type Count, useCount, useNamedSystems, useRemoval } from "./strategy";
import { countName, tagText, VALUES } from "./words";
import "./systems.css";

type Rated = Schema<"RatedSystem">;

const FIRST_OWN_TAGS = [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1];
const TAGS = Array.from({ length: 21 }, (_, step) => 5 - step / 2).map((value) => ({
  value,
  label: tagText(value),
}));
const ESTIMATES = [
  { value: "exact", label: "Exactly" },
  { value: "half", label: "Half deck" },
  { value: "whole", label: "Whole deck" },
] as const;
const ROUNDINGS = [
  { value: "floor", label: "Down" },
  { value: "truncate", label: "Towards zero" },
] as const;

export function SystemTool({ rules }: { rules: Rules }) {
  const [count, setCount] = useCount();
  const [ownTags, setOwnTags] = useStored("lab.tags.1", FIRST_OWN_TAGS);
  // Asked apart, so that refused tags leave the list, and the way out, on the page.
  const named = useNamedSystems(rules);
  const answer = useRemoval(rules);
  const chosen = answer.value?.chosen;
  const own = typeof count.system !== "string";
  const choose = (system: Count["system"]) =>
    setCount({ ...count, system, start: null, ace_side_count: false });

  function retag(tags: number[]) {
    setOwnTags(tags);
    choose(tags);
  }

  return (
    <LabAnswer answer={named}>
      {({ systems, effects_pct }) => (
        <>
          <Section
            title="Counting system"
            note="Betting and Insurance say how closely its tags follow each card's real effect in this game. 1.00 is perfect."
          >
            <div className="systems" role="radiogroup" aria-label="Counting system">
              <div className="systems-head" aria-hidden>
                <span className="system-tags">
                  {VALUES.map((value) => (
                    <span key={value}>{value}</span>
                  ))}
                </span>
                <span className="system-betting">Betting</span>
                <span className="system-insurance">Insurance</span>
              </div>
              {systems.map((rated) => {
                const checked = rated.system === count.system;
                return (
                  <SystemRow
                    key={rated.title}
                    title={rated.title}
                    checked={checked}
                    rated={checked && chosen?.system === rated.system ? chosen : rated}
                    onChoose={() => choose(rated.system)}
                  >
                    {rated.tags.map((tag, at) => (
                      <span key={VALUES[at]} data-sign={Math.sign(tag)}>
                        {tagText(tag)}
                      </span>
                    ))}
                  </SystemRow>
                );
              })}
              <SystemRow
                title="My own tags"
                checked={own}
                rated={own ? chosen : undefined}
                onChoose={() => choose(ownTags)}
              />
            </div>
            {own && (
              <div className="own-tags">
                {VALUES.map((value, at) => (
                  <SelectField
                    key={value}
                    label={value}
                    options={TAGS}
                    value={ownTags[at] ?? 0}
                    onChange={(tag) => retag(ownTags.with(at, tag))}
                  />
                ))}
              </div>
            )}
            {answer.error && <Refused reason={answer.error} />}
            {chosen && <Habits chosen={chosen} />}
          </Section>
          <Effects effects={effects_pct} />
        </>
      )}
    </LabAnswer>
  );
}

interface SystemRowProps {
  title: string;
  checked: boolean;
  rated?: Rated;
  onChoose: () => void;
  children?: ReactNode;
}

function SystemRow({ title, checked, rated, onChoose, children }: SystemRowProps) {
  return (
    <label className="system" data-checked={checked || undefined}>
      <input type="radio" name="system" checked={checked} onChange={onChoose} />
      <b>{title}</b> {children && <span className="system-tags">{children}</span>}
      {rated && (
        <>
          <span className="system-betting">
            <span className="sr-only"> Betting </span>
            {correlation(rated.betting_correlation)}
          </span>
          <span className="system-insurance">
            <span className="sr-only"> Insurance </span>
            {correlation(rated.insurance_correlation)}
          </span>
        </>
      )}
    </label>
  );
}

const correlation = (value: number) => signed(value, 2).replace("+", "");

function Habits({ chosen }: { chosen: Rated }) {
  const [count, setCount] = useCount();
  const field = <Name extends keyof Count>(name: Name) => ({
    value: count[name],
    onChange: (value: Count[Name]) => setCount({ ...count, [name]: value }),
  });
  return (
    <More title="How you count" note={`By the ${countName(chosen)}`}>
      <div className="field-grid system-habits">
        {chosen.balanced ? (
          <>
            <Segmented
              label="Judge the decks left"
              options={ESTIMATES}
              {...field("deck_estimate")}
            />
            <Segmented label="Round the true count" options={ROUNDINGS} {...field("rounding")} />
          </>
        ) : (
          <CountField
            label="Start each shoe at"
            placeholder={signed(chosen.starting_count)}
            hint="This system is unbalanced, so you never divide by the decks left."
            {...field("start")}
          />
        )}
      </div>
      {chosen.tags[0] === 0 && (
        <Switch
          label="Keep a side count of aces"
          hint="It adjusts your bets, and not your plays."
          checked={count.ace_side_count}
          onChange={field("ace_side_count").onChange}
        />
      )}
    </More>
  );
}

function Effects({ effects }: { effects: number[] }) {
  const largest = Math.max(...effects.map(Math.abs));
  return (
    <Section
      title="Effects of removal"
      note="The change in your edge when one such card leaves a full shoe."
    >
      <ul className="effects">
        {effects.map((pct, at) => (
          <li key={VALUES[at]} data-sign={Math.sign(pct)}>
            <b>{VALUES[at]}</b>{" "}
            <span>
              <i style={{ width: `${(50 * Math.abs(pct)) / largest}%` }} />
            </span>
            {formatPercent(pct, 3, { signed: true })}
          </li>
        ))}
      </ul>
    </Section>
  );
}
