import { useEffect, useState } from "react";
import { CasinoSign, Surroundings } from "../casinos";
import { type Casino, useCasinos } from "../net/casinos";
import { useOpenTable } from "../room/useOpenTable";
import { Logo, MuteButton, useStored } from "../ui";
import { BackupButton } from "./BackupButton";
import { CasinoPicker } from "./CasinoPicker";
import { ClockDialog } from "./ClockDialog";
import { BlackjackFelt, PokerFelt } from "./Felts";
import { JoinByCode } from "./JoinByCode";
import { StudyCards, StudyNav } from "./Study";
import { SavedTables } from "./saved/SavedTables";
import { useBudget } from "./useBudget";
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
  const name = casinos.value?.find(({ id }) => id === casino)?.name;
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
        <div className="lobby-room" data-casino={casino}>
          <Surroundings casino={casino} className="lobby-surroundings" />
          <CasinoSign casino={casino} className="lobby-sign" />
        </div>
        <div className="lobby-floor">
          <div className="lobby-games">
            <BlackjackFelt casino={casino} name={name} onPlay={play} />
            <PokerFelt onHost={() => open("holdem", {})} onClock={() => setSettingClock(true)} />
            <JoinByCode />
          </div>
          <CasinoPicker
            casinos={casinos}
            chosen={casino}
            onChoose={choose}
            budget={budget}
            onPlay={play}
          />
          <SavedTables casinos={casinos.value ?? []} />
          <StudyCards />
        </div>
      </main>
      <footer className="lobby-footer">
        <p>No accounts, and no real money.</p>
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
