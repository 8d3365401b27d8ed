"""What members can ask of a blackjack table."""

from typing import Annotated, ClassVar, Final

from msgspec import Meta

from feltside.blackjack.rules.house_rules import Action
from feltside.blackjack.table.settings import BlackjackSettings
from feltside.game import Command
from feltside.money import Cents


class Sit(Command, frozen=True):
    seat: int


class Leave(Command, frozen=True):
    """Give up one seat, or all of them. The bankroll is kept."""

    seat: int | None = None


class Bet(Command, frozen=True):
    seat: int
    amount: Cents


class Deal(Command, frozen=True):
    """Start a round. With several players it means "ready"."""

    answers_decision: ClassVar[bool] = True
    seed: Annotated[str, Meta(min_length=1, max_length=64, pattern="^[0-9A-Za-z]+$")] | None = None
    """Goes into the shuffle, if this is the shoe's first deal."""


class TurnCommand(Command, frozen=True):
    answers_decision: ClassVar[bool] = True
    action: ClassVar[Action]


class Insure(TurnCommand, frozen=True):
    action: ClassVar[Action] = "insure"


class DeclineInsurance(TurnCommand, frozen=True):
    action: ClassVar[Action] = "decline_insurance"


class Hit(TurnCommand, frozen=True):
    action: ClassVar[Action] = "hit"


class Stand(TurnCommand, frozen=True):
    action: ClassVar[Action] = "stand"


class Double(TurnCommand, frozen=True):
    action: ClassVar[Action] = "double"


class Split(TurnCommand, frozen=True):
    action: ClassVar[Action] = "split"


class Surrender(TurnCommand, frozen=True):
    action: ClassVar[Action] = "surrender"


class DeclineSurrender(TurnCommand, frozen=True):
    """Play on, when surrender is offered before the dealer peeks."""

    action: ClassVar[Action] = "decline_surrender"


class SitOutRounds(Command, frozen=True, tag="sit_out"):
    """Keep the seats, and let rounds start without this player until their next `deal`."""


class SitIn(Command, frozen=True):
    """Stop sitting out, without yet being ready."""


class WatchRound(Command, frozen=True):
    """Deal one round to the computer players alone."""

    answers_decision: ClassVar[bool] = True


class StartOver(Command, frozen=True):
    """Fresh cash and a fresh shoe, for someone playing alone."""


class BuyIn(Command, frozen=True):
    """The starting cash again, for a player who cannot cover the minimum bet."""


class RetireShoe(Command, frozen=True):
    """Replace the shoe now, so that it can be checked."""


class ChangeSettings(Command, frozen=True):
    """Replace all the settings."""

    settings: BlackjackSettings


class OrderDrink(Command, frozen=True):
    drink: str


class CallWaitress(Command, frozen=True):
    pass


class WaveOff(Command, frozen=True):
    """Not now. Refills go on, if any were ordered."""


class StopRefills(Command, frozen=True):
    pass


class SetService(Command, frozen=True):
    wanted: bool


TURN_COMMANDS: Final = (
    Insure,
    DeclineInsurance,
    Hit,
    Stand,
    Double,
    Split,
    Surrender,
    DeclineSurrender,
)
COMMANDS: Final = (
    *(Sit, Leave, Bet, Deal, *TURN_COMMANDS),
    *(SitOutRounds, SitIn, WatchRound, StartOver, BuyIn, RetireShoe, ChangeSettings),
    *(OrderDrink, CallWaitress, WaveOff, StopRefills, SetService),
)
