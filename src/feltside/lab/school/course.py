"""The ten lessons. Their game is six decks, the dealer standing on soft 17, and Hi-Lo."""

from typing import Final, Literal

from feltside.blackjack.counting.indices import ILLUSTRIOUS_18, INSURANCE
from feltside.blackjack.counting.strategy import Ramp, RampStep, Strategy
from feltside.blackjack.counting.systems import Count
from feltside.game import Value
from feltside.lab.wording import signed
from feltside.money import dollars, show_dollars

LessonId = Literal[
    "rules", "hard", "soft", "pairs", "surrender",
    "running-count", "decks", "true-count", "bets", "indices",
]  # fmt: skip

DECKS: Final = 6
RAMP: Final = Ramp(
    tuple(RampStep(count, dollars(bet)) for count, bet in {1: 10, 2: 20, 3: 40, 4: 80}.items())
)
TAUGHT: Final = Strategy(Count(deck_estimate="half"), ILLUSTRIOUS_18, RAMP)
"""What someone who has passed every lesson plays."""


Line = tuple[str, ...]
"""A name, and what holds for it."""


class Lesson(Value, frozen=True):
    id: LessonId
    title: str
    summary: str
    text: tuple[str, ...]
    """Paragraphs."""
    crib: tuple[Line, ...]
    """What to remember: each case, and what holds for it."""
    questions: int = 10
    """In its test."""
    to_pass: int = 9


def _ramp_crib() -> tuple[Line, ...]:
    ends = {RAMP.steps[0]: " or less", RAMP.steps[-1]: " or more"}
    return tuple(
        (f"{signed(step.count)}{ends.get(step, '')}", f"Bet {show_dollars(step.bet)}")
        for step in RAMP.steps
    )


def _index_crib() -> tuple[Line, ...]:
    def case(hand: str, upcard: str) -> str:
        named = hand.removeprefix("hard ").replace("pair 10", "Two tens")
        return "Insurance" if hand == INSURANCE else f"{named} against {upcard}"

    return tuple(
        (case(row.hand, row.upcard), f"{row.at_or_above.capitalize()} from {signed(row.index)} up")
        for row in ILLUSTRIOUS_18
    )


