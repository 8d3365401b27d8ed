"""Bounties, which are outside the prize pool."""

from collections import Counter
from collections.abc import Iterable, Mapping

from feltside.game import PlayerId, Row
from feltside.poker.amounts import Chips, divide


class KnockOutRecord(Row, frozen=True):
    """The end of one entry."""

    player: PlayerId
    entry: int
    """1 for their first, 2 after a re-entry, and so on."""
    by: tuple[PlayerId, ...] = ()
    hand: int = 0
    """Knock-outs in the same hand have the same number, and later ones a higher."""
    stack: Chips = 0
    """What they began that hand with, if it was given."""


def bounty_winnings(
    entries: Mapping[PlayerId, int], knock_outs: Iterable[KnockOutRecord], bounty: int
) -> dict[PlayerId, int]:
    """Each entry's bounty goes to whoever ended it, and otherwise stays with its owner."""
    won = Counter({player: count * bounty for player, count in entries.items()})
    for out in knock_outs:
        takers = [player for player in out.by if player in entries]
        if takers and out.entry <= entries.get(out.player, 0):
            won[out.player] -= bounty
            won.update(dict(zip(takers, divide(bounty, [1] * len(takers)), strict=True)))
    return dict(won)
