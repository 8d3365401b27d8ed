"""What each casino's waitress says."""

from typing import Final, Literal

from feltside.blackjack.casino.casinos import CasinoId
from feltside.game import Value

Line = Literal["first_offer", "offer", "on_the_house", "serving", "no_tip"]


class WaitressLines(Value, frozen=True):
    first_offer: str
    offer: str
    on_the_house: str
    serving: str
    no_tip: str


_LINES: Final[dict[CasinoId, WaitressLines]] = {
    "golden_nugget": WaitressLines(
        first_offer="Care for a refreshment, hon? First one's on the house.",
        offer="Care for a refreshment, hon?",
        on_the_house="There you go, hon. That one's on Jerry.",
        serving="Brought you a fresh one, hon.",
        no_tip="Here you are, hon. You hang on to your money.",
    ),
    "palms": WaitressLines(
        first_offer="Good evening. May I bring you a refreshment? The first is on the house.",
        offer="May I bring you a refreshment?",
        on_the_house="With our compliments. Enjoy your night.",
        serving="A fresh one, just as you like it.",
        no_tip="This one's taken care of. Good luck.",
    ),
    "salon": WaitressLines(
        first_offer="Bonsoir. A refreshment, perhaps? The first is on the house.",
        offer="A refreshment, perhaps?",
        on_the_house="Voilà, with the compliments of the Salon.",
        serving="Voilà. I took the liberty.",
        no_tip="Voilà. No, no, keep that for the table.",
    ),
    "lucky_spur": WaitressLines(
        first_offer="Howdy! Fancy a refreshment? First one's on the house.",
        offer="You look parched, partner. A refreshment?",
        on_the_house="On the house. Lord knows the house can afford it.",
        serving="Here's another, partner.",
        no_tip="Put that away, partner. This table takes enough.",
    ),
}


def waitress_says(casino: CasinoId, line: Line) -> str:
    words: str = getattr(_LINES[casino], line)
    return words
