import { Armchair, MonitorSmartphone } from "lucide-react";
import { useEffect, useState } from "react";
import { useSavedTables } from "../../net/browserStorage";
import { fetchOwnTables } from "../../net/routes/me";
import type { Schema } from "../../net/types";
import { DevicesDialog } from "../../room/DevicesDialog";
import { Button } from "../../ui";
import { SavedTableRow } from "./SavedTableRow";
import "./SavedTables.css";

// Each row asks the server for its table, so a long list comes a few at a time.
const AT_A_TIME = 6;

export function SavedTables({ casinos }: { casinos: Schema<"Casino">[] }) {
  const tables = useSavedTables();
  // The heading stays to take the focus when the last table is deleted.
  const [hadTables] = useState(tables.length > 0);
  const [shown, setShown] = useState(AT_A_TIME);
  const [linking, setLinking] = useState(false);
  useEffect(() => {
    // If it fails, the list is just this browser's.
    fetchOwnTables().catch(() => {});
  }, []);
  if (tables.length === 0 && !hadTables) return null;
  return (
    <section className="stack" aria-labelledby="tables">
      <h2 id="tables" tabIndex={-1}>
        Your tables
      </h2>
      {tables.length === 0 ? (
        <p className="saved-none">
          <Armchair size={30} strokeWidth={1.5} aria-hidden />
          <span>
            <b>No tables.</b> Play at one and it will wait for you here, chips and all.
          </span>
        </p>
      ) : (
        <ul className="saved-tables">
          {tables.slice(0, shown).map((table) => (
            <SavedTableRow
              key={table.code}
              table={table}
              casinos={casinos}
              onRemoved={() => document.getElementById("tables")?.focus()}
            />
          ))}
        </ul>
      )}
      {tables.length > shown && (
        <Button variant="ghost" onClick={() => setShown(shown + AT_A_TIME)}>
          Show older tables ({tables.length - shown})
        </Button>
      )}
      {tables.length > 0 && (
        <Button variant="ghost" icon={MonitorSmartphone} onClick={() => setLinking(true)}>
          Use another device
        </Button>
      )}
      {linking && <DevicesDialog onClose={() => setLinking(false)} />}
    </section>
  );
}
