import {
  Armchair,
  Ban,
  Banknote,
  BookOpen,
  ChevronLeft,
  CircleHelp,
  Flag,
  Handshake,
  Info,
  Menu as MenuIcon,
  Moon,
  QrCode,
  Scale,
  ScrollText,
  Settings,
  Shuffle,
  Smartphone,
  Trophy,
  Undo2,
  Users,
  Volume2,
} from "lucide-react";
import { useEffect, useState } from "react";
import { Link } from "wouter";
import {
  Button,
  buttonClass,
  IconButton,
  Menu,
  type MenuItem,
  MuteButton,
  useMuted,
  useShortcuts,
} from "../../ui";
import { type PokerDialog, useOpenDialog } from "../dialogs";
import { capitalised, namesItsGame } from "../games/playing";
import { useWhatFollows } from "../games/Rules";
import { useNight } from "../night";
import { useRoomy, useStacksAsMoney } from "../preferences";
import { BarClock } from "../tournament/Clock";

const LEDGER: PokerDialog = { kind: "records", tab: "ledger" };

function TableMenu({ maySleep }: { maySleep: boolean }) {
  const { view, me, started, inHand, watching } = useNight();
  const open = useOpenDialog();
  const [asMoney, setAsMoney] = useStacksAsMoney();
  const [muted, setMuted] = useMuted();
  const { tournament, may_manage: host, real_chips: real } = view;
  const live = !view.ended;
  const item = (
    label: string,
    icon: MenuItem["icon"],
    sheet: PokerDialog,
    more?: Partial<MenuItem>,
  ) => ({
    label,
    icon,
    onSelect: () => open(sheet),
    ...more,
  });
  const items = [
    live && namesItsGame(view) && item("This game’s rules", Info, { kind: "rules" }),
    view.may_choose_game &&
      view.rotation &&
      view.next_hand &&
      item("Another game for one hand", Shuffle, { kind: "choose_game" }),
    live && me && item("My seat", Armchair, { kind: "player", player: me.player }),
    live && host && !real && item("Players", Users, { kind: "players" }),
    live &&
      host &&
      real &&
      tournament &&
      item("Tables", Armchair, { kind: "real", sheet: "tables" }),
    host && item("Game settings", Settings, { kind: "settings" }),
    tournament && item("Clock and prizes", Trophy, { kind: "tournament" }),
    real && item("Log", ScrollText, { kind: "records", tab: "log" }),
    host && inHand && item("Void this hand", Ban, { kind: "void" }, { startsGroup: true }),
    host &&
      live &&
      started &&
      !real &&
      item(
        "Make a correction",
        Scale,
        { kind: "correct" },
        { startsGroup: !inHand, disabledReason: inHand && "Finish or void this hand first." },
      ),
    host &&
      live &&
      started &&
      tournament &&
      item(
        "Agree a deal",
        Handshake,
        { kind: "deal" },
        { disabledReason: tournament.why_not_agree_deal },
      ),
    host &&
      live &&
      started &&
      item("End the night", Flag, { kind: "end" }, { disabledReason: view.why_not_end }),
    item("Invite friends", QrCode, { kind: "invite" }, { startsGroup: true }),
    !watching && item("People and devices", Smartphone, { kind: "people" }),
    !tournament &&
      !real &&
      !view.in_money && {
        label: "Show stacks as money",
        icon: Banknote,
        checked: asMoney,
        onSelect: () => setAsMoney(!asMoney),
      },
    { label: "Sound", icon: Volume2, checked: !muted, onSelect: () => setMuted(!muted) },
    maySleep && item("Keep this screen awake", Moon, { kind: "awake" }),
    item("How to play", CircleHelp, { kind: "help" }, { shortcut: "?" }),
  ];
  return <Menu label="Table menu" icon={MenuIcon} items={items} />;
}

/** Browsers stay silent until they are touched, and nobody touches a TV. */
function SoundNudge() {
  const [touched, setTouched] = useState(navigator.userActivation?.hasBeenActive ?? false);
  useEffect(() => {
    const touch = () => setTouched(true);
    addEventListener("click", touch);
    return () => removeEventListener("click", touch);
  }, []);
  if (touched) return null;
  return <Button icon={Volume2}>Turn sound on</Button>;
}

export function Bar({ name, maySleep }: { name: string; maySleep: boolean }) {
  const { view, code, started, inHand, watching, send } = useNight();
  const open = useOpenDialog();
  const roomy = useRoomy();
  const showsUndo = view.may_manage && started && !view.ended && !view.real_chips;
  const undo = () => send({ type: "undo" });
  const undoing = { onClick: undo, disabledReason: view.why_not_undo, shortcut: "U" };
  const ledger = { icon: BookOpen, onClick: () => open(LEDGER), shortcut: "L" };
  useShortcuts({
    u: showsUndo && !view.why_not_undo && undo,
    l: ledger.onClick,
    "?": () => open({ kind: "help" }),
  });
  const hand = inHand ? `Hand ${view.hand}` : `After hand ${view.hand}`;
  const title = view.hand > 0 && !view.ended ? hand : name;
  const clockAlone = view.real_chips?.players.length === 0;
  const clockInBar = !roomy && !view.ended && !clockAlone && view.tournament;
  const ownBlinds = !view.tournament && !view.real_chips;
  const follows = useWhatFollows();
  // The felt has the game's name, but a TV may be showing its clock, and real chips have no felt.
  const named = namesItsGame(view) && !view.ended && (view.real_chips || (roomy && watching));
  const details = [
    named && view.playing.name,
    ownBlinds && capitalised(view.playing.stakes),
    roomy && !view.ended && follows,
    (roomy || !ownBlinds) && `Room ${code}`,
  ];

  return (
    <header className="poker-bar">
      <Link href="/" className={`${buttonClass("ghost")} button-icon`} aria-label="Lobby">
        <ChevronLeft aria-hidden />
      </Link>
      {clockInBar && <BarClock tournament={clockInBar} />}
      <div className={clockInBar ? "sr-only" : "poker-title"}>
        <h1>
          <bdi>{title}</bdi>
        </h1>
        <p>{details.filter(Boolean).join(" · ")}</p>
      </div>
      {watching && roomy && maySleep && (
        <Button variant="ghost" icon={Moon} onClick={() => open({ kind: "awake" })}>
          Keep this screen awake
        </Button>
      )}
      {watching && roomy && <SoundNudge />}
      {showsUndo &&
        (roomy ? (
          <Button icon={Undo2} title={view.undo ? `Undo ${view.undo}` : undefined} {...undoing}>
            Undo
          </Button>
        ) : (
          <IconButton icon={Undo2} label="Undo" {...undoing} />
        ))}
      {roomy && view.may_manage && !view.ended && !view.real_chips && (
        <Button variant="ghost" icon={Users} onClick={() => open({ kind: "players" })}>
          Players
        </Button>
      )}
      {roomy ? (
        <Button variant="ghost" {...ledger}>
          Ledger
        </Button>
      ) : (
        <IconButton label="Ledger" {...ledger} />
      )}
      {roomy && <MuteButton />}
      <TableMenu maySleep={maySleep} />
    </header>
  );
}