_LESSONS: Final = (
    Lesson(
        "rules",
        "The rules",
        "Totals, the dealer, and who wins.",
        (
            "You play against the dealer, and the higher total wins. Go over 21 and you are bust: "
            "you lose at once, whatever the dealer does next.",
            "You get two cards and see one of the dealer's. Hit to take a card, or stand to stop. "
            "Then the dealer draws, with no choice in it. A win pays as much as you bet.",
        ),
        (
            ("2 to 10", "Worth their number"),
            ("J, Q, K", "Worth 10"),
            ("Ace", "Worth 11, or 1 if 11 would bust you"),
            ("The dealer", "Hits on 16 or less, and stands on 17 or more"),
            ("Equal totals", "A push: your bet comes back"),
            ("Blackjack", "An ace and a ten-value as the first two cards. It pays 3 to 2"),
        ),
    ),
    Lesson(
        "hard",
        "Hard totals",
        "When to hit, stand and double.",
        (
            "A hand is hard when no ace in it counts as 11. A dealer who shows 2 to 6 often busts, "
            "so do not risk busting first. From 7 up the dealer usually makes 17 or more, and you "
            "have to get there too.",
            "To double is to bet as much again and take exactly one card. Do it when a ten would "
            "give you a strong hand and the dealer's card is worse than yours.",
        ),
        (
            ("8 or less", "Always hit"),
            ("9", "Double against 3 to 6; otherwise hit"),
            ("10", "Double against 2 to 9; otherwise hit"),
            ("11", "Double against 2 to 10; otherwise hit"),
            ("12", "Stand against 4 to 6; otherwise hit"),
            ("13 to 16", "Stand against 2 to 6; otherwise hit"),
            ("17 or more", "Always stand"),
        ),
        questions=15,
        to_pass=14,
    ),
    Lesson(
        "soft",
        "Soft totals",
        "Hands with an ace worth 11.",
        (
            "A hand is soft while an ace in it counts as 11. One card cannot bust it, because the "
            "ace drops to 1, so never stand on soft 17 or less.",
            "Double when the dealer is at their weakest. Soft 18 is the one to learn: it looks "
            "good, but it loses to a 9, a ten or an ace more often than not.",
        ),
        (
            ("13 to 14", "Double against 5 to 6; otherwise hit"),
            ("15 to 16", "Double against 4 to 6; otherwise hit"),
            ("17", "Double against 3 to 6; otherwise hit"),
            ("18", "Double against 3 to 6; stand against 2, 7, 8; otherwise hit"),
            ("19 or more", "Always stand"),
        ),
        questions=15,
        to_pass=14,
    ),
    Lesson(
        "pairs",
        "Pairs",
        "When two hands beat one.",
        (
            "Two cards of equal value can be split: you bet as much again, and each card starts a "
            "hand of its own.",
            "Always split aces and eights. Never split tens, which already make 20, or fives, "
            "which make a 10 to double. Split most others against a weak dealer. A pair that you "
            "keep is played by its total.",
        ),
        (
            ("A, 8", "Always split"),
            ("2, 3, 7", "Split against 2 to 7; otherwise hit"),
            ("4", "Split against 5 to 6; otherwise hit"),
            ("5", "Double against 2 to 9; otherwise hit"),
            ("6", "Split against 2 to 6; otherwise hit"),
            ("9", "Stand against 7, 10, A; otherwise split"),
            ("10", "Always stand"),
        ),
        questions=15,
        to_pass=14,
    ),
    Lesson(
        "surrender",
        "Surrender",
        "The four hands to give up.",
        (
            "Some tables let you give up your first two cards and take half your bet back. That "
            "is right only when playing on would lose more than half, on average.",
            "Just four hands are so bad. Play every other one as you have learnt, and still split "
            "a pair of eights.",
        ),
        (
            ("15", "Surrender against 10"),
            ("16", "Surrender against 9, 10, A"),
        ),
    ),
    Lesson(
        "running-count",
        "The running count",
        "Add one, take one away.",
        (
            "Tens and aces still in the shoe help you: more blackjacks, better doubles, more "
            "dealer busts. Low cards help the dealer. The Hi-Lo count tracks which have gone.",
            "Start from 0 at the shuffle, and add the tag of every card that you see. A high and a "
            "low card cancel, so look for such pairs and skip them.",
        ),
        (("2 to 6", "+1"), ("7, 8, 9", "0"), ("10, J, Q, K, A", "−1")),
    ),
    Lesson(
        "decks",
        "Judging the decks",
        "Read the discard tray.",
        (
            "A count of +6 means little with five decks to come, and a lot with one. So you need "
            "to know how many decks are left.",
            "The shoe is closed, but the discard tray is in plain sight. Judge the decks in it, "
            "and take them from the six that you began with. Within half a deck is good enough.",
        ),
        (
            ("A third full", "2 decks gone, 4 left"),
            ("Half full", "3 decks gone, 3 left"),
            ("Two thirds full", "4 decks gone, 2 left"),
        ),
        questions=8,
        to_pass=7,
    ),
    Lesson(
        "true-count",
        "The true count",
        "The count for each deck left.",
        (
            "Divide the running count by the decks left, and round down. That is the true count, "
            "and each point of it is worth about half a per cent to you.",
            "Down means towards the minus side: 2½ becomes +2, and −2½ becomes −3. Keep the "
            "running count in your head, and divide only when you have something to decide.",
        ),
        (
            ("+6 with 3 decks left", "+2"),
            ("+7 with 2 decks left", "+3"),
            ("+6 with 1½ decks left", "+4"),
            ("−5 with 2 decks left", "−3"),
        ),
    ),
    Lesson(
        "bets",
        "Bets",
        "Bet more when the shoe is yours.",
        (
            "The house starts about half a per cent ahead. At a true count of +1 the game is even, "
            "and above that it is yours. Most of a counter's gain comes from betting little until "
            "then, and much more after.",
            "A ramp fixes the bet for each true count. Follow it whether you have been winning or "
            "losing. The edge is thin and the swings are wide: even perfect play often loses for "
            "weeks.",
        ),
        _ramp_crib(),
    ),
    Lesson(
        "indices",
        "Indices",
        "When the count changes the play.",
        (
            "Basic strategy is best for a full shoe. As the count moves, some close plays turn "
            "over. An index is the true count from which you make the bolder one.",
            "These eighteen, Don Schlesinger's, hold most of the gain, and insurance is worth the "
            "most. Below its index, decline insurance, stand on two tens, and hit all the others.",
        ),
        _index_crib(),
        questions=15,
        to_pass=13,
    ),
)
LESSONS: Final = {lesson.id: lesson for lesson in _LESSONS}
