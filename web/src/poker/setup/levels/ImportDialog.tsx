import { useState } from "react";
import { api, dataOf } from "../../../net/http";
import type { Schema } from "../../../net/types";
import { AS_BYTES, asUpload } from "../../../net/upload";
import { useAttempt } from "../../../net/useSubmission";
import { Button, Dialog } from "../../../ui";
import { ChooseSheet, SheetField } from "../../../ui/fields/SheetField";
import type { Closable } from "../../dialogs";

const EXAMPLE = "Blinds, Ante, Minutes\n25/50, 0, 20\n50/100, 0, 20\nBreak, , 10\n100/200, 25, 20";
const MOST_MEGABYTES = 1;

type Read = Schema<"StructureRead">;

export function ImportDialog({ onRead, onClose }: Closable & { onRead: (read: Read) => void }) {
  const [text, setText] = useState("");
  const { run, busy, error } = useAttempt();
  const read = (file: Blob) =>
    run(async () => {
      const upload = { ...asUpload(file, MOST_MEGABYTES), headers: AS_BYTES };
      onRead(await dataOf(api.POST("/api/holdem/structure/read", upload)));
      return null;
    });

  const actions = (
    <>
      <ChooseSheet busy={busy} onFile={read} />
      <Button type="submit" variant="primary" busy={busy}>
        Read the levels
      </Button>
    </>
  );
  return (
    <Dialog
      title="Paste or upload the blinds"
      onSubmit={() => read(new Blob([text]))}
      {...{ actions, onClose }}
    >
      <SheetField
        label="Paste the cells"
        hint={busy ? "Reading…" : "Copy them with their headings, or choose an .xlsx or CSV file."}
        error={error}
        example={EXAMPLE}
        value={text}
        onChange={setText}
        onFile={read}
      />
    </Dialog>
  );
}
