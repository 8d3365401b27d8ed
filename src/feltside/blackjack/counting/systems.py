"""Counting systems, and how a player turns the cards seen into one whole number."""

from collections.abc import Sequence
from operator import mul
from typing import Annotated, Final, Literal

from msgspec import Meta

from feltside.blackjack.rules.counting import HI_LO, full_shoe
from feltside.game import Value
from feltside.refusal import Refusal

SystemName = Literal["hi-lo", "ko", "hi-opt-1", "hi-opt-2", "omega-2", "zen", "halves"]
Tags = tuple[float, ...]
"""What A, 2 … 9 and a ten each add to the running count."""
System = SystemName | Annotated[Tags, Meta(min_length=10, max_length=10)]

TAGS: Final[dict[SystemName, Tags]] = {
    "hi-lo": HI_LO,
    "ko": (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1),
    "hi-opt-1": (0, 0, 1, 1, 1, 1, 0, 0, 0, -1),
    "hi-opt-2": (0, 1, 1, 2, 2, 1, 1, 0, 0, -2),
    "omega-2": (0, 1, 1, 2, 2, 2, 1, 0, -1, -2),
    "zen": (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2),
    "halves": (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1),
}
TITLES: Final[dict[SystemName, str]] = {
    "hi-lo": "Hi-Lo",
    "ko": "KO",
    "hi-opt-1": "Hi-Opt I",
    "hi-opt-2": "Hi-Opt II",
    "omega-2": "Omega II",
    "zen": "Zen",
    "halves": "Halves",
}
RANK_NAMES: Final = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10")
LARGEST_TAG: Final = 5
LARGEST_COUNT: Final = 999

CountValue = Annotated[int, Meta(ge=-LARGEST_COUNT, le=LARGEST_COUNT)]
"""A true count, or the running count of an unbalanced system."""

_CARDS_PER_ESTIMATE: Final = {"exact": 1, "half": 26, "whole": 52}


class Count(Value, frozen=True):
    """How a player counts. A balanced system gives a true count, and any other a running count."""

    system: System = "hi-lo"
    """A name, or ten tags: A, 2 … 9 and the tens."""
    start: CountValue | None = None
    """An unbalanced system's count after a shuffle. Default: KO's 4 − 4 × decks, and the like."""
    deck_estimate: Literal["exact", "half", "whole"] = "exact"
    """The decks unseen are judged to the nearest card, half deck or deck."""
    rounding: Literal["floor", "truncate"] = "floor"
    ace_side_count: bool = False
    """For bets alone: each ace above the usual share is worth as much as a ten."""

    def check(self) -> None:
        for rank, tag in zip(RANK_NAMES, self.tags, strict=True):
            if not abs(tag) <= LARGEST_TAG or tag * 2 % 1:
                raise Refusal(
                    f"The tag for {rank} is {tag:g}. A tag is a whole number or a half, "
                    f"from −{LARGEST_TAG} to {LARGEST_TAG}.",
                    code="bad_tag",
                )
        if len(set(self.tags)) == 1:
            raise Refusal("Tags that are all the same tell nothing.", code="tags_all_alike")
        if self.start and self.balanced:
            raise Refusal("A balanced system starts from 0.", code="start_needs_unbalanced")
        if self.ace_side_count and self.tags[0]:
            raise Refusal(
                "A side count of aces is for a system that gives the ace no tag.",
                code="ace_already_counted",
            )

    @property
    def tags(self) -> Tags:
        return TAGS[self.system] if isinstance(self.system, str) else self.system

    @property
    def title(self) -> str:
        return TITLES[self.system] if isinstance(self.system, str) else "Own tags"

    @property
    def per_deck(self) -> int:
        """What a whole deck adds to the running count."""
        return round(sum(map(mul, self.tags, full_shoe(1))))

    @property
    def balanced(self) -> bool:
        return self.per_deck == 0

    @property
    def ace_weight(self) -> float:
        """What each surplus ace adds to the running count, for a bet."""
        return -self.tags[9] if self.ace_side_count else 0

    def starting_count(self, decks: int) -> int:
        return self.per_deck * (1 - decks) if self.start is None else self.start

    def running(self, decks: int, unseen: Sequence[int]) -> float:
        """`unseen` is the number of each value, with a hole card among them."""
        left: float = sum(map(mul, self.tags, unseen))
        return self.starting_count(decks) + self.per_deck * decks - left

    def for_play(self, decks: int, unseen: Sequence[int]) -> int:
        """The count that an index is compared with."""
        return self.convert(self.running(decks, unseen), sum(unseen))

    def for_bet(self, decks: int, unseen: Sequence[int]) -> int:
        """The count that a ramp is read at."""
        return self.convert(self.running(decks, unseen), sum(unseen), unseen[0])

    def convert(self, running: float, cards_unseen: int, aces_unseen: int | None = None) -> int:
        """The whole number that the player acts on. Give the aces for a bet."""
        # In 26ths, so that halves, and aces that are one card in 13, are whole numbers.
        count, per = round(26 * running), 26
        if aces_unseen is not None:
            count += round(2 * self.ace_weight) * (13 * aces_unseen - cards_unseen)
        if self.balanced:
            count, per = count * 52, per * self.judged_cards(cards_unseen)
        return -(-count // per) if count < 0 and self.rounding == "truncate" else count // per

    def judged_cards(self, cards_unseen: int) -> int:
        """The nearest estimate, the larger on a tie, and never none."""
        step = _CARDS_PER_ESTIMATE[self.deck_estimate]
        return step * max(1, (2 * cards_unseen + step) // (2 * step))
