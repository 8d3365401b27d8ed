import { useState } from "react";
import { useAttempt } from "../../net/useSubmission";
import { Button, Dialog } from "../../ui";
import { ChooseSheet, SheetField } from "../../ui/fields/SheetField";
import type { IndexRow } from "../counting/strategy";
import { readIndices } from "./rows";

const EXAMPLE = [
  "hand,upcard,index,at_or_above,below",
  "insurance,A,3,insure,decline",
  "hard 16,10,0,stand,hit",
  "hard 15,10,0,surrender,play",
].join("\n");

interface ImportDialogProps {
  onRead: (rows: IndexRow[]) => void;
  onClose: () => void;
}

export function ImportDialog({ onRead, onClose }: ImportDialogProps) {
  const [text, setText] = useState("");
  const { run, busy, error } = useAttempt();
  const read = (file: Blob) =>
    run(() =>
      readIndices(file)
        .then(onRead)
        .then(() => null),
    );
  const actions = (
    <>
      <ChooseSheet busy={busy} onFile={read} />
      <Button type="submit" variant="primary" busy={busy}>
        Import
      </Button>
    </>
  );
  return (
    <Dialog
      title="Import indices"
      onSubmit={() => read(new Blob([text]))}
      {...{ actions, onClose }}
    >
      <SheetField
        label="Paste the cells"
        hint="They take the place of your plays."
        error={error}
        example={EXAMPLE}
        value={text}
        onChange={setText}
        onFile={read}
      />
    </Dialog>
  );
}
