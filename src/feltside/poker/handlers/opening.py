"""Opening a night, afresh or with last week's people."""

from typing import Final

from msgspec.structs import replace

from feltside.game import Context, PlayerId
from feltside.poker.hand.state import Seat
from feltside.poker.handlers.buy_ins import check_totals
from feltside.poker.night.bank import Account
from feltside.poker.night.currency import currency_of
from feltside.poker.night.merger import NO_HOLDING, Merger
from feltside.poker.night.state import MAX_PLAYERS, Night
from feltside.poker.settings import HoldemSettings, as_stored, check_room, check_settings
from feltside.poker.state import PokerState
from feltside.poker.table.state import SeatedPlayer, Table, UndoableState

ABSENTEES_AT_HAND: Final = 20


def open_night(settings: HoldemSettings, context: Context) -> PokerState:
    settings, currency = as_stored(settings), currency_of(settings.currency)
    check_settings(settings, currency.unit)
    check_room(settings, settings.seats, "seats")
    table = Table(UndoableState({}), (), {})
    return PokerState(settings, currency, Night(context.now, {}), table)


def one_buy_in(settings: HoldemSettings) -> Account:
    return Account().buy_in(settings.buy_in_chips, entry=settings.tournament is not None)


def carried_merges(last: PokerState) -> tuple[Merger, ...]:
    """A night that never started leaves no results, so its merges count as the next one's."""
    return tuple(
        replace(e, holding=NO_HOLDING if e.holding and not last.started else None, undo_floor=0)
        for e in last.night.merges
    )


def again(last: PokerState, context: Context, highest_id: PlayerId = 0) -> PokerState:
    """Everyone who played gets a seat while there is one, and the latest others are kept.

    `highest_id` is that in the season's results, which may come from a night since deleted.
    """
    settings, known = last.settings, last.night.players
    seated = {each.seat: each.player for each in last.table.seats}
    away: list[tuple[PlayerId, Seat]] = []
    for player, seat in reversed(last.table.last_seats.items()):
        free = [each for each in (seat, *range(1, settings.seats + 1)) if each not in seated]
        # With real chips nobody has bought in until money changes hands.
        returning = known[player].account.bought and not settings.real_chips
        if returning and free and free[0] <= settings.seats:
            seated[free[0]] = player
        else:
            away.append((player, seat))
    # The others can be recalled from the season's results.
    kept = [
        (id_, seat)
        for n, (id_, seat) in enumerate(away)
        if n < ABSENTEES_AT_HAND
        or known[id_].member
        or (settings.real_chips and known[id_].account.bought)
    ]
    last_seats = dict(reversed(kept))
    accounts = dict.fromkeys(seated.values(), one_buy_in(settings)) | dict.fromkeys(
        last_seats, Account()
    )
    players = {
        id_: replace(known[id_], regular=True, account=each) for id_, each in accounts.items()
    }
    # The last game can be reopened, and its newcomers must not share ids with this one's.
    next_player = max(last.night.next_player, highest_id + 1) + MAX_PLAYERS
    parted = () if last.started else last.night.parted
    night = Night(context.now, players, next_player, merges=carried_merges(last), parted=parted)
    seats = tuple(SeatedPlayer(player, seat) for seat, player in sorted(seated.items()))
    state = PokerState(settings, last.currency, night, Table(UndoableState({}), seats, last_seats))
    check_totals(state)
    return state
