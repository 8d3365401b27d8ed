import { type ReactNode, useRef, useState } from "react";
import { useLocation } from "wouter";
import { asksForKey, reasonOf } from "../net/http";
import { openTable, postCommand } from "../net/routes/tables";
import type { Command, GameName, Settings } from "../net/types";
import { Button, Dialog, readStored, TextField, toast, writeStored } from "../ui";

type Open = <G extends GameName>(
  game: G,
  settings: Settings<G>,
  first?: Command<G>[],
) => Promise<void>;

/** Given the operator's key, if this browser has one. It answers the code of the room to go to. */
type Go = (opening: (key: string | undefined) => Promise<string | null>) => Promise<void>;

function KeyDialog(props: { error?: string; onKey: (key: string) => void; onClose: () => void }) {
  const [key, setKey] = useState("");
  const submit = (
    <Button type="submit" variant="primary">
      Open the table
    </Button>
  );
  return (
    <Dialog
      size="small"
      title="This card room is private"
      onClose={props.onClose}
      onSubmit={() => props.onKey(key)}
      actions={submit}
    >
      <TextField
        label="Key"
        hint="Opening a table takes a key from whoever runs this server. Joining one does not."
        type="password"
        autoFocus
        value={key}
        onChange={setKey}
        error={props.error}
      />
    </Dialog>
  );
}

/**
 * Opens a room, sends any `first` commands, and goes there. Render `keyDialog`: it asks for the
 * operator's key on a server that wants one.
 */
export function useOpenTable(): { open: Open; go: Go; keyDialog: ReactNode } {
  const [location, navigate] = useLocation();
  const busy = useRef(false);
  const [asking, setAsking] = useState<{ retry: () => void; error?: string } | null>(null);

  const go: Go = async (opening) => {
    if (busy.current) return;
    busy.current = true;
    const key = readStored("create-key", "") || undefined;
    try {
      const code = await opening(key);
      if (code && location !== `/r/${code}`) navigate(`/r/${code}`);
    } catch (error) {
      if (asksForKey(error)) {
        const wrong = error.code === "wrong_key" ? error.message : undefined;
        setAsking({ retry: () => go(opening), error: wrong });
      } else {
        toast(reasonOf(error), "error");
      }
    } finally {
      busy.current = false;
    }
  };

  const open: Open = (game, settings, first = []) =>
    go(async (key) => {
      const { code, token } = await openTable(game, settings, key);
      for (const command of first) await postCommand(code, token, command);
      return code;
    });

  const tryKey = (key: string) => {
    writeStored("create-key", key);
    asking?.retry();
  };
  const keyDialog = asking && (
    <KeyDialog error={asking.error} onKey={tryKey} onClose={() => setAsking(null)} />
  );
  return { open, go, keyDialog };
}
