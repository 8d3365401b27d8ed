import { useEffect, useState } from "react";
import type { Refusal } from "../net/http";
import { forgetTable, savedTable, saveTable, useSavedTables } from "../net/memory";
import { ConnectedRoom } from "./ConnectedRoom";
import { Door } from "./Door";

/** A room's address: its table for a member, and its door for anyone else. */
export function RoomPage({ code }: { code: string }) {
  const table = useSavedTables().find((saved) => saved.code === code);
  const [shownOut, setShownOut] = useState(false);

  useEffect(() => {
    const saved = savedTable(code);
    if (saved) saveTable(saved);
  }, [code]);

  if (!table) return <Door code={code} shownOut={shownOut} />;

  const end = (problem: Refusal) => {
    setShownOut(problem.status === 401);
    // Another tab may already hold a newer token.
    if (savedTable(code)?.token === table.token) forgetTable(code);
  };
  return <ConnectedRoom key={table.token} code={code} token={table.token} onEnd={end} />;
}
