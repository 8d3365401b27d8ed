import { Dialog, formatMoney } from "../../ui";
import { useTable } from "../context";
import type { Player } from "../types";

function ranked(players: Player[]): Player[] {
  return players.toSorted((one, other) => other.winnings - one.winnings);
}

export function Winnings({ amount }: { amount: number }) {
  const tone = amount > 0 ? "good" : amount < 0 ? "bad" : "";
  return <span className={`amount ${tone}`}>{formatMoney(amount, { signed: true })}</span>;
}

/** The top of the standings, for a screen that only watches. */
export function Leaders() {
  const leaders = ranked(useTable().view.players).slice(0, 4);
  if (leaders.length === 0) return null;
  return (
    <ol className="bj-leaders" aria-label="Standings">
      {leaders.map(({ id, name, winnings }) => (
        <li key={id}>
          <bdi>{name}</bdi> <Winnings amount={winnings} />
        </li>
      ))}
    </ol>
  );
}

export function Standings({ onClose }: { onClose: () => void }) {
  const { players, boxes, room } = useTable().view;
  const seated = new Set(boxes.map((box) => box.player));
  const playing = room.identities.filter(({ player }) => seated.has(player));
  const watchers = room.members.filter(({ id }) => !playing.some(({ member }) => member === id));
  return (
    <Dialog title="Standings" onClose={onClose}>
      {players.length === 0 ? (
        <p>Nobody has taken a seat yet.</p>
      ) : (
        <table className="data-table bj-standings">
          <thead>
            <tr>
              <th>Player</th>
              <th className="number">Winnings</th>
              <th className="number">Bankroll</th>
            </tr>
          </thead>
          <tbody>
            {ranked(players).map((player) => (
              <tr key={player.id}>
                <th scope="row">
                  <bdi>{player.name}</bdi>
                  <small>
                    In for {formatMoney(player.bought_in)}
                    {player.buy_ins > 1 && ` (${player.buy_ins} buy-ins)`}
                    {player.tips > 0 && `, tips ${formatMoney(player.tips)}`}
                    {!seated.has(player.id) ? ", left" : player.sitting_out && ", sitting out"}
                  </small>
                </th>
                <td className="number">
                  <Winnings amount={player.winnings} />
                </td>
                <td className="number amount">{formatMoney(player.bankroll)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {watchers.length > 0 && <p>Watching: {watchers.map(({ name }) => name).join(", ")}</p>}
    </Dialog>
  );
}
