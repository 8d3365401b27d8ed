"""Finding seats when an undo puts an earlier hand back on today's table."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from feltside.game import PlayerId
from feltside.poker.hand.state import Seat
from feltside.poker.table.state import SeatedPlayer, Table


def _free(seat_count: int, taken: Iterable[Seat]) -> Iterator[Seat]:
    return iter(sorted(set(range(1, seat_count + 1)) - set(taken)))


def as_dealt(table: Table, dealt: Mapping[PlayerId, Seat], seat_count: int) -> Table:
    """Everyone where the hand had them. Moves and arrivals since then wait for its end again."""
    incoming = [each for each in table.waiting if each.player in dealt]
    theirs = {dealt[each.player] for each in incoming}
    # If the table is full, whoever took such a seat is the first to give way.
    others = [each for each in table.seats if each.player not in dealt]
    others.sort(key=lambda each: each.next_seat not in theirs)
    standing = others[: max(len(table.seats) + len(incoming) - seat_count, 0)]
    staying = [each for each in table.seats if each not in standing]

    bound = {each.player: each.next_seat for each in staying}
    bound |= {e.player: dealt[e.player] for e in incoming if dealt[e.player] not in bound.values()}
    places = {e.player: e.seat for e in staying if e.seat not in dealt.values()} | dict(dealt)
    spare, unclaimed = _free(seat_count, places.values()), _free(seat_count, bound.values())
    seated = [
        each.in_seat(
            places.get(each.player) or next(spare), bound.get(each.player) or next(unclaimed)
        )
        for each in (*staying, *incoming)
    ]
    waiting = (*table.waiting, *(each.in_seat(each.next_seat) for each in standing))
    return replace(table, seats=(), waiting=waiting).seating(*seated)


def seat_the_waiting(table: Table, seat_count: int) -> tuple[Table, list[SeatedPlayer]]:
    """Between hands. Each gets the seat that they had, or else any that is free."""
    seated = []
    for each in table.waiting:
        if free := list(_free(seat_count, (other.seat for other in table.seats))):
            seat = each.seat if each.seat in free else free[0]
            seated.append(each.in_seat(seat, seat))
            table = table.seating(seated[-1])
    return table, seated
