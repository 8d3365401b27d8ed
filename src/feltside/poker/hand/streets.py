"""The betting rounds of every game, and what is dealt before each."""

from typing import Final, Literal, NamedTuple

Street = Literal[
    "preflop", "flop", "turn", "river",
    "third_street", "fourth_street", "fifth_street", "sixth_street", "seventh_street",
    "predraw", "postdraw", "first_draw", "second_draw", "third_draw",
]  # fmt: skip


class StreetFacts(NamedTuple):
    label: str
    deal: str
    """What to do as it begins. A game's first street is dealt as its variant says."""
    run_out: str
    """What to do if the betting ends on it."""
    board: int = 0
    """How many cards are then on a board."""


_SHOW: Final = "Show the cards."
_TO_SEVEN: Final = "Show the cards and deal the rest, to seven each."
_DRAW_OUT: Final = "Finish drawing, then show the cards."

STREETS: Final[dict[Street, StreetFacts]] = {
    "preflop": StreetFacts("Pre-flop", "", "Show the cards and deal the whole board."),
    "flop": StreetFacts(
        "Flop", "Deal the flop.", "Show the cards and deal the turn and the river.", 3
    ),
    "turn": StreetFacts("Turn", "Deal the turn.", "Show the cards and deal the river.", 4),
    "river": StreetFacts("River", "Deal the river.", _SHOW, 5),
    "third_street": StreetFacts("Third street", "", _TO_SEVEN),
    "fourth_street": StreetFacts("Fourth street", "Deal a fourth card, up.", _TO_SEVEN),
    "fifth_street": StreetFacts("Fifth street", "Deal a fifth card, up.", _TO_SEVEN),
    "sixth_street": StreetFacts("Sixth street", "Deal a sixth card, up.", _TO_SEVEN),
    "seventh_street": StreetFacts("Seventh street", "Deal the last card, down.", _SHOW),
    "predraw": StreetFacts("Before the draw", "", _DRAW_OUT),
    "postdraw": StreetFacts("After the draw", "Discard and draw.", _SHOW),
    "first_draw": StreetFacts("First draw", "Discard and draw, the first time.", _DRAW_OUT),
    "second_draw": StreetFacts("Second draw", "Discard and draw, the second time.", _DRAW_OUT),
    "third_draw": StreetFacts("Third draw", "Discard and draw, the last time.", _SHOW),
}
