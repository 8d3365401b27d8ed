"""The bank's book and the knock-outs of a night with real chips."""

from feltside.game import PlayerId, Value
from feltside.poker.amounts import Chips
from feltside.poker.handlers.real_chips import book
from feltside.poker.handlers.real_chips.buying import why_not_take_back
from feltside.poker.night.entries import EntryKind
from feltside.poker.state import PokerState
from feltside.refusal import sentence


class BookEntry(Value, frozen=True):
    entry: int
    player: PlayerId
    kind: EntryKind
    chips: Chips
    why_not_take_back: str | None


class BookKnockOut(Value, frozen=True):
    player: PlayerId
    by: list[PlayerId]
    stack: Chips
    same_hand: list[PlayerId]


class Book(Value, frozen=True):
    entries: list[BookEntry]
    """Each player's, oldest first."""
    knock_outs: list[BookKnockOut]
    """Of those who are out now."""


def read_book(state: PokerState) -> Book:
    out, players = state.knocked_out(), state.night.players
    entries = [
        BookEntry(
            e.id,
            player,
            e.kind,
            e.chips,
            sentence(why_not_take_back(players[player], e, theirs, player in out)),
        )
        for player, theirs in book.by_player(state).items()
        for e in theirs
    ]
    knock_outs = [
        BookKnockOut(
            each.player,
            [player for player in each.by if player in players],
            each.stack,
            [other.player for other in out.values() if other.hand == each.hand and other != each],
        )
        for each in out.values()
    ]
    return Book(entries, knock_outs)
