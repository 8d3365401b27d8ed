import { Tv } from "lucide-react";
import { useState } from "react";
import { saveWatcherToken, watcherToken } from "../net/browserStorage";
import { api, dataOf, inRoom } from "../net/http";
import { useAnswer } from "../net/useAnswer";
import { Button, Loading, LobbyLink, Notice } from "../ui";
import { ConnectedRoom } from "./ConnectedRoom";

/** A screen keeps its token, so that reloading does not fill the room with screens. */
async function admission(code: string): Promise<string> {
  const saved = watcherToken(code);
  if (saved) return saved;
  const body = { name: "Screen", watching: true };
  const { token } = await dataOf(api.POST("/api/rooms/{code}/join", { ...inRoom(code), body }));
  saveWatcherToken(code, token);
  return token;
}

/** The watch-only view, for a TV. */
export function WatchPage({ code }: { code: string }) {
  const token = useAnswer(["watcher token", code], () => admission(code));
  const [ended, setEnded] = useState<string>();
  const problem = ended ?? token.error;

  if (problem) {
    const retry = () => {
      setEnded(undefined);
      token.retry();
    };
    const actions = (
      <>
        <LobbyLink />
        <Button variant="primary" onClick={retry}>
          Try again
        </Button>
      </>
    );
    return (
      <Notice screen icon={Tv} title="This screen cannot watch" actions={actions}>
        {problem}
      </Notice>
    );
  }
  if (token.loading || !token.value) return <Loading screen />;
  const end = ({ message, status }: { message: string; status: number }) => {
    saveWatcherToken(code, "");
    setEnded(status === 401 ? "The host removed this screen from the room." : message);
  };
  return <ConnectedRoom code={code} token={token.value} onEnd={end} />;
}
