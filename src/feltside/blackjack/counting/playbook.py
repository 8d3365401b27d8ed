"""The play that basic strategy and a set of indices give together. All else is held to this."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple, cast

from feltside.blackjack.counting.indices import INSURANCE, IndexRow
from feltside.blackjack.counting.systems import RANK_NAMES
from feltside.blackjack.rules.hand import is_pair, total_of, value_of
from feltside.blackjack.rules.house_rules import Play


class Choice(NamedTuple):
    play: Play
    row: IndexRow | None
    """The row that decided it, or None if basic strategy did."""


class Playbook:
    """Cards may be bare ranks. `basic` is the chart's cell for the hand: its plays, best first."""

    def __init__(self, rows: Iterable[IndexRow] = ()) -> None:
        self._rows = {row.key: row for row in rows}

    @property
    def insurance(self) -> IndexRow | None:
        return self._rows.get((INSURANCE, "A", False))

    def insures(self, count: int) -> bool:
        return self.insurance is not None and self.insurance.play_at(count) == "insure"

    def choose(
        self,
        cards: Sequence[str],
        upcard: str,
        count: int,
        basic: Sequence[Play],
        offered: Collection[str],
    ) -> Choice:
        """Surrender is decided first, then a split, and then the total is played."""
        up = RANK_NAMES[value_of(upcard) - 1]
        points, soft = total_of(cards)
        total = f"{'soft' if soft else 'hard'} {points}"
        pair = f"pair {RANK_NAMES[value_of(cards[0]) - 1]}" if is_pair(cards) else ""

        def by_chart(*ruled_out: Play) -> Play:
            allowed = (play for play in basic if play in offered and play not in ruled_out)
            return next(allowed, "stand")

        pair_row = self._rows.get((pair, up, False))
        wanted = pair_row.play_at(count) if pair_row else by_chart("surrender")
        splits = wanted == "split" and "split" in offered

        # A row that turns down the chart's surrender or split has decided, whatever is played then.
        overruling = pair_row if by_chart("surrender") == "split" and not splits else None
        if "surrender" in offered:
            charted = (by_chart() if splits else by_chart("split")) == "surrender"
            row = self._rows.get((pair, up, True))
            if row is None and not splits:
                row = self._rows.get((total, up, True))
            if row.play_at(count) == "surrender" if row else charted:
                return Choice("surrender", row or overruling)
            overruling = row if charted else overruling
        if splits:
            return Choice("split", overruling or pair_row)

        # A pair's row that is about splitting gives way to its total's row.
        rows = [pair_row, self._rows.get((total, up, False))]
        if pair_row and "split" in pair_row.plays:
            rows.reverse()
        for row in rows:
            if row and (play := row.play_at(count)) in offered:
                return Choice(cast(Play, play), overruling or row)
        return Choice(by_chart("surrender", "split"), overruling)
