import { KeyRound, SearchX, Tv } from "lucide-react";
import { type FormEvent, useState } from "react";
import { Link, useLocation } from "wouter";
import { listingOf } from "../games";
import { savedName } from "../net/browserStorage";
import { api, dataOf, inRoom, Refusal } from "../net/http";
import { isClub } from "../net/routes/clubs";
import { joinTable } from "../net/routes/tables";
import type { GameName, Schema } from "../net/types";
import { useAnswer } from "../net/useAnswer";
import { useSubmission } from "../net/useSubmission";
import { RecoverDialog } from "../room/RecoverDialog";
import { Button, buttonClass, Loading, LobbyLink, Notice, Page, TextField } from "../ui";
import "../room/room.css";

export function NoRoom({
  code,
  reason,
  retry,
}: {
  code: string;
  reason: string;
  retry: () => void;
}) {
  const [typed, setTyped] = useState(code.slice(0, 12));
  const [, navigate] = useLocation();
  function look(event: FormEvent) {
    event.preventDefault();
    const wanted = typed.replace(/[^0-9a-z]/gi, "").toUpperCase();
    if (wanted === code) retry();
    else if (wanted) navigate(`/r/${wanted}`);
  }
  return (
    <Notice screen icon={SearchX} title="That table was not found" actions={<LobbyLink />}>
      <p>{reason}</p>
      <form className="room-code-form" onSubmit={look}>
        <TextField
          label="Room code"
          autoCapitalize="characters"
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" variant="primary">
          Look again
        </Button>
      </form>
    </Notice>
  );
}

function JoinForm({ preview, removed }: { preview: Schema<"RoomPreview">; removed: boolean }) {
  const game = preview.game as GameName;
  const [name, setName] = useState(savedName);
  const [recovering, setRecovering] = useState(false);
  const [, navigate] = useLocation();
  const { run, busy, error } = useSubmission(() =>
    joinTable(preview.code, game, name).catch(async (refusal) => {
      const isOver = refusal instanceof Refusal && refusal.code === "members_only";
      if (!isOver || !(await isClub(preview.code))) throw refusal;
      navigate(`/c/${preview.code}`, { replace: true });
    }),
  );

  return (
    <Page title={listingOf(game).joinTitle} lead={`Room ${preview.code}`} width="narrow">
      <form className="panel stack room-door" onSubmit={run}>
        {removed && (
          <p role="status">
            This device is no longer in the room: it was removed, or its seat moved to another.
          </p>
        )}
        <TextField
          label="Your name"
          hint={
            preview.locked
              ? "The room is locked. Ask the host to unlock it, then join."
              : "Played here on another device? Give the same name."
          }
          autoFocus
          autoComplete="nickname"
          value={name}
          onChange={setName}
          error={error}
        />
        <Button type="submit" variant="primary" size="large" wide busy={busy}>
          Join
        </Button>
      </form>
      <div className="row room-door-others">
        <Link href={`/r/${preview.code}/tv`} className={buttonClass("ghost")}>
          <Tv size={18} aria-hidden />
          Just watch
        </Link>
        <Button variant="ghost" icon={KeyRound} onClick={() => setRecovering(true)}>
          I'm the host
        </Button>
      </div>
      {recovering && (
        <RecoverDialog code={preview.code} game={game} onClose={() => setRecovering(false)} />
      )}
    </Page>
  );
}

/** Where someone without a token arrives. */
export function JoinPage({ code, removed }: { code: string; removed: boolean }) {
  const preview = useAnswer(["room preview", code], () =>
    dataOf(api.GET("/api/rooms/{code}/door", inRoom(code))),
  );
  if (preview.error) return <NoRoom code={code} reason={preview.error} retry={preview.retry} />;
  return preview.value ? (
    <JoinForm preview={preview.value} removed={removed} />
  ) : (
    <Loading screen />
  );
}
