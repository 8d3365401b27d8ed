"""The four casinos: their rules, their waitresses and what is on the tray."""

from typing import Final, Literal

from feltside.blackjack.rules.house_rules import Rules
from feltside.game import Value

CasinoId = Literal["golden_nugget", "palms", "salon", "lucky_spur"]
Glass = Literal["water", "coffee", "soda", "beer", "wine", "flute", "martini", "highball", "rocks"]


class Drink(Value, frozen=True):
    id: str
    name: str
    glass: Glass
    strength: int
    """Hundredths of a standard drink. Water and coffee are below zero."""


class Casino(Value, frozen=True):
    id: CasinoId
    name: str
    blurb: str
    tribute: bool
    """An unaffiliated tribute to a real place. The rules are ours all the same."""
    rules: Rules
    waitress_name: str
    menu: tuple[Drink, ...]


_WATER: Final = -120
_COFFEE: Final = -180

_GOLDEN_NUGGET: Final = Casino(
    id="golden_nugget",
    name="Jerry's Golden Nugget",
    blurb="A family-run locals' joint since 1964. Warm wood, fair rules, good pie.",
    tribute=True,
    rules=Rules(),
    waitress_name="Dot",
    menu=(
        Drink("water", "Ice water", "water", _WATER),
        Drink("coffee", "Coffee-shop coffee", "coffee", _COFFEE),
        Drink("root_beer", "Root beer", "soda", 0),
        Drink("draft", "Draft beer", "beer", 100),
        Drink("seven_and_seven", "Seven and seven", "highball", 120),
        Drink("old_fashioned", "Old fashioned", "rocks", 150),
    ),
)

_PALMS: Final = Casino(
    id="palms",
    name="The Palms",
    blurb="White marble, loud art and club light. Eight decks, and you may surrender.",
    tribute=True,
    rules=Rules(decks=8, surrender=True),
    waitress_name="Simone",
    menu=(
        Drink("water", "Sparkling water", "water", _WATER),
        Drink("coffee", "Cold brew", "coffee", _COFFEE),
        Drink("yuzu_soda", "Yuzu soda", "soda", 0),
        Drink("rose", "Sparkling rosé", "flute", 100),
        Drink("paloma", "Paloma", "highball", 120),
        Drink("lychee_martini", "Lychee martini", "martini", 150),
    ),
)

_SALON: Final = Casino(
    id="salon",
    name="Salon Beaurivage",
    blurb="Chandeliers by the lake. The dealer takes no hole card, so double with care.",
    tribute=False,
    rules=Rules(hole_card=False, double_on="9-11"),
    waitress_name="Margaux",
    menu=(
        Drink("water", "Eau minérale", "water", _WATER),
        Drink("coffee", "Espresso", "coffee", _COFFEE),
        Drink("citron_presse", "Citron pressé", "soda", 0),
        Drink("champagne", "Champagne", "flute", 100),
        Drink("bordeaux", "Bordeaux", "wine", 110),
        Drink("cognac", "Cognac", "rocks", 150),
    ),
)

_LUCKY_SPUR: Final = Casino(
    id="lucky_spur",
    name="The Lucky Spur",
    blurb="Only two decks! The small print: blackjack pays 6 to 5. See what that costs.",
    tribute=False,
    rules=Rules(decks=2, dealer_hits_soft_17=True, blackjack_pays="6:5"),
    waitress_name="Josie",
    menu=(
        Drink("water", "Well water", "water", _WATER),
        Drink("coffee", "Campfire coffee", "coffee", _COFFEE),
        Drink("sarsaparilla", "Sarsaparilla", "soda", 0),
        Drink("longneck", "Cold lager", "beer", 100),
        Drink("ranch_water", "Tequila and lime", "highball", 120),
        Drink("rye", "Rye, neat", "rocks", 150),
    ),
)

CASINOS: Final[dict[CasinoId, Casino]] = {
    casino.id: casino for casino in (_GOLDEN_NUGGET, _PALMS, _SALON, _LUCKY_SPUR)
}
