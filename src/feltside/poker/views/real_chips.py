"""A night with real chips, as everyone sees it: its players, the count and the floor."""

from collections import Counter

from feltside.game import Millis, PlayerId, Value
from feltside.poker import standings
from feltside.poker.amounts import Chips
from feltside.poker.handlers.real_chips import book, buying
from feltside.poker.handlers.real_chips.counting import why_not_balanced
from feltside.poker.handlers.real_chips.floor import needed_move
from feltside.poker.log.bank_facts import EntryRequested
from feltside.poker.night.chip_case import ChipColour
from feltside.poker.night.count import off_by
from feltside.poker.night.entries import BuyKind, EntryKind, SharingMethod
from feltside.poker.night.state import Player
from feltside.poker.state import PokerState
from feltside.poker.tournament import floor
from feltside.poker.tournament.state import Floor
from feltside.refusal import sentence


class RealPlayer(Value, frozen=True):
    player: PlayerId
    name: str
    """Told apart from anyone else's."""
    status: book.Status
    bought: Chips
    cashed: Chips
    entries: int
    table: int | None
    seat: int | None
    offers: list[BuyKind]
    """What they could buy, if its time is not in `closed`."""


class RealRequest(Value, frozen=True):
    player: PlayerId
    kind: EntryKind
    chips: Chips
    text: str


class CountView(Value, frozen=True):
    off_by: Chips
    """What has been cashed out, less what was bought. Until all are out, minus what is in play."""
    complete: bool
    sharing: SharingMethod | None
    onto: PlayerId | None
    why_not_balanced: str | None


class SeatMoved(Value, frozen=True):
    """Where they are now is in `players`."""

    player: PlayerId
    at: Millis
    from_table: int | None
    from_seat: int | None


class NeededMove(Value, frozen=True):
    from_table: int
    to_table: int
    free_seats: int
    """At the short table. With more than one, it matters who has its big blind."""


class FloorView(Value, frozen=True):
    automatic: bool
    needed: NeededMove | None
    waiting: list[int]
    """Tables that are three short, and should not deal."""
    moves: list[SeatMoved]
    """The latest, oldest first."""


class RealChipsView(Value, frozen=True):
    players: list[RealPlayer]
    requests: list[RealRequest]
    closed: dict[BuyKind, str]
    """Kinds whose time has passed, and why. A host can enter one `anyway`."""
    chip_case: tuple[ChipColour, ...]
    count: CountView | None
    """In a cash game."""
    floor: FloorView | None
    """In a tournament whose seats are drawn."""


def _offers(state: PokerState, player: Player, status: book.Status) -> list[BuyKind]:
    terms = state.settings.tournament
    if terms is None or status == "not_in":
        return ["buy_in"]
    kinds: tuple[BuyKind, ...] = ("rebuy", "add_on") if status == "playing" else ("re_entry",)
    sold = [kind for kind in kinds if getattr(terms, f"{kind}_until")]
    return [kind for kind in sold if not buying.why_not_buy(state, player, status, kind)]


def _players(state: PokerState, statuses: dict[PlayerId, book.Status]) -> list[RealPlayer]:
    seating = state.tournament.floor.seating if state.tournament.floor else {}
    found = []
    for id_, label in state.labels().items():
        player, status, place = state.night.players[id_], statuses[id_], seating.get(id_)
        found.append(
            RealPlayer(
                player=id_,
                name=label,
                status=status,
                bought=player.account.bought,
                cashed=player.account.cashed,
                entries=player.account.entries,
                table=place.table if place else None,
                seat=place.seat if place else None,
                offers=[] if state.night.ended else _offers(state, player, status),
            )
        )
    return found


def _request(state: PokerState, id_: PlayerId, kind: EntryKind, chips: Chips) -> RealRequest:
    text = EntryRequested(id_, state.night.players[id_].name, kind, chips).sentence(state.unit)
    return RealRequest(id_, kind, chips, text)


def _count(state: PokerState, statuses: dict[PlayerId, book.Status]) -> CountView:
    sharing, found = state.night.sharing, Counter(statuses.values())
    return CountView(
        off_by=off_by(standings.entrants(state)),
        complete=found["cashed_out"] > 0 and not found["playing"],
        sharing=sharing.method if sharing else None,
        onto=sharing.player if sharing else None,
        why_not_balanced=sentence(why_not_balanced(state)),
    )


def _floor(current: Floor, size: int) -> FloorView:
    needed = None
    if move := needed_move(current):
        needed = NeededMove(*move, len(floor.free_seats(current.seating, move.short, size)))
    moves = [
        SeatMoved(e.player, e.at, *((e.origin.table, e.origin.seat) if e.origin else (None, None)))
        for e in current.moves
    ]
    return FloorView(current.automatic, needed, floor.must_wait(current.seating), moves)


def real_chips_view(state: PokerState) -> RealChipsView:
    statuses, settings, drawn = book.statuses(state), state.settings, state.tournament.floor
    kinds: tuple[BuyKind, ...] = ("buy_in", "rebuy", "re_entry", "add_on")
    return RealChipsView(
        players=_players(state, statuses),
        requests=[
            _request(state, each.player, each.kind, each.chips) for each in state.night.requests
        ],
        closed={kind: str(late) for kind in kinds if (late := buying.why_too_late(state, kind))},
        chip_case=settings.chip_case,
        count=None if settings.tournament else _count(state, statuses),
        floor=_floor(drawn, settings.seats) if drawn else None,
    )
