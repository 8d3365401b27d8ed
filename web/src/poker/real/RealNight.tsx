import { Settings } from "lucide-react";
import { type ReactNode, useState } from "react";
import { InviteCard } from "../../room";
import { Button, TextField } from "../../ui";
import { useOpenDialog } from "../dialogs";
import { useRoomy } from "../preferences";
import { BigClock } from "../tournament/BigClock";
import { Clock, ClockGame, ColourUp, Standing } from "../tournament/Clock";
import { BankList, BankSummary, MyBank } from "./bank/Bank";
import { FloorList } from "./floor/FloorList";
import { Moves } from "./floor/Moves";
import { MySeat } from "./floor/MySeat";
import { matching, useRealNight } from "./players";
import { RealDock } from "./RealDock";
import { Requests } from "./Requests";
import { Tv } from "./Tv";
import "./players.css";
import "./notices.css";
import "./real.css";
import "./foot.css";

/** A shorter list is quicker to read than to search. */
const WORTH_SEARCHING = 10;

function Players() {
  const { view, players, host } = useRealNight();
  const [typed, setTyped] = useState("");
  const searchable = players.length >= WORTH_SEARCHING;
  const found = matching(players, searchable ? typed : "");
  const List = view.tournament ? FloorList : BankList;
  if (players.length === 0) {
    return (
      <div className="real-players real-empty">
        <h2>Nobody has bought in yet</h2>
        <p className="muted">
          {host ? "Add each player as they pay, or let them join by phone." : "Be the first."}
        </p>
      </div>
    );
  }
  return (
    <div className="real-players">
      {searchable && (
        <TextField
          hideLabel
          className="real-search"
          type="search"
          label="Find a name"
          placeholder="Find a name"
          value={typed}
          onChange={setTyped}
          onFocus={(event) => event.target.select()}
        />
      )}
      <List players={found} />
      {found.length === 0 && <p className="real-search muted">Nobody here has that name.</p>}
    </div>
  );
}

/** In view until play starts, so that the choice of real chips has a way back. */
function SettingsButton() {
  const { host, started } = useRealNight();
  const open = useOpenDialog();
  if (!host || started) return null;
  return (
    <Button icon={Settings} onClick={() => open({ kind: "settings" })}>
      Game settings
    </Button>
  );
}

function Summary() {
  const { view, me, host } = useRealNight();
  const roomy = useRoomy();
  const { tournament } = view;
  if (!tournament) {
    return (
      <div className="real-summary">
        {me && !host && <MyBank me={me} />}
        <BankSummary />
        <SettingsButton />
        {roomy && host && <InviteCard />}
      </div>
    );
  }
  return (
    <div className="real-summary">
      {me && <MySeat me={me} />}
      <Moves />
      {roomy ? (
        <Clock tournament={tournament} />
      ) : (
        <>
          <ClockGame />
          <Standing tournament={tournament} />
          <ColourUp tournament={tournament} />
        </>
      )}
      <SettingsButton />
    </div>
  );
}

/** A night whose chips are on the table. Feltside is its bank, its clock and its floor. */
export default function RealNight({ tv, headline }: { tv: boolean; headline: ReactNode }) {
  const { view, players } = useRealNight();
  const alone = players.length === 0 && view.tournament;
  return (
    <main className="real">
      {tv ? (
        <Tv />
      ) : alone ? (
        <div className="real-alone">
          <BigClock tournament={alone} />
        </div>
      ) : (
        <div className="real-body" tabIndex={view.may_manage ? undefined : 0}>
          <Summary />
          <Players />
        </div>
      )}
      <div className="real-foot">
        {headline}
        <RealDock />
      </div>
      <Requests />
    </main>
  );
}
