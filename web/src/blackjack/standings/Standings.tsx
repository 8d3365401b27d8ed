import { labelled } from "../../room";
import { classes, Dialog, formatMoney, toneOf } from "../../ui";
import { useTable } from "../context";
import type { Player, TableView } from "../types";

function ranked(view: TableView): Player[] {
  const players = view.players.map((each) => labelled(view, each));
  return players.toSorted((one, other) => other.winnings - one.winnings);
}

export function Winnings({ amount }: { amount: number }) {
  return (
    <span className={classes("amount", toneOf(amount))}>
      {formatMoney(amount, { signed: true })}
    </span>
  );
}

/** The top of the standings, for a screen that only watches. */
export function Leaders() {
  const leaders = ranked(useTable().view)
    .filter(({ computer }) => !computer)
    .slice(0, 4);
  if (leaders.length === 0) return null;
  return (
    <ol className="bj-leaders" aria-label="Standings">
      {leaders.map(({ player, name, winnings }) => (
        <li key={player}>
          <bdi>{name}</bdi> <Winnings amount={winnings} />
        </li>
      ))}
    </ol>
  );
}

export function Standings({ onClose }: { onClose: () => void }) {
  const { view } = useTable();
  const { players, boxes, room } = view;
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
            {ranked(view).map((each) => (
              <tr key={each.player}>
                <th scope="row">
                  <bdi>{each.name}</bdi>
                  <small>
                    {each.computer && "Computer player. "}
                    In for {formatMoney(each.bought_in)}
                    {each.buy_ins > 1 && ` (${each.buy_ins} buy-ins)`}
                    {each.tips > 0 && `, tips ${formatMoney(each.tips)}`}
                    {!seated.has(each.player) ? ", left" : each.sitting_out && ", sitting out"}
                  </small>
                </th>
                <td className="number">
                  <Winnings amount={each.winnings} />
                </td>
                <td className="number amount">{formatMoney(each.bankroll)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {watchers.length > 0 && <p>Watching: {watchers.map(({ label }) => label).join(", ")}</p>}
    </Dialog>
  );
}
