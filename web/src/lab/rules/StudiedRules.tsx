import { SlidersHorizontal } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Casino, useCasinos } from "../../net/casinos";
import { Button, Dialog, SelectField } from "../../ui";
import { LabAnswer } from "../page/LabAnswer";
import { RulesForm } from "./RulesForm";
import { casinoWith, type Rules, studyRules, useStudiedRules } from "./rules";
import "./StudiedRules.css";

export interface Studied {
  rules: Rules;
  casinos: readonly Casino[];
}

/** Gives its children the rules being studied: at first, those of the default casino. */
export function WithStudiedRules({ children }: { children: (studied: Studied) => ReactNode }) {
  const [chosen] = useStudiedRules();
  return (
    <LabAnswer answer={useCasinos()}>
      {(casinos) => casinos[0] && children({ rules: { ...casinos[0].rules, ...chosen }, casinos })}
    </LabAnswer>
  );
}

export function CasinoChoice({ rules, casinos }: Studied) {
  const current = casinoWith(rules, casinos);
  const options = casinos.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <SelectField<string>
      label="Rules"
      options={current ? options : [...options, { value: "own", label: "My own rules" }]}
      value={current?.id ?? "own"}
      onChange={(id) => studyRules(casinos.find((casino) => casino.id === id)?.rules ?? rules)}
    />
  );
}

/** The rules in one line, where there is no room for the whole form. */
export function RulesBar(studied: Studied) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const done = (
    <Button variant="primary" onClick={close}>
      Done
    </Button>
  );
  return (
    <div className="rules-bar">
      <CasinoChoice {...studied} />
      <Button icon={SlidersHorizontal} aria-label="Edit the rules" onClick={() => setOpen(true)}>
        Edit
      </Button>
      <Dialog open={open} title="Rules" onClose={close} actions={done}>
        <RulesForm rules={studied.rules} onChange={studyRules} />
      </Dialog>
    </div>
  );
}
