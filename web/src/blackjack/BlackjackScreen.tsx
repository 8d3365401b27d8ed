import { type RefObject, useEffect, useEffectEvent, useRef, useState } from "react";
import { Surroundings } from "../casinos";
import { useRoom } from "../net/room";
import { useCasinos } from "../net/routes/casinos";
import { useShortcuts, useTitle } from "../ui";
import { type DialogName, type Table, TableContext } from "./context";
import { Dock } from "./controls/Dock";
import { Dialogs } from "./dialogs/Dialogs";
import { Service } from "./drinks/Service";
import { usePlayback } from "./playback/usePlayback";
import { freeSeat } from "./selectors";
import { useShoeRecords } from "./shoe/records";
import { TopBar } from "./TopBar";
import { useLayout } from "./table/layout/useLayout";
import { Stage } from "./table/Stage";
import "./screen.css";

/**
 * A press on the felt lands any moving cards. A clicked button gives up the focus, so that Enter
 * is still New Game and not that button again.
 */
function usePointer(screen: RefObject<HTMLElement | null>, skip: () => void) {
  useEffect(() => {
    const element = screen.current;
    const clicked = ({ target, detail }: MouseEvent) => {
      const button = target instanceof Element ? target.closest("button") : null;
      if (!button) skip();
      else if (detail > 0 && !button.matches("[aria-disabled]")) button.blur();
    };
    element?.addEventListener("click", clicked);
    return () => element?.removeEventListener("click", clicked);
  }, [screen, skip]);
}

function useCasino(id: string) {
  const { connected } = useRoom();
  const { value, error, retry } = useCasinos();
  const askAgain = useEffectEvent(() => error && retry());
  useEffect(() => {
    if (connected) askAgain();
  }, [connected]);
  return value?.find((casino) => casino.id === id);
}

export default function BlackjackScreen() {
  const room = useRoom<"blackjack">();
  const { scene, skip } = usePlayback();
  const { view, moving } = scene;
  const screen = useRef<HTMLElement>(null);
  const layout = useLayout();
  const casino = useCasino(view.settings.casino);
  const [dialog, open] = useState<DialogName | null>(null);
  const [chosen, chooseSeat] = useState<number>();
  const deciding = useRef(false);
  const seats = view.me?.seats ?? [];

  const table: Table = {
    ...{ ...scene, layout, casino, open, chooseSeat },
    chosenSeat: seats.find((seat) => seat === chosen) ?? seats[0],
    async sit(seat) {
      if (await room.send({ type: "sit", seat })) chooseSeat(seat);
    },
    async leave(seat) {
      const last = seat === undefined || seats.length === 1;
      if ((await room.send({ type: "leave", seat })) && last) open("summary");
    },
    async decide(command) {
      if (moving) return skip();
      if (deciding.current) return;
      deciding.current = true;
      await room.send(command, view.version);
      deciding.current = false;
    },
  };

  const free = freeSeat(view);
  // In mid-hand, A is a slip for S, and would stake a second bet unseen.
  const maySit = !room.watching && (view.phase === "betting" || seats.length === 0);
  useShortcuts({
    "?": () => open("help"),
    a: maySit && free !== undefined && (() => table.sit(free)),
    Enter: moving && skip,
    Escape: moving && skip,
    " ": moving && skip,
  });
  usePointer(screen, skip);
  useShoeRecords();
  useTitle(casino?.name ?? "Blackjack");

  return (
    <TableContext value={table}>
      <main
        ref={screen}
        className="bj"
        data-layout={layout}
        data-casino={view.settings.casino}
        data-shoe={view.shoe.number % 2 ? "odd" : "even"}
        data-visited={!!view.me?.service.visit || undefined}
        data-watching={room.watching || undefined}
      >
        <Surroundings casino={view.settings.casino} />
        <TopBar />
        <Stage />
        <Dock />
        {view.me && <Service me={view.me} />}
      </main>
      {dialog && <Dialogs name={dialog} onClose={() => open(null)} />}
    </TableContext>
  );
}
