"""Index plays: the counts at which a player leaves basic strategy."""

from collections.abc import Iterable
from typing import Annotated, Final, Literal

from msgspec import Meta

from feltside.blackjack.counting.systems import RANK_NAMES, CountValue
from feltside.game import Value
from feltside.refusal import Refusal

IndexPlay = Literal["hit", "stand", "double", "split", "surrender", "play", "insure", "decline"]
"""`play` is the other side of `surrender`: go on to the hand's other row, or to basic strategy."""
Upcard = Literal["A", "2", "3", "4", "5", "6", "7", "8", "9", "10"]

INSURANCE: Final = "insurance"
HAND_NAMES: Final = frozenset(
    [
        INSURANCE,
        *(f"hard {points}" for points in range(4, 21)),
        *(f"soft {points}" for points in range(12, 21)),
        *(f"pair {rank}" for rank in RANK_NAMES),
    ]
)
MOST_ROWS: Final = 2 * 10 * len(HAND_NAMES)

RowKey = tuple[str, str, bool]
"""The hand, the upcard, and whether the row decides surrender. A set has one row for each."""


class IndexRow(Value, frozen=True):
    hand: Annotated[str, Meta(max_length=20)]
    """``hard 16``, ``soft 19``, ``pair 10``, ``pair A`` or ``insurance``."""
    upcard: Upcard
    index: CountValue
    at_or_above: IndexPlay
    below: IndexPlay

    @property
    def plays(self) -> set[IndexPlay]:
        return {self.at_or_above, self.below}

    @property
    def key(self) -> RowKey:
        return self.hand, self.upcard, "surrender" in (self.at_or_above, self.below)

    def play_at(self, count: int) -> IndexPlay:
        return self.at_or_above if count >= self.index else self.below


Indices = Annotated[tuple[IndexRow, ...], Meta(max_length=MOST_ROWS)]


def check_indices(rows: Iterable[IndexRow], numbers: Iterable[int] | None = None) -> None:
    """Refuse a set that cannot be followed. `numbers` are the rows' places in a file."""
    first: dict[RowKey, int] = {}
    for number, row in enumerate(rows, 1) if numbers is None else zip(numbers, rows, strict=True):
        if fault := _fault_in(row):
            raise Refusal(f"Row {number}: {fault}", code="bad_index_row")
        if first.setdefault(row.key, number) != number:
            raise Refusal(
                f"Row {number}: {row.hand} against {row.upcard} is already decided by row "
                f"{first[row.key]}.",
                code="repeated_index_row",
            )


def _fault_in(row: IndexRow) -> str | None:
    if row.hand not in HAND_NAMES:
        return (
            f"“{row.hand}” is not a hand. Write hard 4 to 20, soft 12 to 20, pair 2 to 10, "
            "pair A or insurance."
        )
    if row.at_or_above == row.below:
        return f"both plays are “{row.below}”, so the index changes nothing."
    if row.hand == INSURANCE:
        if row.upcard != "A":
            return "insurance is offered only against an ace."
        return None if row.plays == {"insure", "decline"} else "its plays are insure and decline."
    if row.plays & {"insure", "decline"}:
        return "only the insurance row can insure or decline."
    if row.plays & {"surrender", "play"} and row.plays != {"surrender", "play"}:
        return "a surrender row's plays are surrender and play."
    if "split" in row.plays and not row.hand.startswith("pair"):
        return f"{row.hand} cannot be split. Write the pair, such as pair 8."
    return None


ILLUSTRIOUS_18: Final = (
    IndexRow(INSURANCE, "A", 3, "insure", "decline"),
    IndexRow("hard 16", "10", 0, "stand", "hit"),
    IndexRow("hard 15", "10", 4, "stand", "hit"),
    IndexRow("pair 10", "5", 5, "split", "stand"),
    IndexRow("pair 10", "6", 4, "split", "stand"),
    IndexRow("hard 10", "10", 4, "double", "hit"),
    IndexRow("hard 12", "3", 2, "stand", "hit"),
    IndexRow("hard 12", "2", 3, "stand", "hit"),
    IndexRow("hard 11", "A", 1, "double", "hit"),
    IndexRow("hard 9", "2", 1, "double", "hit"),
    IndexRow("hard 10", "A", 4, "double", "hit"),
    IndexRow("hard 9", "7", 3, "double", "hit"),
    IndexRow("hard 16", "9", 5, "stand", "hit"),
    IndexRow("hard 13", "2", -1, "stand", "hit"),
    IndexRow("hard 12", "4", 0, "stand", "hit"),
    IndexRow("hard 12", "5", -2, "stand", "hit"),
    IndexRow("hard 12", "6", -1, "stand", "hit"),
    IndexRow("hard 13", "3", -2, "stand", "hit"),
)
"""Don Schlesinger's set for Hi-Lo and six decks, where the dealer stands on soft 17."""
