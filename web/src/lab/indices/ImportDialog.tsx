import { Upload } from "lucide-react";
import { useRef, useState } from "react";
import { reasonOf } from "../../net/http";
import { Button, Dialog, Field } from "../../ui";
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
  const [error, setError] = useState<string>();
  const chooser = useRef<HTMLInputElement>(null);
  const read = (file: Blob) => readIndices(file).then(onRead, (fault) => setError(reasonOf(fault)));

  async function upload(input: HTMLInputElement) {
    for (const file of input.files ?? []) await read(file);
    // Or the same file, once corrected, could not be chosen again.
    input.value = "";
  }

  const actions = (
    <>
      <Button icon={Upload} onClick={() => chooser.current?.click()}>
        Upload a file
      </Button>
      <Button type="submit" variant="primary">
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
      <Field label="Paste the cells" hint="They take the place of your plays." error={error}>
        {(control) => (
          <textarea
            {...control}
            className="input index-paste"
            rows={6}
            wrap="off"
            spellCheck={false}
            placeholder={EXAMPLE}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
        )}
      </Field>
      <input hidden type="file" ref={chooser} onChange={({ target }) => upload(target)} />
    </Dialog>
  );
}
