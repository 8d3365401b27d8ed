"""Who is dealt in, and where the button and the blinds fall."""

from collections.abc import Sequence

from msgspec.structs import replace

from feltside.game import PlayerId, Value
from feltside.holdem.events import HoldemPositions
from feltside.holdem.settings import MAX_SEATS, Seat
from feltside.holdem.state import Hand, Player, Positions, Record, Table


class Lineup(Value, frozen=True):
    positions: Positions
    players: Sequence[Player]
    posting: Sequence[Player] = ()
    """Those who pay the blinds they missed."""


def clockwise(start: Seat, seat: Seat) -> int:
    """How far round a seat is from the start. Seats that a table lacks change no order."""
    return (seat - start) % MAX_SEATS


def _after(start: Seat, players: Sequence[Player]) -> Seat:
    return next((each.seat for each in players if each.seat > start), players[0].seat)


def _before(start: Seat, players: Sequence[Player]) -> Seat:
    return next((each.seat for each in reversed(players) if each.seat < start), players[-1].seat)


def ready_players(table: Table) -> list[Player]:
    """Those who have chips and want cards. In a tournament nobody can sit a hand out."""
    tournament = table.settings.tournament is not None
    return [p for p in table.players if table.chips(p) and (tournament or not p.sitting_out)]


def missed_blinds(table: Table, player: Player) -> tuple[bool, bool]:
    """Whether the house rule has them owe a small blind, and a big one."""
    if table.settings.missed_blinds == "free" or table.settings.tournament or not table.play.hands:
        return False, False
    record = table.record(player)
    return record.missed_small, record.missed_big or record.last_seat != player.seat


def _from_button(button: Seat, players: Sequence[Player]) -> Lineup:
    heads_up = len(players) == 2
    if heads_up:
        big = _after(button, players)
        small = button = _after(big, players)
    else:
        small = _after(button, players)
        big = _after(small, players)
    return Lineup(Positions(button, small, big, False, heads_up), players)


def _moved_on(button: Seat, small: Seat, big: Seat, players: Sequence[Player]) -> Positions:
    return Positions(button, small, big, all(each.seat != small for each in players), False)


def next_lineup(table: Table) -> Lineup | None:
    """The next hand's players and positions, or None without two players."""
    ready = ready_players(table)
    if len(ready) < 2:
        return None
    last = table.play.positions
    if table.play.placed_button or last is None:
        return _from_button(table.play.placed_button or ready[-1].seat, ready)

    button, small, big = last.small_blind, last.big_blind, _after(last.big_blind, ready)
    if len(ready) == 2:
        return _from_button(_after(big, ready), ready)

    def dealt_in(player: Player) -> bool:
        record = table.record(player)
        stayed = (record.last_hand, record.last_seat) == (table.play.hands, player.seat)
        if stayed or player.seat == big:
            return True
        if clockwise(button, player.seat) < clockwise(button, big):
            return False
        return player.posting or not any(missed_blinds(table, player))

    players = [player for player in ready if dealt_in(player)]
    if last.heads_up or len(players) < 3 or clockwise(button, big) <= clockwise(button, small):
        # Too few are left for the button to follow the blinds, so nobody waits.
        return Lineup(_moved_on(_before(small, ready), small, big, ready), ready)
    posting = [each for each in players if each.seat != big and any(missed_blinds(table, each))]
    return Lineup(_moved_on(button, small, big, players), players, posting)


def records_after(table: Table, hand: Hand) -> dict[PlayerId, Record]:
    """Everyone's record once a hand is paid out, with the blinds that passed those not in it."""
    records = dict(table.play.records)
    last, now = table.play.positions, hand.positions
    for player in table.players:
        record = table.record(player)
        if dealt := hand.contender(player.id):
            won = record.won + dealt.stack - dealt.began_with
            busted = record.busted if dealt.stack else (hand.number, dealt.began_with)
            records[player.id] = Record(won, hand.number, dealt.seat, busted=busted)
        elif last and record.last_hand:
            moved = clockwise(last.big_blind, now.big_blind)
            if 0 < clockwise(last.big_blind, player.seat) < moved:
                records[player.id] = replace(record, missed_small=True, missed_big=True)
            elif player.seat == now.small_blind:
                records[player.id] = replace(record, missed_small=True)
    return records


def shown(positions: Positions) -> HoldemPositions:
    small_blind = None if positions.small_blind_dead else positions.small_blind
    return HoldemPositions(positions.button, small_blind, positions.big_blind)
