import {
  Armchair,
  Coins,
  Flag,
  Play,
  QrCode,
  Settings,
  SkipForward,
  Timer,
  UserPlus,
} from "lucide-react";
import { Button, formatChips, useShortcuts } from "../../ui";
import { useOpenDialog } from "../dialogs";
import { antes, blinds, entryPrice, money, nameAt, purchaseName, useNight } from "../night";
import { DealMeIn } from "./DealMeIn";
import { Figure, MyStack } from "./MyStack";
import { NextHandExtras } from "./NextHandExtras";

export function Terms() {
  const { view } = useNight();
  const price = money(entryPrice(view), view.currency);
  return (
    <div className="poker-status poker-terms">
      <Figure label={view.tournament ? "Tournament" : "Cash game"}>
        {blinds(view.stakes, view)} <small>{antes(view.stakes, view) || "blinds"}</small>
      </Figure>
      <Figure label="Buy-in">
        {price} {!view.in_money && <small>for {formatChips(view.buy_in_chips)}</small>}
      </Figure>
    </div>
  );
}

/** The row above the buttons. What can be asked for the next hand takes the terms' place. */
function Status() {
  const { view, me, started } = useNight();
  const next = view.next_hand;
  const extras = next?.straddle_offers.length || next?.bomb_pot_offer || next?.double_board_offer;
  if (me && (started || extras))
    return (
      <MyStack brief={!!extras}>
        <NextHandExtras />
      </MyStack>
    );
  if (!extras) return <Terms />;
  return (
    <div className="poker-status">
      <Figure label={view.playing.has_blinds ? "Blinds" : "Bets"}>
        {blinds(view.stakes, view)}
      </Figure>
      <NextHandExtras />
    </div>
  );
}

function ChooseButton() {
  const { view } = useNight();
  const open = useOpenDialog();
  const offered = view.may_choose_game && view.next_hand?.chooser;
  const choose = () => open({ kind: "choose_game" });
  useShortcuts({ g: !!offered && choose });
  if (!offered) return null;
  return (
    <Button className="poker-stay" shortcut="G" onClick={choose}>
      Choose the game
    </Button>
  );
}

function StartButton({ label }: { label: string }) {
  const { view, send } = useNight();
  const chooser = !view.may_choose_game && view.next_hand?.chooser;
  const notMine = chooser ? `It is ${nameAt(view, chooser)}’s choice.` : null;
  const reason = view.may_start ? (view.why_not_start ?? notMine) : "The host starts the game.";
  const start = () => send({ type: "start_hand" });
  useShortcuts({ n: !reason && start });
  return (
    <Button variant="primary" icon={Play} shortcut="N" disabledReason={reason} onClick={start}>
      {label}
    </Button>
  );
}

export function BeforeStart() {
  const { view, me } = useNight();
  const open = useOpenDialog();
  return (
    <>
      <Status />
      <div className="poker-extras">
        {view.may_manage ? (
          <Button icon={Settings} onClick={() => open({ kind: "settings" })}>
            Game settings
          </Button>
        ) : (
          me && (
            <Button icon={Armchair} onClick={() => open({ kind: "edit", player: me.player })}>
              My seat
            </Button>
          )
        )}
        <Button icon={QrCode} onClick={() => open({ kind: "invite" })}>
          Invite friends
        </Button>
      </div>
      {view.may_manage || view.may_choose_game ? (
        <div className="poker-actions">
          <ChooseButton />
          <StartButton label="Start the game" />
        </div>
      ) : (
        <p className="poker-waiting">You're in. The host starts the game.</p>
      )}
    </>
  );
}

/** What somebody is likely to want before the next hand, so that it takes no menu. */
function BetweenHandsActions() {
  const { view, me, send } = useNight();
  const open = useOpenDialog();
  const { may_manage: host, tournament } = view;
  const busted = view.seats.filter(
    (seat) => seat.status === "busted" && seat.on_offer && (host || seat === me),
  );
  return (
    <div className="poker-extras">
      {busted.slice(0, 2).map((seat) => (
        <Button
          key={seat.player}
          variant={seat === me ? "primary" : "secondary"}
          icon={Coins}
          onClick={() => open({ kind: "buy", player: seat.player })}
        >
          <span>
            {purchaseName(seat)}
            {seat !== me && ` for ${nameAt(view, seat.seat)}`}
          </span>
        </Button>
      ))}
      <DealMeIn />
      {host && tournament?.clock.paused && !tournament.clock.is_break && (
        <Button icon={Timer} onClick={() => send({ type: "resume_clock" })}>
          Resume the clock
        </Button>
      )}
      {host && tournament?.clock.is_break && (
        <Button
          icon={SkipForward}
          onClick={() => send({ type: "set_level", index: tournament.clock.index + 1 })}
        >
          Skip the break
        </Button>
      )}
      {host && busted.length === 0 && !view.why_not_sit && (
        <Button variant="ghost" icon={UserPlus} onClick={() => open({ kind: "sit" })}>
          Add a player
        </Button>
      )}
      {!host && me && (
        <Button
          variant="ghost"
          icon={Armchair}
          onClick={() => open({ kind: "player", player: me.player })}
        >
          My seat
        </Button>
      )}
      {host && !tournament && busted.length < 2 && (
        <Button variant="ghost" icon={Flag} onClick={() => open({ kind: "end" })}>
          End the night
        </Button>
      )}
    </div>
  );
}

export function BetweenHands() {
  const { view, send } = useNight();
  const won = view.may_manage && view.tournament && !view.why_not_end;
  return (
    <>
      <Status />
      <BetweenHandsActions />
      <div className="poker-actions">
        {won ? (
          <Button variant="primary" icon={Flag} onClick={() => send({ type: "end_night" })}>
            End and settle up
          </Button>
        ) : (
          <>
            <ChooseButton />
            <StartButton label="Next hand" />
          </>
        )}
      </div>
    </>
  );
}
