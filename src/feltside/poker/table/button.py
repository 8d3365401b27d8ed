"""Who is dealt in, and where the button and the blinds fall."""

from collections.abc import Sequence

from msgspec.structs import replace

from feltside.game import PlayerId, Value
from feltside.poker.hand.state import Hand, HandPlayer, Positions, Seat, clockwise
from feltside.poker.table.state import PlayerResults, SeatedPlayer, Table, UndoableState

Seated = Sequence[SeatedPlayer]


class Lineup(Value, frozen=True):
    positions: Positions
    players: Seated
    posting: Seated = ()
    """Those who pay the blinds they missed."""


def _after(start: Seat, players: Seated) -> Seat:
    return next((each.seat for each in players if each.seat > start), players[0].seat)


def _before(start: Seat, players: Seated) -> Seat:
    return next((each.seat for each in reversed(players) if each.seat < start), players[-1].seat)


def missed_blinds(table: Table, seated: SeatedPlayer) -> tuple[bool, bool]:
    """Whether they would owe a small blind, and a big one, in a house that has them posted."""
    if not table.play.hands:
        return False, False
    results = table.results(seated.player)
    return results.missed_small, results.missed_big or results.last_seat != seated.seat


def _from_button(button: Seat, players: Seated) -> Lineup:
    heads_up = len(players) == 2
    if heads_up:
        big = _after(button, players)
        small = button = _after(big, players)
    else:
        small = _after(button, players)
        big = _after(small, players)
    return Lineup(Positions(button, small, big, False, heads_up), players)


def _moved_on(button: Seat, small: Seat, big: Seat, players: Seated) -> Positions:
    return Positions(button, small, big, all(each.seat != small for each in players), False)


def next_lineup(table: Table, ready: Seated, *, post_missed: bool) -> Lineup | None:
    """The next hand's players and positions, from those who want cards. None without two."""
    if len(ready) < 2:
        return None
    last = table.play.positions
    if table.play.placed_button or last is None:
        return _from_button(table.play.placed_button or ready[-1].seat, ready)
    button, small, big = last.small_blind, last.big_blind, _after(last.big_blind, ready)
    if len(ready) == 2:
        return _from_button(_after(big, ready), ready)

    def owes(seated: SeatedPlayer) -> bool:
        return post_missed and any(missed_blinds(table, seated))

    def dealt_in(seated: SeatedPlayer) -> bool:
        results = table.results(seated.player)
        stayed = (results.last_hand, results.last_seat) == (table.play.hands, seated.seat)
        if stayed or seated.seat == big:
            return True
        if clockwise(button, seated.seat) < clockwise(button, big):
            return False
        return seated.posting or not owes(seated)

    players = [each for each in ready if dealt_in(each)]
    if last.heads_up or len(players) < 3 or clockwise(button, big) <= clockwise(button, small):
        # Too few are left for the button to follow the blinds, so nobody waits.
        return Lineup(_moved_on(_before(small, ready), small, big, ready), ready)
    posting = [each for each in players if each.seat != big and owes(each)]
    return Lineup(_moved_on(button, small, big, players), players, posting)


def _with_winnings(results: PlayerResults, dealt: HandPlayer, number: int) -> PlayerResults:
    won = results.won + dealt.stack - dealt.starting_stack
    busted = results.busted if dealt.stack else (number, dealt.starting_stack)
    return replace(results, won=won, busted=busted)


def results_after(table: Table, paid: Hand) -> dict[PlayerId, PlayerResults]:
    """Everyone's results once a hand is paid out, with the blinds that passed those not in it."""
    found, number = dict(table.play.results), table.play.hands + 1
    last, now = table.play.positions, paid.positions
    for seated in table.seats:
        results = table.results(seated.player)
        if dealt := paid.at(seated.seat):
            found[seated.player] = results = _with_winnings(results, dealt, number)
        if paid.holds_button and last:
            # As far as the blinds go, this hand never happened.
            if results.last_hand == table.play.hands:
                found[seated.player] = replace(results, last_hand=number)
        elif dealt:
            found[seated.player] = replace(
                results,
                last_hand=number,
                last_seat=dealt.seat,
                missed_small=False,
                missed_big=False,
            )
        elif last and results.last_hand and not paid.game.rules.upcards:
            moved = clockwise(last.big_blind, now.big_blind)
            if 0 < clockwise(last.big_blind, seated.seat) < moved:
                found[seated.player] = replace(results, missed_small=True, missed_big=True)
            elif seated.seat == now.small_blind:
                found[seated.player] = replace(results, missed_small=True)
    return found


def button_stays(play: UndoableState, hand: Hand) -> UndoableState:
    """So that the next hand has the positions that this one had."""
    return play if play.positions else replace(play, placed_button=hand.positions.button)


def button_after(play: UndoableState, paid: Hand) -> UndoableState:
    if paid.holds_button:
        return button_stays(play, paid)
    return replace(play, positions=paid.positions, placed_button=None)
