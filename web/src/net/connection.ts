import { Refusal, unreachable } from "./http";
import { randomHex } from "./random";

import type { Command, GameEvent, GameName, Schema, View } from "./types";

const PING_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 4_000;
const LONGEST_RETRY_MS = 1_500;
const RETRY_WHEN_BUSY_MS = 5_000;

export interface Update<G extends GameName = GameName> {
  view: View<G>;
  /** What led to this view. Empty on connecting, when the view alone must draw the table. */
  events: GameEvent<G>[];
}

export interface Link {
  /** `ended` is for good: the room is gone, or this token is no longer in it. */
  status: "connecting" | "open" | "lost" | "ended";
  view?: View;
  problem?: Refusal;
}

type Message =
  | (Update & { accepted?: string })
  | { now: number }
  | { refused: string | null; problem: Schema<"Problem"> }
  | { closing: Schema<"Problem"> };

interface Pending {
  command: string;
  text: string;
  resolve: () => void;
  reject: (refusal: Refusal) => void;
  outcome: Promise<void>;
}

/** A room's socket, replaced whenever it may be dead. Commands are resent until answered. */
export class Connection {
  link: Link = { status: "connecting" };
  readonly code: string;
  readonly token: string;
  #socket: WebSocket | undefined;
  #pending = new Map<string, Pending>();
  #watchers = new Set<() => void>();
  #listeners = new Set<(update: Update) => void>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #unsure: { id: string; text: string } | undefined;
  #failures = 0;
  #clockOffset = 0;

  constructor(code: string, token: string) {
    this.code = code;
    this.token = token;
  }

  /** Connects, and returns what disconnects. */
  start(): () => void {
    // A phone that was locked holds a socket that looks open and is dead.
    const wake = () => document.visibilityState === "visible" && this.reconnect();
    // The first showing of a page is no waking, and would cut short its first socket.
    const comeBack = (event: PageTransitionEvent) => event.persisted && wake();
    document.addEventListener("visibilitychange", wake);
    window.addEventListener("pageshow", comeBack);
    window.addEventListener("online", wake);
    this.reconnect();
    return () => {
      document.removeEventListener("visibilitychange", wake);
      window.removeEventListener("pageshow", comeBack);
      window.removeEventListener("online", wake);
      this.#hangUp();
    };
  }

  watch = (watcher: () => void): (() => void) => {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  };

  onUpdate = (listener: (update: Update) => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** The server's clock. */
  now = (): number => Date.now() + this.#clockOffset;

  send(command: Command, seen: number | undefined): Promise<void> {
    const described = JSON.stringify(command);
    // Only a repeat of the latest is a double tap: $35, $10 and $35 again must end at $35.
    const latest = [...this.#pending.values()].pop();
    if (latest?.command === described) return latest.outcome;
    if (this.link.status !== "open") {
      return Promise.reject(unreachable("Not connected just now, so that was not sent."));
    }
    const textFor = (id: string) => JSON.stringify({ id, seen, ...command });
    // A commit that failed may have landed all the same. Trying it again must not make a second.
    const unsure = this.#unsure;
    const id = unsure && unsure.text === textFor(unsure.id) ? unsure.id : randomHex(8);
    const text = textFor(id);
    let answer = { resolve() {}, reject(_refusal: Refusal) {} };
    const outcome = new Promise<void>((resolve, reject) => {
      answer = { resolve, reject };
    });
    this.#pending.set(id, { command: described, text, outcome, ...answer });
    this.#transmit(text);
    return outcome;
  }

  reconnect = (): void => {
    if (this.link.status === "ended") return;
    this.#hangUp();
    const path = `/api/rooms/${encodeURIComponent(this.code)}/socket`;
    const url = new URL(path, location.origin.replace(/^http/, "ws"));
    const socket = new WebSocket(url.href);
    this.#socket = socket;
    socket.onopen = () => {
      this.#transmit(JSON.stringify({ token: this.token }));
      for (const { text } of this.#pending.values()) this.#transmit(text);
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#lost();
    this.#expectAnswer();
  };

  #transmit(text: string): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(text);
    this.#expectAnswer();
  }

  #expectAnswer(): void {
    this.#after(ANSWER_WITHIN_MS, () => this.#lost());
  }

  #after(delay: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }

  #receive(message: Message): void {
    this.#after(PING_EVERY_MS, () => this.#transmit("ping"));
    if ("view" in message) {
      this.#failures = 0;
      for (const listener of this.#listeners) listener(message);
      this.#set({ status: "open", view: message.view });
      if (message.accepted) this.#take(message.accepted)?.resolve();
    } else if ("now" in message) {
      this.#clockOffset = message.now - Date.now();
    } else if ("refused" in message) {
      const id = message.refused ?? "";
      const pending = this.#take(id);
      if (pending && message.problem.status >= 500) this.#unsure = { id, text: pending.text };
      pending?.reject(new Refusal(message.problem));
    } else {
      this.#lost(new Refusal(message.closing));
    }
  }

  #take(id: string): Pending | undefined {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    return pending;
  }

  #lost(problem?: Refusal): void {
    this.#hangUp();
    if (problem && [401, 403, 404].includes(problem.status)) {
      for (const id of [...this.#pending.keys()]) this.#take(id)?.reject(problem);
      this.#set({ status: "ended", problem });
      return;
    }
    const backoff = Math.min(100 * 2 ** this.#failures++, LONGEST_RETRY_MS);
    // Jitter keeps a restarted server from getting every screen back in the same instant.
    const delay = problem ? RETRY_WHEN_BUSY_MS : backoff * (0.5 + Math.random() / 2);
    this.#after(delay, this.reconnect);
    this.#set({ status: "lost", view: this.link.view, problem });
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  #set(link: Link): void {
    this.link = link;
    for (const watcher of this.#watchers) watcher();
  }
}
