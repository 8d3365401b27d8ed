import { api, dataOf } from "../../../net/http";
import type { Schema } from "../../../net/types";
import { AS_BYTES, asUpload } from "../../../net/upload";
import { useAttempt } from "../../../net/useSubmission";
import { SheetDialog } from "../../../ui/fields/SheetDialog";
import type { Closable } from "../../dialogs";

const EXAMPLE = "Blinds, Ante, Minutes\n25/50, 0, 20\n50/100, 0, 20\nBreak, , 10\n100/200, 25, 20";
const MOST_MEGABYTES = 1;

type Read = Schema<"StructureRead">;

export function ImportDialog({ onRead, onClose }: Closable & { onRead: (read: Read) => void }) {
  const { run, busy, error } = useAttempt();
  async function read(sheet: Blob) {
    const upload = { ...asUpload(sheet, MOST_MEGABYTES), headers: AS_BYTES };
    onRead(await dataOf(api.POST("/api/holdem/structure/read", upload)));
  }
  return (
    <SheetDialog
      title="Paste or upload the blinds"
      action="Read the levels"
      hint={busy ? "Reading…" : "Copy them with their headings, or choose an .xlsx or CSV file."}
      example={EXAMPLE}
      onSheet={(sheet) => run(() => read(sheet))}
      {...{ busy, error, onClose }}
    />
  );
}
