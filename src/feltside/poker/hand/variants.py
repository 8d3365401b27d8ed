"""Every variant of poker that a table can play. Each is one row, and no rule names one."""

from collections.abc import Mapping
from typing import Annotated, Final, Literal, NamedTuple

from msgspec import Meta

from feltside.poker.hand.streets import STREETS, Street
from feltside.refusal import Refusal

Limit = Literal["no_limit", "pot_limit", "fixed_limit"]
HandOrder = Literal["high", "ace_to_five", "deuce_to_seven", "eight_or_better"]


class Upcards(NamedTuple):
    """Whom to look for in stud, where the cards showing decide who starts."""

    brings_in: str
    starts: str


class Variant(NamedTuple):
    title: str
    streets: tuple[Street, ...]
    hole_cards: int
    """How many each player holds at the showdown."""
    most_players: int
    deal: str
    rules: tuple[str, str]
    """The cards, then what wins. The third line is the limit's."""
    usual_limit: Limit
    order: HandOrder = "high"
    low: HandOrder | None = None
    """What takes half of each pot."""
    must_use: int | None = None
    """Exactly this many hole cards play."""
    upcards: Upcards | None = None
    """Given for stud, which has antes and a bring-in for blinds, and is always fixed limit."""
    before: Mapping[Street, str] = {}
    """Anything to do before a street is dealt."""

    @property
    def board_cards(self) -> int:
        return STREETS[self.streets[-1]].board

    def on_small_bet(self, street: Street) -> bool:
        """In fixed limit the bet doubles for the later half of the streets."""
        return self.streets.index(street) < len(self.streets) // 2


_FLOP: Final[tuple[Street, ...]] = ("preflop", "flop", "turn", "river")
_STUD: Final[tuple[Street, ...]] = (
    "third_street", "fourth_street", "fifth_street", "sixth_street", "seventh_street",
)  # fmt: skip
_ONE_DRAW: Final[tuple[Street, ...]] = ("predraw", "postdraw")
_THREE_DRAWS: Final[tuple[Street, ...]] = ("predraw", "first_draw", "second_draw", "third_draw")

_HIGH_STUD: Final = Upcards("The lowest upcard brings it in.", "The best hand showing starts.")
_LOW_STUD: Final = Upcards("The highest upcard brings it in.", "The lowest hand showing starts.")

_FOUR_AND_A_BOARD: Final = "Four cards each, and five shared: the flop, the turn and the river."
_SEVEN_CARDS: Final = "Seven cards each: two down and one up, three more up, and the last down."
_DRAW_ONCE: Final = "Five cards each, face down. Swap any of them, once."
_EXACTLY_TWO: Final = "The best hand wins, from exactly two of yours and three of the board."
_DEUCE_TO_SEVEN: Final = (
    "The lowest hand wins. Aces are high, and straights and flushes count: 7-5-4-3-2 is best."
)

# fmt: off
VARIANTS: Final[dict[str, Variant]] = {
    "holdem": Variant(
        "Hold’em", _FLOP, hole_cards=2, most_players=10, usual_limit="no_limit",
        deal="Deal two cards each.",
        rules=("Two cards each, and five shared: the flop, the turn and the river.",
               "The best hand wins, from any five of those seven cards."),
    ),
    "omaha": Variant(
        "Omaha", _FLOP, hole_cards=4, must_use=2, most_players=10, usual_limit="pot_limit",
        deal="Deal four cards each.",
        rules=(_FOUR_AND_A_BOARD, _EXACTLY_TWO),
    ),
    "omaha_hi_lo": Variant(
        "Omaha hi-lo", _FLOP, hole_cards=4, must_use=2, low="eight_or_better", most_players=10,
        usual_limit="pot_limit",
        deal="Deal four cards each.",
        rules=(_FOUR_AND_A_BOARD,
               "The best high splits with the best low of five different cards, eight or under. "
               "Each uses exactly two of yours."),
    ),
    "five_card_omaha": Variant(
        "Five-card Omaha", _FLOP, hole_cards=5, must_use=2, most_players=8, usual_limit="pot_limit",
        deal="Deal five cards each.",
        rules=("Five cards each, and five shared: the flop, the turn and the river.", _EXACTLY_TWO),
    ),
    "pineapple": Variant(
        "Pineapple", _FLOP, hole_cards=2, most_players=10, usual_limit="no_limit",
        deal="Deal three cards each.",
        before={"flop": "Everyone discards one."},
        rules=("Three cards each, and five shared. Discard one of yours before the flop.",
               "The best hand wins, from any five of your two and the board."),
    ),
    "stud": Variant(
        "Seven-card stud", _STUD, hole_cards=7, upcards=_HIGH_STUD, most_players=8,
        usual_limit="fixed_limit",
        deal="Deal two down, one up.",
        rules=(_SEVEN_CARDS, "The best hand wins, from any five of your seven."),
    ),
    "stud_hi_lo": Variant(
        "Stud hi-lo", _STUD, hole_cards=7, upcards=_HIGH_STUD, low="eight_or_better",
        most_players=8, usual_limit="fixed_limit",
        deal="Deal two down, one up.",
        rules=(_SEVEN_CARDS,
               "The best high splits with the best low of five different cards, eight or under."),
    ),
    "razz": Variant(
        "Razz", _STUD, hole_cards=7, upcards=_LOW_STUD, order="ace_to_five", most_players=8,
        usual_limit="fixed_limit",
        deal="Deal two down, one up.",
        rules=(_SEVEN_CARDS,
               "The lowest five win. Aces are low, and straights and flushes do not count: "
               "5-4-3-2-A is best."),
    ),
    "five_card_draw": Variant(
        "Five-card draw", _ONE_DRAW, hole_cards=5, most_players=6, usual_limit="no_limit",
        deal="Deal five cards each.",
        rules=(_DRAW_ONCE, "The best hand wins."),
    ),
    "deuce_to_seven_single_draw": Variant(
        "2-7 single draw", _ONE_DRAW, hole_cards=5, order="deuce_to_seven", most_players=6,
        usual_limit="no_limit",
        deal="Deal five cards each.",
        rules=(_DRAW_ONCE, _DEUCE_TO_SEVEN),
    ),
    "deuce_to_seven_triple_draw": Variant(
        "2-7 triple draw", _THREE_DRAWS, hole_cards=5, order="deuce_to_seven", most_players=6,
        usual_limit="fixed_limit",
        deal="Deal five cards each.",
        rules=("Five cards each, face down. Swap any of them, three times over.", _DEUCE_TO_SEVEN),
    ),
}
# fmt: on

VariantName = Annotated[str, Meta(extra_json_schema={"enum": list(VARIANTS)})]


def variant_named(name: str) -> Variant:
    if name not in VARIANTS:
        message = f"There is no variant named {name[:40]!r}. They are: {', '.join(VARIANTS)}."
        raise Refusal(message, code="no_such_variant")
    return VARIANTS[name]
