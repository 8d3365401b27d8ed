import { DoorOpen, Play, UserRound } from "lucide-react";
import { Link } from "wouter";
import { Button, buttonClass, counted } from "../../ui";
import { formatDay, useClub } from "../club";
import { useMoney } from "../money/useMoney";
import { MemberDialog } from "../people/Members";
import { useEnterGame } from "../useEnterGame";
import { TonightDialog } from "./TonightDialog";
import "./tonight.css";

function OwnDebts() {
  const { club, code, money } = useClub();
  const debts = useMoney().value?.debts ?? [];
  const total = (side: "payer" | "payee") =>
    debts.reduce((sum, debt) => sum + (debt[side] === club.me ? debt.amount : 0), 0);
  const parts = [
    total("payer") > 0 && `owe ${money(total("payer"))}`,
    total("payee") > 0 && `are owed ${money(total("payee"))}`,
  ].filter(Boolean);
  if (parts.length === 0) return null;
  return (
    <Link href={`/c/${code}/debts`} replace>
      You {parts.join(", and ")}.
    </Link>
  );
}

export function TonightCard() {
  const { club, code, organises, isMember, people, show, liveGame: game } = useClub();
  const enter = useEnterGame(game?.code ?? "");
  const players = game?.players ? `, with ${counted(game.players, "player")}` : "";
  const quiet = organises ? "Tick who is here, and deal." : "This page leads to it once it opens.";
  const about = !game
    ? quiet
    : `Opened ${game.date === club.today ? "today" : formatDay(game.date)}${players}.`;
  const own = club.organising?.members.find(({ is_you }) => is_you);
  const openOne = () => show(<TonightDialog />);
  return (
    <section className="club-tonight" data-live={game ? true : undefined}>
      <div>
        <h2>
          {!game ? "No game is open" : game.stage === "open" ? "A game is open" : "The game is on"}
        </h2>
        <p>
          {about} {club.me !== null && <OwnDebts />}
        </p>
      </div>
      <div className="row">
        {isMember && club.me !== null && (
          <Link href={`/c/${code}/people/${club.me}`} className={buttonClass()}>
            <UserRound size={18} aria-hidden />
            My page
          </Link>
        )}
        {own && club.me === null && people.length > 0 && (
          <Button icon={UserRound} onClick={() => show(<MemberDialog member={own} />)}>
            Who are you?
          </Button>
        )}
        {organises && game && <Button onClick={openOne}>Another game</Button>}
        {game && (
          <Button variant="primary" icon={DoorOpen} busy={enter.busy} onClick={() => enter.run()}>
            Go to the game
          </Button>
        )}
        {organises && !game && (
          <Button variant="primary" icon={Play} onClick={openOne}>
            Tonight's game
          </Button>
        )}
      </div>
    </section>
  );
}
