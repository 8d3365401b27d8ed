import { ScrollText } from "lucide-react";
import { type LogPage, readLog } from "../../net/room";
import { Notice } from "../../ui";
import { useNight } from "../night";
import { Pages, timeOfDay } from "./Pages";

function Entries({ entries }: LogPage<"holdem">) {
  const told = entries.filter(({ events }) => events.length > 0);
  if (told.length === 0) {
    return (
      <Notice icon={ScrollText} title="Nothing here yet">
        Every bet, buy-in, undo and correction is written here for all to read.
      </Notice>
    );
  }
  return (
    <ol className="poker-list poker-log" aria-label="Log">
      {told.map(({ version, at, events }) => (
        <li
          key={version}
          data-mended={
            events.some(
              (event) =>
                event.type === "step_undone" ||
                event.type === "hand_voided" ||
                (event.type === "table_note" && event.topic === "correction"),
            ) || undefined
          }
        >
          <time>{timeOfDay(at)}</time>
          <p className="poker-grow">{events.map(({ text }) => text).join(" ")}</p>
        </li>
      ))}
    </ol>
  );
}

export function Log() {
  const room = useNight();
  return (
    <Pages name="log" read={(before) => readLog(room, { before })} freshness={room.view.version}>
      {(page) => <Entries {...page} />}
    </Pages>
  );
}
