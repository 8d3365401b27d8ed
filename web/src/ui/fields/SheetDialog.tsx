import { useState } from "react";
import { Button } from "../buttons/Button";
import { Dialog } from "../overlays/Dialog";
import { ChooseSheet, SheetField } from "./SheetField";

interface Props {
  title: string;
  /** On the button that sends what was pasted. */
  action: string;
  hint: string;
  example: string;
  busy: boolean;
  error: string | null;
  onSheet: (sheet: Blob) => void;
  onClose: () => void;
}

/** Asks for one spreadsheet, as pasted cells or as a file. */
export function SheetDialog({ title, action, busy, onSheet, onClose, ...field }: Props) {
  const [text, setText] = useState("");
  const actions = (
    <>
      <ChooseSheet busy={busy} onFile={onSheet} />
      <Button type="submit" variant="primary" busy={busy}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog onSubmit={() => onSheet(new Blob([text]))} {...{ title, actions, onClose }}>
      <SheetField
        label="Paste the cells"
        value={text}
        onChange={setText}
        onFile={onSheet}
        {...field}
      />
    </Dialog>
  );
}
