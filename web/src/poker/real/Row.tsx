import type { ReactNode } from "react";
import { Button, type ButtonProps } from "../../ui";
import { useOpenDialog } from "../dialogs";
import { useNight } from "../night";
import type { Player } from "./players";

interface RowProps {
  player: Player;
  /** A seat or a place. */
  mark?: ReactNode;
  note?: ReactNode;
  /** A host's buttons. */
  children?: ReactNode;
}

/** One player in a list. For a host, the name opens all that can be done for them. */
export function Row({ player, mark, note, children }: RowProps) {
  const { view } = useNight();
  const open = useOpenDialog();
  const who = (
    <>
      {mark && <span className="poker-disc">{mark}</span>}
      <span className="real-name">
        <bdi>{player.name}</bdi>
        {note && <small>{note}</small>}
      </span>
    </>
  );
  return (
    <li
      className="real-row"
      data-status={player.status}
      data-mine={player.player === view.my_player || undefined}
    >
      {view.may_manage ? (
        <>
          <button
            type="button"
            className="real-who"
            onClick={() => open({ kind: "real", sheet: "player", player: player.player })}
          >
            {who}
          </button>
          {children}
        </>
      ) : (
        <div className="real-who">{who}</div>
      )}
    </li>
  );
}

export function RowButton(props: ButtonProps & { player: Player; children: string }) {
  const { player, children, ...button } = props;
  return (
    <Button key={children} size="small" aria-label={`${children}: ${player.name}`} {...button}>
      {children}
    </Button>
  );
}

interface GroupProps {
  title: string;
  aside?: ReactNode;
  /** It takes the list's whole width, and has columns of its own. */
  wide?: boolean;
  children: ReactNode[];
}

export function Group({ title, aside, wide, children }: GroupProps) {
  if (children.length === 0) return null;
  return (
    <section className="real-group" aria-label={title} data-wide={wide || undefined}>
      <header>
        <h2>{title}</h2>
        <span>{aside ?? children.length}</span>
      </header>
      <ul>{children}</ul>
    </section>
  );
}

interface PickerProps {
  players: Player[];
  /** Makes each a toggle. */
  chosen?: number[];
  busy?: boolean;
  onPick: (player: number) => void;
}

/** A question whose answer is a player, in one tap. */
export function Picker({ players, chosen, busy, onPick }: PickerProps) {
  return (
    <div className="real-picker">
      {players.map(({ player, name, seat }) => (
        <Button
          key={player}
          aria-label={name}
          aria-pressed={chosen?.includes(player)}
          busy={busy}
          onClick={() => onPick(player)}
        >
          {seat && <b>{seat}</b>}
          <bdi>{name}</bdi>
        </Button>
      ))}
    </div>
  );
}
