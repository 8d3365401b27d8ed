import { Upload } from "lucide-react";
import { useRef, useState } from "react";
import { api, dataOf, reasonOf } from "../../../net/http";
import type { Schema } from "../../../net/types";
import { Button, Dialog, Field } from "../../../ui";
import type { Closable } from "../../dialogs";

const EXAMPLE = "Blinds, Ante, Minutes\n25/50, 0, 20\n50/100, 0, 20\nBreak, , 10\n100/200, 25, 20";

type Read = Schema<"StructureRead">;

function readStructure(file: Blob): Promise<Read> {
  // The schema types a file as a string. Its bytes go as they are, for the server to decode.
  const upload = {
    body: "",
    bodySerializer: () => file,
    headers: { "Content-Type": "application/octet-stream" },
  };
  return dataOf(api.POST("/api/holdem/structure/read", upload));
}

export function ImportDialog({ onRead, onClose }: Closable & { onRead: (read: Read) => void }) {
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();
  const chooser = useRef<HTMLInputElement>(null);
  const read = (file: Blob) =>
    readStructure(file).then(onRead, (fault) => setError(reasonOf(fault)));

  const actions = (
    <>
      <Button icon={Upload} onClick={() => chooser.current?.click()}>
        Upload a CSV
      </Button>
      <Button type="submit" variant="primary">
        Read the levels
      </Button>
    </>
  );
  return (
    <Dialog
      title="Blinds from a spreadsheet"
      onSubmit={() => read(new Blob([text]))}
      {...{ actions, onClose }}
    >
      <Field label="Paste the cells" hint="Copy them with their headings." error={error}>
        {(control) => (
          <textarea
            className="input poker-paste"
            rows={7}
            placeholder={EXAMPLE}
            value={text}
            onChange={(event) => setText(event.target.value)}
            {...control}
          />
        )}
      </Field>
      <input
        ref={chooser}
        hidden
        type="file"
        accept=".csv,.tsv,.txt,text/*"
        onChange={async ({ target }) => {
          const file = target.files?.[0];
          if (file) await read(file);
          // Or the same file, once corrected, could not be chosen again.
          target.value = "";
        }}
      />
    </Dialog>
  );
}
