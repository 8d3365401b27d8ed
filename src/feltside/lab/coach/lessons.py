"""What the coach is asked, and what it answers."""

from typing import Annotated, Literal

from msgspec import Meta

from feltside.blackjack.counting.indices import IndexRow
from feltside.blackjack.counting.strategy import Strategy
from feltside.blackjack.counting.systems import Count
from feltside.blackjack.round.record import Choice, Decision, Opening, PlayedRound
from feltside.blackjack.rules.house_rules import SEATS, Action, Rules
from feltside.game import Value
from feltside.lab.questions import MAX_SEED
from feltside.money import MAX_AMOUNT, Cents

HandKind = Literal["hard", "soft", "pairs", "insurance"]
DrillKind = Literal["hard", "soft", "pairs"]


class AdviceQuestion(Value, frozen=True):
    decision: Decision
    rules: Rules = Rules()
    strategy: Strategy | None = None
    """What the player says they play. Default: basic strategy."""


class ActionAdvice(Value, frozen=True):
    action: Action
    ev: float
    """What it wins on average, per unit of the hand's stake."""
    cents: Cents
    """The same for the stake on the table."""
    mistake: bool
    """Whether it goes against an index, or is worth less than `play` with the cards left."""
    cost: Cents
    """How much less. A mistake can cost less than a cent, and a missed index nothing."""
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
    """The reason for `play`."""
    best: Action
    deviation: str | None
    """Set when the cards that are left make `best` better than `play`."""
    caveat: str | None
    """Set when the shoe could run dry, so that the values are those of a full one."""
    play: Action
    """What the player's strategy says: `basic`, unless an index overrules it."""
    index: IndexRow | None
    """The row that decided `play`."""


class BetQuestion(Value, frozen=True):
    opening: Opening
    strategy: Strategy
    bets: Annotated[
        tuple[Annotated[Cents, Meta(ge=1, le=MAX_AMOUNT)], ...], Meta(max_length=SEATS)
    ] = ()
    """Box by box. Leave it out to ask beforehand."""
    rules: Rules = Rules()


class BetAdvice(Value, frozen=True):
    situation: str
    """"Betting at a true count of +3"."""
    count: int
    edge_pct: float
    """The player's, with basic strategy."""
    wanted: tuple[Cents, ...] | None
    """The ramp's bet on each box: empty to sit out, and None without a ramp."""
    play: str
    """The same in words: "Bet $40"."""
    why: str
    mistake: bool
    cost: Cents
    """What the ramp's bet would have won more, on average. Too high a bet may only add risk."""
    verdict: str


class CountQuestion(Value, frozen=True):
    unseen: Annotated[tuple[int, ...], Meta(min_length=10, max_length=10)]
    decks: Annotated[int, Meta(ge=1, le=8)] = 6
    count: Count = Count()


class CountReading(Value, frozen=True):
    system: str
    running: float
    true: float | None
    """To a tenth. An unbalanced system has none."""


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
    play: Action
    indices: Strategy | None
    """When an index decided `play`: the player's count, and their rows for this hand."""


class GradingQuestion(Value, frozen=True):
    rounds: tuple[PlayedRound, ...]
    strategy: Strategy | None


class GradedRound(Value, frozen=True):
    round: PlayedRound
    choices: tuple[GradedChoice, ...]
    house_take: float
    """In cents: what this shoe takes from these bets on average, less what counting won back."""
    mistakes_cost: Cents
    """Of the choices."""
    bet: BetAdvice | None
    """For a player who follows a ramp."""
