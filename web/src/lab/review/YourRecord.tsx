import { MonitorSmartphone, Trash2 } from "lucide-react";
import { useState } from "react";
import { api, bearer, reasonOf } from "../../net/http";
import { hasBegun, useProgress } from "../../net/routes/school";
import { queryClient } from "../../net/useAnswer";
import { DevicesDialog } from "../../room/DevicesDialog";
import { Button, ConfirmDialog, CopyButton, counted, toast } from "../../ui";
import { Section } from "../page/Section";

interface YourRecordProps {
  token: string;
  rounds: number;
  onErased: () => void;
}

export function YourRecord({ token, rounds, onErased }: YourRecordProps) {
  const [erasing, setErasing] = useState(false);
  const [linking, setLinking] = useState(false);

  const progress = useProgress();
  const schooled = progress.value && hasBegun(progress.value);

  async function erase() {
    setErasing(false);
    try {
      await api.DELETE("/api/profile", { headers: bearer(token) });
      toast("Your record has been erased.", "success");
      onErased();
      queryClient.invalidateQueries();
    } catch (error) {
      toast(reasonOf(error), "error");
    }
  }

  return (
    <Section
      title="Your record"
      note="It is kept on this server and needs no account. It goes with you to any device that you link. Anyone with its link can read the record, add to it or erase it."
    >
      <div className="row">
        <Button icon={MonitorSmartphone} onClick={() => setLinking(true)}>
          Use another device
        </Button>
        <CopyButton text={`${location.origin}/review#${token}`}>Copy my link</CopyButton>
        {(rounds > 0 || schooled) && (
          <Button variant="ghost" icon={Trash2} onClick={() => setErasing(true)}>
            Erase my record
          </Button>
        )}
      </div>
      {linking && <DevicesDialog onClose={() => setLinking(false)} />}
      <ConfirmDialog
        open={erasing}
        danger
        title="Erase your record?"
        confirmLabel="Erase"
        onConfirm={erase}
        onClose={() => setErasing(false)}
      >
        <p>
          This erases {counted(rounds, "round")} with every grade, lesson, time and saved game, for
          good, and ends any career. Your tables and their chips stay as they are.
        </p>
      </ConfirmDialog>
    </Section>
  );
}
