"""What each casino's waitress says."""

from typing import Final, Literal

from feltside.blackjack.casino.casinos import CasinoId
from feltside.game import Value

Line = Literal[
    "first_offer",
    "offer",
    "on_the_house",
    "serving",
    "no_tip",
    "welcome",
    "welcome_back",
    "the_usual",
    "table_opened",
    "staked",
]


class WaitressLines(Value, frozen=True):
    first_offer: str
    offer: str
    on_the_house: str
    serving: str
    no_tip: str
    welcome: str
    """This and the rest are for someone with a career."""
    welcome_back: str
    the_usual: str
    table_opened: str
    staked: str


_LINES: Final[dict[CasinoId, WaitressLines]] = {
    "golden_nugget": WaitressLines(
        first_offer="Care for a refreshment, hon? First one's on the house.",
        offer="Care for a refreshment, hon?",
        on_the_house="There you go, hon. That one's on Jerry.",
        serving="Brought you a fresh one, hon.",
        no_tip="Here you are, hon. You hang on to your money.",
        welcome="Make yourself at home, hon. We'll keep your chips safe.",
        welcome_back="There you are, hon! I kept your seat.",
        the_usual="Look who's back! The usual, hon?",
        table_opened="Look at you, hon! There's a bigger table open to you.",
        staked="Everybody has a cold night, hon. Jerry's staking you.",
    ),
    "palms": WaitressLines(
        first_offer="Good evening. May I bring you a refreshment? The first is on the house.",
        offer="May I bring you a refreshment?",
        on_the_house="With our compliments. Enjoy your night.",
        serving="A fresh one, just as you like it.",
        no_tip="This one's taken care of. Good luck.",
        welcome="Welcome to the Palms. Your chips are good here.",
        welcome_back="Welcome back. Your table is ready.",
        the_usual="Lovely to see you again. Your usual?",
        table_opened="A higher table is open to you, whenever you like.",
        staked="The cards turn. Your next stake is with our compliments.",
    ),
    "salon": WaitressLines(
        first_offer="Bonsoir. A refreshment, perhaps? The first is on the house.",
        offer="A refreshment, perhaps?",
        on_the_house="Voilà, with the compliments of the Salon.",
        serving="Voilà. I took the liberty.",
        no_tip="Voilà. No, no, keep that for the table.",
        welcome="Bienvenue. The Salon is glad to have you.",
        welcome_back="Bonsoir. What a pleasure to see you again.",
        the_usual="Ah, bonsoir! The same as always?",
        table_opened="Félicitations. A higher table awaits you.",
        staked="It happens to the best. The Salon knows your worth.",
    ),
    "lucky_spur": WaitressLines(
        first_offer="Howdy! Fancy a refreshment? First one's on the house.",
        offer="You look parched, partner. A refreshment?",
        on_the_house="On the house. Lord knows the house can afford it.",
        serving="Here's another, partner.",
        no_tip="Put that away, partner. This table takes enough.",
        welcome="New in town? Pull up a stool, partner.",
        welcome_back="Well, look who rode back in!",
        the_usual="Back in the saddle! The usual, partner?",
        table_opened="Word gets around. There's a bigger game for you.",
        staked="Dust yourself off, partner. This stake's on us.",
    ),
}


def waitress_says(casino: CasinoId, line: Line) -> str:
    words: str = getattr(_LINES[casino], line)
    return words
