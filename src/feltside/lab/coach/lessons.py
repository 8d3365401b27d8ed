"""What the coach is asked, and what it answers."""

from typing import Annotated, Literal

from msgspec import Meta

from feltside.blackjack.round.record import Choice, Decision, PlayedRound
from feltside.blackjack.rules.house_rules import Action, Rules
from feltside.game import Value
from feltside.lab.questions import MAX_SEED
from feltside.money import Cents

HandKind = Literal["hard", "soft", "pairs", "insurance"]
DrillKind = Literal["hard", "soft", "pairs"]


class AdviceQuestion(Value, frozen=True):
    decision: Decision
    rules: Rules = Rules()


class ActionAdvice(Value, frozen=True):
    action: Action
    ev: float
    """What it wins on average, per unit of the hand's stake."""
    cents: Cents
    """The same for the stake on the table."""
    mistake: bool
    """Whether it is worth less than basic strategy's play, with the cards that are left."""
    cost: Cents
    """How much less. A mistake can cost less than a cent."""
    verdict: str
    """What to tell a player who chose it."""


class Advice(Value, frozen=True):
    kind: HandKind
    situation: str
    """"Hard 16 against a 10"."""
    options: tuple[ActionAdvice, ...]
    """The offered actions, best first."""
    basic: Action
    why: str
    best: Action
    deviation: str | None
    """Set when the cards that are left make `best` better than `basic`."""
    caveat: str | None
    """Set when the shoe could run dry, so that the values are those of a full one."""


class DrillQuestion(Value, frozen=True):
    kind: DrillKind
    rules: Rules = Rules()
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)] | None = None


class Drill(Value, frozen=True):
    """A hand to play. The advice grades every answer."""

    rules: Rules
    rules_in_words: str
    decision: Decision
    advice: Advice


class GradedChoice(Value, frozen=True):
    choice: Choice
    kind: HandKind
    situation: str
    basic: Action
    mistake: bool
    cost: Cents
    verdict: str
    why: str


class GradedRound(Value, frozen=True):
    round: PlayedRound
    choices: tuple[GradedChoice, ...]
    house_take: float
    """In cents: what the house edge takes from these bets on average."""
    mistakes_cost: Cents
