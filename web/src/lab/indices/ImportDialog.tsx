import { useAttempt } from "../../net/useSubmission";
import { SheetDialog } from "../../ui/fields/SheetDialog";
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
  const { run, busy, error } = useAttempt();
  return (
    <SheetDialog
      title="Import indices"
      action="Import"
      hint="They take the place of your plays."
      example={EXAMPLE}
      onSheet={(sheet) => run(() => readIndices(sheet).then(onRead))}
      {...{ busy, error, onClose }}
    />
  );
}
