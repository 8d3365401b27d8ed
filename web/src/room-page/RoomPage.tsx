import { useEffect, useState } from "react";
import { forgetTable, savedTable, saveTable, useSavedTables } from "../net/browserStorage";
import type { Refusal } from "../net/http";
import { enterTable } from "../net/routes/me";
import { Loading } from "../ui";
import { ConnectedRoom } from "./ConnectedRoom";
import { JoinPage, NoRoom } from "./JoinPage";

/** A room's address: its table for a member, and its door for anyone else. */
export function RoomPage({ code }: { code: string }) {
  const table = useSavedTables().find((saved) => saved.code === code);
  const [removed, setRemoved] = useState(false);
  const [missing, setMissing] = useState<string>();
  const token = table?.token;
  // The token that the server was last asked about, which is "" for none.
  const [asked, setAsked] = useState<string>();

  useEffect(() => {
    const saved = savedTable(code);
    if (saved) saveTable(saved);
    let current = true;
    // With a token this makes it the person's. Without one, the person may have a seat here.
    enterTable(code)
      .catch(() => false)
      .then(() => current && setAsked(token ?? ""));
    return () => {
      current = false;
    };
  }, [code, token]);

  if (!table && asked !== "") return <Loading screen />;
  if (!table) return <JoinPage code={code} removed={removed} />;
  if (missing) return <NoRoom code={code} reason={missing} retry={() => setMissing(undefined)} />;

  const end = (problem: Refusal) => {
    // Only a 401 says that the token is no good. After any other refusal it is kept: the server may
    // only have been started on another data folder.
    if (problem.status !== 401) return setMissing(problem.message);
    setRemoved(true);
    // Another tab may already hold a newer token.
    if (savedTable(code)?.token === table.token) forgetTable(code);
  };
  return <ConnectedRoom key={table.token} code={code} token={table.token} onEnd={end} />;
}
