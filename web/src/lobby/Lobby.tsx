import { Ellipsis, MapPin } from "lucide-react";
import { useEffect, useState } from "react";
import { CasinoSign, Surroundings } from "../casinos";
import { useSavedTables } from "../net/browserStorage";
import { type Casino, useCasinos } from "../net/routes/casinos";
import { useAttendsSchool } from "../net/routes/school";
import { useOpenTable } from "../room/useOpenTable";
import { Button, Logo, MuteButton, useStored } from "../ui";
import { ClockDialog } from "./ClockDialog";
import { CasinoDialog } from "./casino/CasinoDialog";
import { BlackjackFelt, PokerFelt } from "./Felts";
import { JoinByCode } from "./JoinByCode";
import { OwnClubs } from "./saved/OwnClubs";
import { SavedTables } from "./saved/SavedTables";
import { MoreDialog } from "./tiles/MoreDialog";
import { CareerTile, DailyTile, LabTile, SchoolTile, Tile, useUsesLab } from "./tiles/Tiles";
import { useLastTable } from "./useLastTable";
import { useRecovery } from "./useRecovery";
import "./Lobby.css";
import "./short-screens.css";

type CasinoId = Casino["id"];

const HOUSE_CASINO: CasinoId = "golden_nugget";
const MIDDLE_SEAT = 4;

export default function Lobby() {
  const { open, keyDialog } = useOpenTable();
  const casinos = useCasinos();
  const [remembered, choose] = useStored<CasinoId>("casino", HOUSE_CASINO);
  const [sheet, setSheet] = useState<"casinos" | "clock" | "more" | null>(null);
  const tables = useSavedTables();
  const last = useLastTable();
  const [playsDaily] = useStored("plays-daily", false);
  const [attendsSchool] = useAttendsSchool();
  const [usesLab] = useUsesLab();
  const isRegular = playsDaily || attendsSchool || tables.some(({ game }) => game === "blackjack");
  useRecovery();

  // The next screen starts at its top, however far down the lobby its link was.
  useEffect(
    () => () => {
      document.documentElement.scrollTop = 0;
    },
    [],
  );

  const stillOpen = casinos.value?.some(({ id }) => id === remembered) ?? true;
  const casino = stillOpen ? remembered : HOUSE_CASINO;
  const shown = last?.view?.settings.casino ?? casino;
  const name = casinos.value?.find(({ id }) => id === shown)?.name;
  const candidate = last?.view && {
    ...last,
    bankroll: last.view.bankroll,
    whyNot: last.view.why_not_career,
  };
  const close = () => setSheet(null);
  const play = (budget: number | null = null) =>
    open("blackjack", { casino, budget }, [{ type: "sit", seat: MIDDLE_SEAT }]);

  return (
    <div className="lobby">
      <header className="lobby-bar">
        <h1>
          <Logo />
        </h1>
        <Button variant="ghost" icon={Ellipsis} onClick={() => setSheet("more")}>
          More
        </Button>
        <MuteButton />
      </header>
      <main>
        <OwnClubs />
        <div className="lobby-room" data-casino={shown}>
          <Surroundings casino={shown} className="lobby-surroundings" />
          <CasinoSign casino={shown} className="lobby-sign" />
        </div>
        <div className="lobby-floor">
          <div className="lobby-games" data-first={isRegular && (tables[0]?.game ?? "blackjack")}>
            <BlackjackFelt casino={shown} name={name} last={last} onPlay={() => play()} />
            <PokerFelt onHost={() => open("holdem", {})} onClock={() => setSheet("clock")} />
            <JoinByCode />
            <nav className="lobby-tiles" aria-label="More blackjack">
              {isRegular && <CareerTile casino={casino} table={candidate} />}
              {isRegular && <DailyTile />}
              <SchoolTile />
              {usesLab && <LabTile />}
              <button type="button" className="lobby-tile" onClick={() => setSheet("casinos")}>
                <Tile icon={MapPin} name="Casinos" state="Each with its own rules" />
              </button>
            </nav>
          </div>
          <SavedTables casinos={casinos.value ?? []} />
        </div>
      </main>
      <footer className="lobby-footer lobby-note">No accounts, and no real money.</footer>
      {sheet === "more" && <MoreDialog casino={casino} table={candidate} onClose={close} />}
      {sheet === "casinos" && (
        <CasinoDialog
          casinos={casinos}
          chosen={casino}
          onChoose={choose}
          onPlay={play}
          onClose={close}
        />
      )}
      {sheet === "clock" && (
        <ClockDialog
          onStart={(settings) => open("holdem", settings, [{ type: "start_clock" }])}
          onClose={close}
        />
      )}
      {keyDialog}
    </div>
  );
}
