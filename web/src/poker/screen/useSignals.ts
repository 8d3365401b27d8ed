import { useUpdates } from "../../net/room";
import type { GameEvent } from "../../net/types";
import { announce, playSound, type Sound, useTitle } from "../../ui";
import { useNight } from "../night";

function soundOf(events: GameEvent<"holdem">[]): Sound | null {
  if (events.some((event) => event.type === "pot_awarded")) return "chips";
  return events.some((event) => event.type === "seat_acted" && event.chips > 0) ? "chip" : null;
}

/** Sounds, vibration, announcements and the tab's title. A `shared` screen chimes for everyone. */
export function useSignals(shared: boolean, name: string): void {
  const { view, isHost } = useNight();
  useTitle(view.turn && view.turn.seat === view.my_seat ? "Your turn" : name);

  useUpdates<"holdem">(({ view: next, events }) => {
    const moved = next.decision_version !== view.decision_version;
    const myTurn = next.turn !== null && next.turn.seat === next.my_seat;
    const myChoice = !!next.my_seat && next.next_hand?.chooser === next.my_seat;
    const said = events.map((event) => event.text);
    if (moved) said.push(myTurn ? `Your turn. ${next.headline}` : next.headline);
    if (said.length > 0) announce(said.join(" "));

    const asking = next.requests.length > view.requests.length;
    const sound = soundOf(events);
    if (shared && sound) playSound(sound);
    if (events.some((event) => event.type === "level_began")) playSound("level");
    else if (moved && (myChoice || (next.turn && (shared || myTurn)))) playSound("turn", 150);
    else if (asking && isHost) playSound("turn");
    if (moved && (myTurn || myChoice)) navigator.vibrate?.([120, 60, 120]);
  });
}
