import { ArrowLeft, CircleCheck } from "lucide-react";
import { type ComponentProps, useState } from "react";
import { Problem } from "../../poker/forms";
import { Button, counted, Dialog, Notice } from "../../ui";
import { ChooseSheet, SheetField } from "../../ui/fields/SheetField";
import { useClub } from "../club";
import { Asked } from "./Asked";
import { PastImports, TakeBack } from "./PastImports";
import { type Choices, NO_CHOICES, nightsToAdd, PreviewBody } from "./Preview";
import { useImport } from "./useImport";
import "./sheets.css";

const EXAMPLE = [
  "Date, Name, Buy-in, Cash-out",
  "2026-01-09, Ann, 40, 62.50",
  "2026-01-09, Bo, 40, 17.50",
].join("\n");

type Page = Omit<ComponentProps<typeof Dialog>, "onClose">;

export function ImportDialog() {
  const { close } = useClub();
  const { step, done, error, busy, open, answer, back, accept } = useImport();
  const [text, setText] = useState("");
  const [choices, setChoices] = useState<Choices>(NO_CHOICES);

  function goBack() {
    setChoices(NO_CHOICES);
    back();
  }
  const backButton = (
    <Button icon={ArrowLeft} busy={busy} onClick={goBack}>
      Back
    </Button>
  );
  const doneButton = (
    <Button variant="primary" onClick={close}>
      Done
    </Button>
  );

  function page(): Page {
    if (done) {
      const people = done.people === 1 ? "1 person" : `${done.people} people`;
      return {
        title: "Imported",
        unsaved: false,
        children: (
          <Notice
            icon={CircleCheck}
            title={done.id ? `${counted(done.nights, "night")} added` : "Nothing was added"}
          >
            {done.id
              ? `${done.people ? `The club has gained ${people}, and the` : "The"} standings are up to date.`
              : "The club already had all of these nights."}
          </Notice>
        ),
        actions: (
          <>
            {done.id && <TakeBack id={done.id} nights={done.nights} onDone={close} />}
            {doneButton}
          </>
        ),
      };
    }
    if (step && "question" in step) {
      return {
        title: "One question",
        children: (
          <Asked
            key={step.question.field}
            question={step.question}
            onAnswer={answer}
            {...{ busy, error }}
          />
        ),
        actions: backButton,
      };
    }
    if (step) {
      const count = nightsToAdd(step.preview, choices).length;
      const matches = Object.entries(choices.matches).map((pair) => pair.join(":"));
      return {
        title: "Check before importing",
        children: <PreviewBody preview={step.preview} choices={choices} onChange={setChoices} />,
        actions: (
          <>
            <Problem>{error}</Problem>
            {backButton}
            {count === 0 ? (
              doneButton
            ) : (
              <Button
                variant="primary"
                busy={busy}
                onClick={() => accept(matches.join(","), choices.sameDay ? "add" : "skip")}
              >
                {busy ? "Importing…" : `Import ${counted(count, "night")}`}
              </Button>
            )}
          </>
        ),
      };
    }
    return {
      title: "Import results",
      children: (
        <>
          <p>
            Bring in old nights: a row for each player and night, a grid of people and dates, or a
            PokerNow ledger. You see them before anything is added.
          </p>
          <SheetField
            label="Paste the cells"
            hint={
              busy ? "Reading…" : "Copy them with their headings, or choose an .xlsx or CSV file."
            }
            error={error}
            example={EXAMPLE}
            value={text}
            onChange={setText}
            onFile={(file) => open(file, file.name)}
          />
          <PastImports />
        </>
      ),
      actions: (
        <>
          <ChooseSheet
            variant={text ? "secondary" : "primary"}
            busy={busy}
            onFile={(file) => open(file, file.name)}
          />
          <Button
            variant={text ? "primary" : "secondary"}
            busy={busy}
            disabledReason={!text.trim() && "Paste some cells first, or choose a file."}
            onClick={() => open(new Blob([text]))}
          >
            Read the cells
          </Button>
        </>
      ),
    };
  }

  const isSettled = step && "preview" in step && nightsToAdd(step.preview, choices).length === 0;
  return <Dialog unsaved={!isSettled && (!!step || text !== "")} onClose={close} {...page()} />;
}
