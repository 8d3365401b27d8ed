import { useEffect, useState, useSyncExternalStore } from "react";
import type { Update } from "../../net/connection";
import { useRoom, useUpdates } from "../../net/room";
import { announce, playSound, type Sound, useReducedMotion } from "../../ui";
import type { TableView } from "../types";
import { type Beat, beatsOf, type Scene } from "./beats";

/** Shows updates one beat at a time. The game never waits for it. */
class Playback {
  scene: Scene;
  /** Where the beats still to come will end. */
  goal: Scene;
  #queue: Beat[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #watchers = new Set<() => void>();

  constructor(view: TableView) {
    this.scene = this.goal = { view, moving: false, focus: view.turn ?? undefined };
  }

  watch = (watcher: () => void) => {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  };

  receive(update: Update<"blackjack">, still: boolean): void {
    const beats = beatsOf(this.goal, update);
    this.goal = beats.at(-1) ?? this.goal;
    // Play has moved on, so whatever is left of the last move lands at once.
    if (!this.scene.moving || beats.some((beat) => beat.hold > 0)) this.skip();
    this.#queue.push(...beats);
    if (still) this.skip();
    else if (this.#timer === undefined) this.#advance(false);
  }

  skip = (): void => this.#advance(true);

  stop = (): void => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  };

  #advance(toEnd: boolean): void {
    this.stop();
    const sounds = new Set<Sound>();
    for (let beat = this.#queue.shift(); beat; beat = this.#queue.shift()) {
      this.scene = beat;
      if (beat.says) announce(beat.says);
      if (beat.sound) sounds.add(beat.sound);
      if (beat.hold > 0 && !toEnd) {
        this.#timer = setTimeout(() => this.#advance(false), beat.hold);
        break;
      }
    }
    for (const sound of sounds) playSound(sound);
    for (const watcher of this.#watchers) watcher();
  }
}

export function usePlayback(): { scene: Scene; skip: () => void } {
  const { view } = useRoom<"blackjack">();
  const still = useReducedMotion();
  const [playback] = useState(() => new Playback(view));
  useUpdates<"blackjack">((update) => playback.receive(update, still || document.hidden));
  // An update can come between the first drawing and the start of listening.
  useEffect(() => {
    if (view.version > playback.goal.view.version) playback.receive({ view, events: [] }, true);
  }, [view, playback]);
  useEffect(() => playback.stop, [playback]);
  return { scene: useSyncExternalStore(playback.watch, () => playback.scene), skip: playback.skip };
}
