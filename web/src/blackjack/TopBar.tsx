import {
  Armchair,
  ChartLine,
  CircleHelp,
  DoorOpen,
  House,
  Landmark,
  type LucideIcon,
  Martini,
  Menu as MenuIcon,
  Pause,
  RotateCcw,
  Settings,
  ShieldCheck,
  Trophy,
  UserPlus,
  Users,
  Volume2,
} from "lucide-react";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { CasinoSign } from "../casinos";
import { useRoom } from "../net/room";
import {
  Button,
  buttonClass,
  ConfirmDialog,
  formatMoney,
  IconButton,
  Menu,
  MuteButton,
  useMediaQuery,
  useMuted,
} from "../ui";
import { type DialogName, useTable } from "./context";
import { useDrinksWanted } from "./drinks/Service";
import { freeSeat, hasComputers, hasOtherPlayers, playerOf } from "./selectors";
import type { Layout } from "./table/layout/geometry";

/** The bar is all the wall there is, and must leave room for the waitress. */
const isLow = (layout: Layout) => layout === "short" || layout === "sideways";

function TableMenu() {
  const { view, casino, layout, chosenSeat, open, sit, leave } = useTable();
  const { send, watching, view: latest } = useRoom<"blackjack">();
  const [, navigate] = useLocation();
  const [muted, setMuted] = useMuted();
  const [, setDrinksWanted] = useDrinksWanted();
  const [restarting, setRestarting] = useState(false);
  const { me } = view;
  const seated = !!me?.seats.length;
  const hasCompany = view.players.length > 1 || view.room.members.length > 1;
  const free = freeSeat(view);
  const callWaitress = () => {
    setDrinksWanted(true);
    send({ type: "call_waitress" });
  };
  return (
    <>
      <Menu
        label="Table menu"
        icon={MenuIcon}
        items={[
          seated &&
            free !== undefined && {
              label: "Play another seat",
              icon: Armchair,
              shortcut: "a",
              disabledReason: view.phase !== "betting" && "You can add one when the round ends.",
              onSelect: () => sit(free),
            },
          seated &&
            me.seats.length > 1 && {
              label: `Leave seat ${chosenSeat}`,
              icon: DoorOpen,
              disabledReason: view.phase !== "betting" && "You can leave one when the round ends.",
              onSelect: () => leave(chosenSeat),
            },
          seated && {
            label: `Call ${casino?.waitress_name ?? "the waitress"} for a drink`,
            icon: Martini,
            disabledReason: latest.why_not_call_waitress,
            onSelect: callWaitress,
          },
          isLow(layout) && { label: "How to play", icon: CircleHelp, onSelect: () => open("help") },
          !watching && { label: "Game settings", icon: Settings, onSelect: () => open("settings") },
          { label: "Check the shoe", icon: ShieldCheck, onSelect: () => open("shoe") },
          !watching && {
            label: "Review my play",
            icon: ChartLine,
            onSelect: () => navigate("/review"),
          },
          layout !== "wide" && {
            label: "Sound",
            icon: Volume2,
            checked: !muted,
            onSelect: () => setMuted(!muted),
          },
          {
            label: "People and devices",
            icon: Users,
            startsGroup: true,
            onSelect: () => open("people"),
          },
          hasCompany && {
            label: "Standings",
            icon: Trophy,
            onSelect: () => open("standings"),
          },
          !watching && { label: "Career", icon: Landmark, onSelect: () => open("career") },
          seated &&
            (hasOtherPlayers(view) || hasComputers(view)) &&
            !playerOf(view, me.player)?.sitting_out && {
              label: "Sit out",
              icon: Pause,
              disabledReason: latest.why_not_sit_out,
              onSelect: () => send({ type: "sit_out" }),
            },
          me?.may_start_over && {
            label: "Start over",
            icon: RotateCcw,
            onSelect: () => setRestarting(true),
          },
          seated && {
            label: "Leave the table",
            icon: DoorOpen,
            startsGroup: true,
            disabledReason: latest.me?.why_not_leave,
            onSelect: () => leave(),
          },
        ]}
      />
      <ConfirmDialog
        open={restarting}
        danger
        title="Start over?"
        confirmLabel="Start over"
        onClose={() => setRestarting(false)}
        onConfirm={() => {
          setRestarting(false);
          send({ type: "start_over" });
        }}
      >
        <p>
          Your {formatMoney(view.bankroll)} becomes {formatMoney(view.settings.starting_cash)}, with
          a fresh shoe.
        </p>
      </ConfirmDialog>
    </>
  );
}

export function TopBar() {
  const { view, casino, layout, open } = useTable();
  const wide = layout === "wide";
  const labelled = useMediaQuery("(min-width: 1200px)") && wide;
  const opener = (label: string, icon: LucideIcon, dialog: DialogName) =>
    labelled ? (
      <Button variant="ghost" icon={icon} onClick={() => open(dialog)}>
        {label}
      </Button>
    ) : (
      <IconButton icon={icon} label={label} onClick={() => open(dialog)} />
    );
  // A career's table seats nobody else.
  const invite = view.career
    ? opener("Career", Landmark, "career")
    : opener("Invite friends", UserPlus, "invite");
  const ways = (
    <>
      <Link
        href="/"
        className={`${buttonClass("ghost")} button-icon`}
        aria-label="Lobby"
        title="Lobby"
      >
        <House size="1.15em" aria-hidden />
      </Link>
      {!isLow(layout) && invite}
    </>
  );
  return (
    <header className="bj-top">
      <h1>
        <CasinoSign casino={view.settings.casino} />
        <span className="sr-only">Blackjack{casino && ` at ${casino.name}`}</span>
      </h1>
      {!wide && <div className="bj-top-group">{ways}</div>}
      <div className="bj-top-group">
        {wide && ways}
        {isLow(layout) ? invite : opener("How to play", CircleHelp, "help")}
        {wide && <MuteButton />}
        <TableMenu />
      </div>
    </header>
  );
}
