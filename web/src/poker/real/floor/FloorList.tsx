import { counted } from "../../../ui";
import { useGameClub } from "../../club/useGameClub";
import { type PlayerSheet, useOpenDialog } from "../../dialogs";
import { ledgerLine, money, ordinal } from "../../night";
import { NotIn } from "../NotIn";
import {
  ENTRY_NAMES,
  finishers,
  type Player,
  placeOf,
  seatedAt,
  tablesOf,
  useRealNight,
} from "../players";
import { Group, Row, RowButton } from "../Row";

/** A tournament's players by table, then those who are out. */
export function FloorList({ players }: { players: Player[] }) {
  const { view, real, playing } = useRealNight();
  const open = useOpenDialog();
  // Asked ahead, so that a knock-out's question opens at once.
  useGameClub();
  const started = view.tournament?.clock.started;
  const button = (player: Player, label: string, sheet: PlayerSheet) => (
    <RowButton player={player} onClick={() => open({ kind: "real", sheet, player: player.player })}>
      {label}
    </RowButton>
  );
  function buy(player: Player) {
    const [kind, other] = player.offers.filter((each) => !real.closed[each]);
    return started && kind && button(player, other ? "Buy" : ENTRY_NAMES[kind], "buy");
  }
  const stillIn = (each: Player) => (
    <Row key={each.player} player={each} mark={each.seat}>
      {buy(each)}
      {started && playing.length > 1 && button(each, "Out", "knock_out")}
    </Row>
  );
  function out(each: Player) {
    const won = ledgerLine(view, each.player)?.paid_out;
    const note = won ? `Won ${money(won, view.currency)}` : undefined;
    return (
      <Row key={each.player} player={each} mark={ordinal(placeOf(view, each) ?? 0)} note={note}>
        {buy(each)}
      </Row>
    );
  }
  const size = (table: number) =>
    real.floor?.waiting.includes(table) ? (
      <b className="bad">Wait to deal</b>
    ) : (
      counted(seatedAt(playing, table).length, "player")
    );
  const only = tablesOf(playing).length === 1;
  return (
    <>
      {tablesOf(players).map(({ table, seated }) => (
        <Group key={table} wide={only} title={`Table ${table}`} aside={size(table)}>
          {seated.map(stillIn)}
        </Group>
      ))}
      <Group wide title="Entered">
        {players.filter(({ status, table }) => status === "playing" && !table).map(stillIn)}
      </Group>
      <Group wide title="Out">
        {finishers(view, players).map(out)}
      </Group>
      <NotIn players={players} />
    </>
  );
}
