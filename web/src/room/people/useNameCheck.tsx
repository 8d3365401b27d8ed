import { type ReactNode, useState } from "react";
import { type Room, useRoom } from "../../net/room";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import { readStored, useStored } from "../../ui";
import { ownIdentity, ownMember } from "../labels";
import { renameSelf } from "../RenameDialog";
import { findNamesakes } from "./known";
import { NamesakeDialog, type NamesakeQuestion } from "./NamesakeDialog";

/** Holds the room and the name for which this browser has said "No, I'm new". */
const SETTLED = "not-the-namesake";

function besidesYou({ view }: Room, found: Schema<"Namesakes">): Schema<"Namesakes"> | null {
  const players = found.players.filter(({ member }) => member !== view.room.you);
  const hosts = found.hosts.filter((id) => id !== view.room.you);
  return players.length + hosts.length > 0 ? { ...found, players, hosts } : null;
}

/**
 * For a form that makes a player from a typed name. `asks` says whether the name is already known,
 * in which case `question` is a dialog to render, and its answer goes on from there.
 */
export function useNameCheck(onClaimed: () => void) {
  const room = useRoom();
  const [open, setOpen] = useState<NamesakeQuestion>();

  async function asks(question: Omit<NamesakeQuestion, "found">): Promise<boolean> {
    const { name, onReturning } = question;
    if (!onReturning && readStored(SETTLED, "") === `${room.code} ${name}`) return false;
    // A name that cannot be looked up is refused by the command too, which gives the reason.
    const all = await findNamesakes(room, name).catch(() => null);
    const found = all && (onReturning ? all.players.length > 0 && all : besidesYou(room, all));
    if (found) setOpen({ ...question, found });
    return Boolean(found);
  }

  const close = () => setOpen(undefined);
  const question: ReactNode = open && (
    <NamesakeDialog {...open} onClose={close} onClaimed={onClaimed} />
  );
  return { asks, question, close };
}

/** Asks a guest who has joined under a name that the game knows, before they sit a second time. */
export function IsThisYou() {
  const room = useRoom();
  const { code, view, isHost, watching, connected } = room;
  const name = ownMember(view)?.name ?? "";
  const [settled, settle] = useStored(SETTLED, "");
  const [putOff, setPutOff] = useState<string>();
  const claiming = view.room.claims.some(({ member }) => member === view.room.you);
  const open = !(isHost || watching || claiming || ownIdentity(view));
  const wanted = open && connected && putOff !== name && settled !== `${code} ${name}`;
  const names = view.room.identities.map((each) => each.name);
  const { value } = useAnswer(wanted ? ["namesakes", code, name, names] : null, async () => ({
    name,
    found: besidesYou(room, await findNamesakes(room, name)),
  }));
  // Someone who has had a seat here knows who they are.
  if (!open && !claiming && putOff !== name) setPutOff(name);
  if (!value?.found || value.name !== name) return null;

  async function beDifferent(chosen: string) {
    const refusal = await renameSelf(room, chosen);
    if (!refusal) settle(`${code} ${chosen.trim()}`);
    return refusal;
  }
  const close = () => setPutOff(name);
  return (
    <NamesakeDialog
      {...{ name, found: value.found }}
      onDifferent={beDifferent}
      onClaimed={close}
      onClose={close}
    />
  );
}
