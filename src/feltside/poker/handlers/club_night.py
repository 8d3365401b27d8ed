"""Opening a night for a club, which knows who its people are better than the last game does."""

from collections.abc import Container, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from feltside.game import Context, MemberId, PlayerId
from feltside.poker import standings
from feltside.poker.hand.state import MAX_SEATS, Seat
from feltside.poker.handlers.buy_ins import check_totals
from feltside.poker.handlers.opening import (
    ABSENTEES_AT_HAND,
    carried_merges,
    one_buy_in,
    open_night,
)
from feltside.poker.handlers.real_chips import book
from feltside.poker.night.entries import BankEntry
from feltside.poker.night.state import Night, Player
from feltside.poker.settings import HoldemSettings
from feltside.poker.state import PokerState
from feltside.poker.table.state import SeatedPlayer
from feltside.poker.tournament.settings import MAX_ENTRANTS
from feltside.refusal import Refusal


class Regulars(NamedTuple):
    names: Mapping[PlayerId, str]
    """Whoever played most recently first."""
    merged: Mapping[PlayerId, PlayerId]
    retired: Container[PlayerId]
    highest_id: PlayerId
    """That any of its games has given out."""

    def person(self, player: PlayerId) -> PlayerId:
        return self.merged.get(player, player)


def _check_fit(settings: HoldemSettings, players: int) -> None:
    most = settings.most_players
    if not settings.real_chips and players > MAX_SEATS:
        message = f"A table on screen seats {MAX_SEATS}. Tick fewer names, or use real chips."
        raise Refusal(message, code="too_many_players")
    if players > most:
        raise Refusal(f"This game can have at most {most} players.", code="too_many_players")


def _seats(
    playing: Sequence[PlayerId], before: Mapping[PlayerId, Seat], count: int
) -> tuple[SeatedPlayer, ...]:
    """Each keeps their last seat, if it is still there."""
    taken = {before[e]: e for e in reversed(playing) if 0 < before.get(e, 0) <= count}
    free = [seat for seat in range(1, count + 1) if seat not in taken]
    taken |= zip(free, [each for each in playing if each not in taken.values()], strict=False)
    return tuple(SeatedPlayer(player, seat) for seat, player in sorted(taken.items()))


def _with_buy_ins(
    state: PokerState, playing: Sequence[PlayerId], before: Mapping[PlayerId, Seat]
) -> PokerState:
    settings, night = state.settings, state.night
    if settings.real_chips:
        chips = settings.buy_in_chips
        entries = tuple(BankEntry(n, id_, "buy_in", chips) for n, id_ in enumerate(playing, 1))
        return book.with_entries(
            replace(state, night=replace(night, last_id=len(entries))), entries
        )
    for id_ in playing:
        night = night.change(id_, account=one_buy_in(settings))
    return replace(state, night=night).seating(*_seats(playing, before, settings.seats))


def _same_again(last: PokerState | None, regulars: Regulars) -> list[PlayerId]:
    """With real chips nobody has bought in until money changes hands."""
    if last is None or last.settings.real_chips:
        return []
    ids = [*(e.player for e in last.table.seats), *(e.id for e in standings.entrants(last))]
    return list(dict.fromkeys(map(regulars.person, ids)))[: last.settings.seats]


def club_night(
    last: PokerState | None,
    settings: HoldemSettings,
    regulars: Regulars,
    playing: Sequence[PlayerId] | None,
    context: Context,
) -> PokerState:
    """Those `playing` have one buy-in each. With None, they are the last game's players."""
    playing = _same_again(last, regulars) if playing is None else playing
    _check_fit(settings, len(playing))
    if not settings.real_chips:
        settings = replace(settings, seats=max(settings.seats, len(playing)))
    state, before = open_night(settings, context), last.night if last else Night(0, {})
    last_seats = last.seat_numbers() if last else {}
    # Of two who have since been merged, the one whose id stands has the last word.
    earlier = sorted(last_seats, key=lambda id_: regulars.person(id_) == id_)
    names = {id_: before.players[id_].name for id_ in earlier} | dict(regulars.names)
    members: dict[PlayerId, MemberId] = {
        regulars.person(id_): member for id_ in earlier if (member := before.players[id_].member)
    }
    at_hand = (id_ for id_ in regulars.names if id_ not in regulars.retired and id_ not in playing)
    ids = dict.fromkeys([*playing, *islice(at_hand, ABSENTEES_AT_HAND), *members])
    # A night that never started leaves no results, so what it parted counts as this one's doing.
    unplayed = last is not None and not last.started
    night = replace(
        state.night,
        players={id_: Player(id_, names[id_], members.get(id_), regular=True) for id_ in ids},
        # The last game can be reopened, and its newcomers must not share ids with this one's.
        next_player=max(before.next_player, regulars.highest_id + 1) + MAX_ENTRANTS,
        parted=tuple(e for e in before.parted if e not in regulars.merged) if unplayed else (),
        merges=tuple(
            each
            for each in (carried_merges(last) if last else ())
            if regulars.merged.get(each.player)
            == regulars.person(each.into)
            == before.person(each.into)
        ),
    )
    table = replace(state.table, last_seats=dict.fromkeys(ids, book.NO_SEAT))
    seats = {regulars.person(id_): last_seats[id_] for id_ in earlier}
    state = _with_buy_ins(replace(state, night=night, table=table), playing, seats)
    check_totals(state)
    return state
