import { type ReactNode, useState } from "react";
import { recoverTable } from "../net/routes/tables";
import type { GameName } from "../net/types";
import { useSubmission } from "../net/useSubmission";
import { Button, Dialog, TextField } from "../ui";

interface Props {
  code: string;
  game: GameName;
  /** For a member: become a host in their own seat, and not take the place of the code's owner. */
  asYourself?: boolean;
  /** A button to show before the one that submits. */
  otherwise?: ReactNode;
  onClose: () => void;
}

/** Takes the recovery code on any device, joined or not. */
export function RecoverDialog({ code, game, asYourself, otherwise, onClose }: Props) {
  const [typed, setTyped] = useState("");
  const { run, busy, error } = useSubmission(() => recoverTable(code, game, typed, asYourself));
  const actions = (
    <>
      {otherwise}
      <Button type="submit" variant="primary" busy={busy}>
        {asYourself ? "Become a host" : "Take over as host"}
      </Button>
    </>
  );
  const title = asYourself ? "Host from your own seat" : "Back as the host";
  return (
    <Dialog {...{ title, actions, onClose }} onSubmit={run} unsaved={false}>
      <TextField
        label="Recovery code"
        hint="Sixteen letters and digits, shown to the host under People and devices."
        autoFocus
        autoCapitalize="characters"
        maxLength={64}
        value={typed}
        onChange={setTyped}
        error={error}
      />
      <p className="muted">
        No code? Whoever runs the server gets one from{" "}
        <code className="room-command">feltside recover {code}</code>.
      </p>
    </Dialog>
  );
}
