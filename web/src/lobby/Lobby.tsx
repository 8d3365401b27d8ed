import { useEffect, useState } from "react";
import { CasinoSign, Surroundings } from "../casinos";
import { useSavedTables } from "../net/browserStorage";
import { type Casino, useCasinos } from "../net/routes/casinos";
import { useAttendsSchool } from "../net/routes/school";
import { useOpenTable } from "../room/useOpenTable";
import { Logo, MuteButton, useStored } from "../ui";
import { BackupButton } from "./BackupButton";
import { ClockDialog } from "./ClockDialog";
import { CasinoPicker } from "./casino/CasinoPicker";
import { useBudget } from "./casino/useBudget";
import { BlackjackFelt, PokerFelt } from "./Felts";
import { HomeScreen } from "./HomeScreen";
import { JoinByCode } from "./JoinByCode";
import { Regular } from "./Regular";
import { StudyCards, StudyNav } from "./Study";
import { BringSpreadsheet, OwnClubs } from "./saved/OwnClubs";
import { SavedTables } from "./saved/SavedTables";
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
  const budget = useBudget();
  const [settingClock, setSettingClock] = useState(false);
  const tables = useSavedTables();
  // Settled once, so that the list does not jump as tables arrive or are deleted.
  const [savedFirst] = useState(tables.length > 0);
  const last = useLastTable();
  const [playsDaily] = useStored("plays-daily", false);
  const [attendsSchool] = useAttendsSchool();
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
  const regular = <Regular casino={casino} table={candidate} />;
  const saved = <SavedTables casinos={casinos.value ?? []} />;
  const play = () => {
    if (!budget.check()) return;
    open("blackjack", { casino, budget: budget.amount }, [{ type: "sit", seat: MIDDLE_SEAT }]);
  };

  return (
    <div className="lobby">
      <header className="lobby-bar">
        <h1>
          <Logo />
        </h1>
        <StudyNav />
        <MuteButton />
      </header>
      <main>
        <div className="lobby-room" data-casino={shown}>
          <Surroundings casino={shown} className="lobby-surroundings" />
          <CasinoSign casino={shown} className="lobby-sign" />
        </div>
        <div className="lobby-floor">
          <div className="lobby-games" data-first={isRegular && (tables[0]?.game ?? "blackjack")}>
            <BlackjackFelt casino={shown} name={name} last={last} onPlay={play} />
            <PokerFelt onHost={() => open("holdem", {})} onClock={() => setSettingClock(true)} />
            <JoinByCode />
            {isRegular && regular}
          </div>
          <OwnClubs />
          {savedFirst && saved}
          <CasinoPicker
            casinos={casinos}
            chosen={casino}
            onChoose={choose}
            budget={budget}
            onPlay={play}
          />
          {!isRegular && regular}
          {!savedFirst && saved}
          <BringSpreadsheet />
          <StudyCards />
        </div>
      </main>
      <footer className="lobby-footer">
        <p>No accounts, and no real money.</p>
        <HomeScreen />
        <BackupButton />
        <a href="/licences.txt">Licences</a>
      </footer>
      {settingClock && (
        <ClockDialog
          onStart={(settings) => open("holdem", settings, [{ type: "start_clock" }])}
          onClose={() => setSettingClock(false)}
        />
      )}
      {keyDialog}
    </div>
  );
}
