import type { View } from "../net/types";

/** A player's name, told apart from any namesake's. */
export function labelOf(view: Pick<View, "room">, player: number | undefined): string | undefined {
  return view.room.identities.find((each) => each.player === player)?.label;
}

/** The same line of a view, under that name. */
export function labelled<Line extends { player: number; name: string }>(
  view: Pick<View, "room">,
  line: Line,
): Line {
  const label = labelOf(view, line.player) ?? line.name;
  return label === line.name ? line : { ...line, name: label };
}

export function ownMember({ room }: Pick<View, "room">) {
  return room.members.find(({ id }) => id === room.you);
}

export function ownIdentity({ room }: Pick<View, "room">) {
  return room.identities.find(({ member }) => member === room.you);
}
