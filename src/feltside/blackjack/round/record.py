"""Decisions and finished rounds, as the coach reads them. Nothing here is hidden from a player."""

from typing import Annotated, ClassVar

from msgspec import Meta

from feltside.blackjack.rules.hand import Outcome
from feltside.blackjack.rules.house_rules import Action, Rules
from feltside.cards import Card
from feltside.game import Millis, Record, Value
from feltside.money import MAX_AMOUNT, Cents


class Decision(Value, frozen=True):
    """What a player can know when it is their turn."""

    cards: Annotated[tuple[Card, ...], Meta(min_length=2, max_length=21)]
    upcard: Card
    unseen: Annotated[tuple[int, ...], Meta(min_length=10, max_length=10)]
    """Counts of A, 2 … 9 and ten-values not yet seen, the hole card among them."""
    actions: Annotated[tuple[Action, ...], Meta(min_length=1, max_length=7)]
    """The legal actions that the player can afford."""
    stake: Annotated[Cents, Meta(ge=1, le=MAX_AMOUNT)]
    hands: Annotated[int, Meta(ge=1, le=4)] = 1
    """How many hands the seat holds: more than one after a split."""
    spare_stakes: Annotated[int, Meta(ge=0, le=7)] = 7
    """How many more such stakes the bankroll covers. No seat can use more than seven."""


class Choice(Value, frozen=True):
    decision: Decision
    action: Action


class PlayedHand(Value, frozen=True):
    cards: tuple[Card, ...]
    outcome: Outcome


class Opening(Value, frozen=True):
    """What a player could know as they bet."""

    unseen: Annotated[tuple[int, ...], Meta(min_length=10, max_length=10)]
    min_bet: Annotated[Cents, Meta(ge=1, le=MAX_AMOUNT)]
    max_bet: Annotated[Cents, Meta(ge=1, le=MAX_AMOUNT)]
    bankroll: Annotated[Cents, Meta(ge=0)]
    other_boxes: Annotated[int, Meta(ge=0, le=7)] = 0
    """Those of other players. With none, no card is dealt to someone who sits out."""
    stayed: bool = True
    """Whether they also played the round before, from the same shoe."""


class PlayedRound(Record, frozen=True):
    """One player's part in one round, as their profile keeps it."""

    kind: ClassVar[str] = "blackjack_round"

    at: Millis
    casino: str
    rules: Rules
    bet: Cents
    """The opening bets on all their boxes."""
    net: Cents
    """What they won or lost, insurance included and tips not."""
    tipsy: bool
    stacked: bool
    """Dealt from a stacked shoe, so the result says nothing about luck."""
    dealer: tuple[Card, ...]
    hands: tuple[PlayedHand, ...]
    choices: tuple[Choice, ...]
    """What they chose. Hands stood by the timer are not here."""
    opening: Opening | None = None
    """Format 1 kept neither this nor what follows."""
    bets: tuple[Cents, ...] = ()
    """Box by box."""
    shoe: int = 0
