"""Reading and writing the bank's book, and the accounts that follow from it."""

from collections import defaultdict
from typing import Final, Literal

from msgspec.structs import replace

from feltside.game import Actor, PlayerId
from feltside.poker.amounts import Chips
from feltside.poker.handlers.buy_ins import check_totals
from feltside.poker.log.bank_facts import Named
from feltside.poker.night.entries import MAX_ENTRIES, BankEntry, EntryKind, account_of
from feltside.poker.night.state import Player
from feltside.poker.state import PokerState
from feltside.refusal import Forbidden, Refusal

Status = Literal["playing", "cashed_out", "knocked_out", "not_in"]
NO_SEAT: Final = 0


def known(state: PokerState, player: PlayerId) -> Player:
    if player not in state.table.last_seats:
        raise Refusal("That player is not in this game.", code="no_such_player")
    return state.night.players[player]


def controlled(state: PokerState, player: PlayerId, actor: Actor) -> Player:
    found = known(state, player)
    if not actor.is_host and found.member != actor.id:
        raise Forbidden(f"Only {found.name} or a host can do that.", code="not_your_player")
    return found


def named(state: PokerState, player: PlayerId) -> Named:
    return Named(player, state.label(player))


def by_player(state: PokerState) -> dict[PlayerId, list[BankEntry]]:
    """Oldest first. The entries of someone who was merged are their new self's."""
    found: defaultdict[PlayerId, list[BankEntry]] = defaultdict(list)
    for entry in state.night.entries:
        found[state.night.person(entry.player)].append(entry)
    return found


def statuses(state: PokerState) -> dict[PlayerId, Status]:
    book, out = by_player(state), state.knocked_out()
    found: dict[PlayerId, Status] = {}
    for player in state.table.last_seats:
        if not (entries := book.get(player)):
            found[player] = "not_in"
        elif player in out:
            found[player] = "knocked_out"
        else:
            found[player] = "cashed_out" if entries[-1].kind == "cash_out" else "playing"
    return found


def playing(state: PokerState) -> list[PlayerId]:
    return [player for player, status in statuses(state).items() if status == "playing"]


def with_entries(state: PokerState, entries: tuple[BankEntry, ...]) -> PokerState:
    state = replace(state, night=replace(state.night, entries=entries, sharing=None))
    book, is_tournament = by_player(state), state.settings.tournament is not None
    players = {
        id_: replace(player, account=account_of(book.get(id_, ()), tournament=is_tournament))
        for id_, player in state.night.players.items()
    }
    state = replace(state, night=replace(state.night, players=players))
    check_totals(state)
    return state


def with_entry(state: PokerState, player: PlayerId, kind: EntryKind, chips: Chips) -> PokerState:
    if len(state.night.entries) >= MAX_ENTRIES:
        message = f"A night’s book holds at most {MAX_ENTRIES:,} entries."
        raise Refusal(message, code="too_many_entries")
    night, id_ = state.night.next_id()
    night = night.without_request(player)
    return with_entries(
        replace(state, night=night), (*night.entries, BankEntry(id_, player, kind, chips))
    )


def without_passer_by(state: PokerState, player: Player) -> PokerState:
    """Someone new, of whom nothing is left in the book, is forgotten."""
    night = state.night
    mentioned = player.id in [
        *(e.player for e in night.entries),
        *(e.player for e in night.requests),
    ]
    if mentioned or night.remembers(player.id):
        return state
    table = state.table.forgetting(player.id)
    return replace(state, night=night.cancel_buy_in(player.id), table=table)
