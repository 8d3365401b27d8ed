"""Merging two players on a night with real chips. The book stays, and is read as one person's."""

from msgspec.structs import replace

from feltside.game import Context, Merge, Step, Unmerge
from feltside.poker.handlers.merging import parted
from feltside.poker.handlers.real_chips import book
from feltside.poker.night.merger import NO_HOLDING, Merger
from feltside.poker.state import PokerState
from feltside.refusal import Refusal


def _reread(state: PokerState) -> Step[PokerState]:
    """The count has not changed, so a difference stays shared as it was."""
    sharing, night = state.night.sharing, book.with_entries(state, state.night.entries).night
    return Step(replace(state, night=replace(night, sharing=sharing)), results_changed=night.ended)


def merge(state: PokerState, command: Merge, _: Context) -> Step[PokerState]:
    into, source = state.night.players[command.into], state.night.players[command.player]
    if into.account.entries and source.account.entries:
        message = "Both have entered the tournament. Take one of the entries back first."
        raise Refusal(message, code="already_entered")
    kept, gone = (
        (source, into) if source.account.bought and not into.account.bought else (into, source)
    )
    into_name = None if kept is into else kept.name
    merger = Merger(gone.id, gone.name, gone.member, kept.id, into_name, kept.member, NO_HOLDING)
    night = state.night.change(gone.id, member=None).without_request(gone.id)
    night = replace(
        night.change(kept.id, name=into.name, member=command.member, regular=True),
        merges=(*night.merges, merger),
        parted=tuple(each for each in night.parted if each != gone.id),
    )
    return _reread(replace(state, night=night, table=state.table.forgetting(gone.id)))


def unmerge(state: PokerState, command: Unmerge, _: Context) -> Step[PokerState]:
    state, merger = parted(state, command)
    if any(theirs[0].kind != "buy_in" for theirs in book.by_player(state).values()):
        message = "A buy-in has been taken back since, and one of them would have none."
        raise Refusal(message, code="corrected_since")
    last_seats = state.table.last_seats | {merger.player: book.NO_SEAT}
    return _reread(replace(state, table=replace(state.table, last_seats=last_seats)))
