import { SlidersHorizontal } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import { type Casino, useCasinos } from "../../net/routes/casinos";
import { Button, Dialog } from "../../ui";
import { LabAnswer } from "../page/LabAnswer";
import { GameChoice, SaveGame } from "./GameChoice";
import { RulesForm } from "./RulesForm";
import { type Rules, studyRules, useFromTable, useStudiedRules } from "./rules";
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

/** Says so when the rules are a table's, and leads back to the player's own. */
export function VisitNote() {
  const [path] = useLocation();
  if (!useFromTable()) return null;
  return (
    <p className="rules-visit">
      These rules came from your table. <Link href={path}>Use my lab's rules</Link>
    </p>
  );
}

/** The rules in one line, where there is no room for the whole form. */
export function RulesBar(studied: Studied) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const actions = (
    <>
      <SaveGame {...studied} />
      <Button variant="primary" onClick={close}>
        Done
      </Button>
    </>
  );
  return (
    <div className="rules-bar">
      <GameChoice {...studied} />
      <Button icon={SlidersHorizontal} aria-label="Edit the rules" onClick={() => setOpen(true)}>
        Edit
      </Button>
      <Dialog open={open} title="Rules" onClose={close} actions={actions}>
        <RulesForm rules={studied.rules} onChange={studyRules} />
      </Dialog>
    </div>
  );
}
