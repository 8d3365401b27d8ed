import { CalendarDays, CalendarPlus, ChevronRight, FileUp, Trophy } from "lucide-react";
import { useState } from "react";
import { api, dataOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import { Answered, Button, Notice } from "../../ui";
import { formatDay, useClub } from "../club";
import { SeasonPicker } from "../SeasonPicker";
import { ImportDialog } from "../sheets/ImportDialog";
import { describeNight, NightDialog, NightMarks } from "./NightDialog";
import { NightEditor } from "./NightEditor";
import "./nights.css";

const AT_FIRST = 30;
const MOST_NIGHTS = 5000;

function Row({ night }: { night: Schema<"NightSummary"> }) {
  const { show } = useClub();
  const [winner, ...level] = night.winners;
  return (
    <li>
      <button
        type="button"
        className="club-night"
        data-left-out={night.left_out || undefined}
        onClick={() => show(<NightDialog id={night.id} />)}
      >
        <span className="club-grow">
          <b>{formatDay(night.date)}</b> <NightMarks night={night} />
          <small>{describeNight(night)}</small>
        </span>
        {winner && (
          <span className="club-winner">
            <Trophy size={16} aria-label="Won by" />
            <bdi>{winner}</bdi>
            {level.length > 0 && <span>+{level.length}</span>}
          </span>
        )}
        <ChevronRight size={18} aria-hidden />
      </button>
    </li>
  );
}

export function Nights() {
  const { code, season, organises, asking, show } = useClub();
  const [limit, setLimit] = useState(AT_FIRST);
  const answer = useAnswer(["club", code, "nights", season, limit], () =>
    dataOf(api.GET("/api/clubs/{code}/nights", asking({ season, limit }))),
  );
  return (
    <section className="panel stack">
      <div className="club-head">
        <SeasonPicker otherwise="Nights" />
        <div className="row">
          {organises && (
            <Button icon={FileUp} onClick={() => show(<ImportDialog />)}>
              Import
            </Button>
          )}
          {organises && (
            <Button icon={CalendarPlus} onClick={() => show(<NightEditor />)}>
              Add a night
            </Button>
          )}
        </div>
      </div>
      <Answered answer={answer}>
        {({ nights, total }) => (
          <>
            {total === 0 ? (
              <Notice icon={CalendarDays} title="No nights yet">
                Each game is here once it has ended.
              </Notice>
            ) : (
              <ul className="club-list club-nights" aria-label="Nights">
                {nights.map((night) => (
                  <Row key={night.id} night={night} />
                ))}
              </ul>
            )}
            {total > nights.length && limit < MOST_NIGHTS && (
              <Button variant="ghost" onClick={() => setLimit(Math.min(limit * 3, MOST_NIGHTS))}>
                Show earlier nights ({total - nights.length})
              </Button>
            )}
          </>
        )}
      </Answered>
    </section>
  );
}
