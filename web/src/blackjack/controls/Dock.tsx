import { Armchair } from "lucide-react";
import { useRoom } from "../../net/room";
import { InviteCard } from "../../room";
import { BannerSlot, Button, classes, formatMoney, useShortcuts } from "../../ui";
import { Coach } from "../coach";
import { useTable } from "../context";
import { freeSeat, isLookingOn, ownSpots } from "../selectors";
import { Leaders } from "../standings/Standings";
import { useFloorSpace } from "../table/layout/useLayout";
import { Actions } from "./Actions";
import { Betting } from "./Betting";
import { Countdown } from "./Countdown";
import { LookingOn } from "./LookingOn";
import { BetLine, Purse } from "./Money";
import { type Status, statusOf } from "./status";
import "./dock.css";
import "./dock-layouts.css";
import "./controls.css";

function Heading({ status }: { status: Status }) {
  const { timer } = useTable().view;
  return (
    <div className="bj-heading">
      {timer && <Countdown timer={timer} />}
      <div>
        <p className={classes("bj-headline", status.tone)}>{status.headline}</p>
        {status.note && <p className="bj-note">{status.note}</p>}
      </div>
    </div>
  );
}

/** The start screen's controls, for someone who has no seat. */
function Start() {
  const table = useTable();
  const { view, sit, open } = table;
  const free = freeSeat(view);
  const takeSeat = () => free !== undefined && sit(free);
  useShortcuts({ Enter: takeSeat });
  const cash = formatMoney(view.bankroll);
  const headline =
    view.phase === "betting" ? `You have ${cash} to play with` : statusOf(table).headline;
  const full = view.career ? "A career's table seats nobody else." : "Every seat is taken.";
  const note = free ? "Choose any empty seat on the table." : `${full} You are watching.`;
  return (
    <>
      <Heading status={{ headline, note }} />
      <div className="bj-start">
        <Button
          variant="primary"
          size="large"
          icon={Armchair}
          shortcut="a"
          disabledReason={!free && full}
          onClick={takeSeat}
        >
          Take a seat
        </Button>
        {!view.me && !view.career && view.room.identities.length > 0 && (
          <Button variant="ghost" onClick={() => open("people")}>
            I'm already in
          </Button>
        )}
      </div>
    </>
  );
}

export function Dock() {
  const table = useTable();
  const { view, layout, moving, gesture, chosenSeat } = table;
  const { watching, view: latest } = useRoom<"blackjack">();
  const roomy = useFloorSpace();
  const { me } = view;

  if (watching) {
    return (
      <section className="bj-dock" aria-label="The game">
        <div className="bj-aside">{layout === "wide" && <InviteCard />}</div>
        <Heading status={statusOf(table)} />
        <BannerSlot className="bj-banners" />
        <Leaders />
      </section>
    );
  }
  const playing = ownSpots(view).length > 0 || (moving && gesture === "sweep");
  return (
    <section
      className="bj-dock"
      aria-label="Your controls"
      data-decision={moving ? "moving" : view.decision_version}
    >
      {me && chosenSeat ? (
        <>
          <Heading status={statusOf(table)} />
          {isLookingOn(latest) ? (
            <LookingOn />
          ) : view.phase === "betting" ? (
            <Betting key={chosenSeat} me={me} seat={chosenSeat} />
          ) : playing ? (
            <Actions />
          ) : (
            <p className="bj-start">You can play from the next round.</p>
          )}
          <BetLine seat={chosenSeat} />
        </>
      ) : (
        <Start />
      )}
      <BannerSlot className="bj-banners" />
      <Purse />
      <div className="bj-aside">
        <Coach view={view} strip={!roomy} />
      </div>
    </section>
  );
}
