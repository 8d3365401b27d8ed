import { Shuffle } from "lucide-react";
import { useState } from "react";
import { Button, counted, Dialog, SelectField, Switch } from "../../../ui";
import type { Closable } from "../../dialogs";
import { Confirm, Problem, useSubmit } from "../../forms";
import { type Player, seatedAt, tablesOf, useRealNight } from "../players";

/** Where a host overrules the floor. */
export function TablesDialog({ onClose }: Closable) {
  const { real, playing, send } = useRealNight();
  const [asking, setAsking] = useState<number | "draw" | null>(null);
  const tables = tablesOf(playing);
  const asked = { onClose: () => setAsking(null), onDone: onClose };
  const action = (
    <Button icon={Shuffle} onClick={() => setAsking("draw")}>
      {real.floor ? "Draw all seats again" : "Draw seats"}
    </Button>
  );
  return (
    <Dialog title="Tables" actions={action} onClose={onClose}>
      {real.floor && (
        <Switch
          label="Balance and break tables automatically"
          checked={real.floor.automatic}
          onChange={(automatic) => send({ type: "set_floor", automatic })}
        />
      )}
      <ul className="poker-list">
        {tables.map(({ table, seated }) => (
          <li key={table} className="poker-line">
            <span className="poker-grow">
              Table {table} <small>{counted(seated.length, "player")}</small>
            </span>
            {tables.length > 1 && (
              <Button
                size="small"
                aria-label={`Break table ${table}`}
                onClick={() => setAsking(table)}
              >
                Break
              </Button>
            )}
          </li>
        ))}
      </ul>
      <p>{real.floor ? "To move one player, tap their name." : "The seats are not drawn yet."}</p>
      {asking === "draw" && (
        <Confirm title="Draw seats?" label="Draw" command={{ type: "draw_seats" }} {...asked}>
          Everyone who is in gets a seat at random, over the fewest tables.
        </Confirm>
      )}
      {typeof asking === "number" && (
        <Confirm
          title={`Break table ${asking}?`}
          label="Break the table"
          command={{ type: "break_table", table: asking }}
          {...asked}
        >
          Its players draw seats at the other tables.
        </Confirm>
      )}
    </Dialog>
  );
}

const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

export function MoveDialog({ player, onClose }: Closable & { player: Player }) {
  const { view, playing } = useRealNight();
  const [table, setTable] = useState(player.table ?? 1);
  const [seat, setSeat] = useState(player.seat ?? 1);
  const { submit, busy, error } = useSubmit(onClose);
  const seats = upTo(view.seat_count);
  const at = (table: number, seat: number) =>
    playing.find((each) => each.table === table && each.seat === seat);
  const there = at(table, seat);
  const swapping = there && there.player !== player.player;
  const action = (
    <Button type="submit" variant="primary" busy={busy}>
      {swapping ? "Swap seats" : "Move"}
    </Button>
  );
  return (
    <Dialog
      size="small"
      title={`Move ${player.name}`}
      unsaved={false}
      onSubmit={() => submit({ type: "move_player", player: player.player, table, seat })}
      actions={action}
      onClose={onClose}
    >
      <SelectField
        label="Table"
        value={table}
        options={upTo(Math.max(...playing.map((each) => each.table ?? 0)) + 1).map((value) => ({
          value,
          label: `Table ${value}: ${counted(seatedAt(playing, value).length, "player")}`,
        }))}
        onChange={(chosen) => {
          setTable(chosen);
          setSeat(seats.find((each) => !at(chosen, each)) ?? seat);
        }}
      />
      <SelectField
        label="Seat"
        value={seat}
        options={seats.map((value) => ({
          value,
          label: `Seat ${value}: ${at(table, value)?.name ?? "free"}`,
        }))}
        onChange={setSeat}
      />
      <Problem>{error}</Problem>
    </Dialog>
  );
}
