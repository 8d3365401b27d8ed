"""What can be asked of a career's table, and what it tells."""

from typing import Final

from feltside.blackjack.casino.casinos import CasinoId
from feltside.game import Command, Event, MemberId
from feltside.money import Cents


class MoveTable(Command, frozen=True):
    """Take a career to the table with this minimum bet, in this casino. It has a fresh shoe."""

    casino: CasinoId
    min_bet: Cents


class Arrive(Command, frozen=True):
    """A career's player has opened the page. After some hours away, the waitress greets them."""


# Only the server sends these two, since only it knows whether a person has a career already.


class BeginCareer(Command, frozen=True):
    member: MemberId


class EndCareer(Command, frozen=True):
    """The table becomes an ordinary one, and keeps its chips."""


class TableOpened(Event, frozen=True):
    """A career's bankroll has opened a higher table."""

    min_bet: Cents


CAREER_COMMANDS: Final = (MoveTable, Arrive)
HOUSE_COMMANDS: Final = (BeginCareer, EndCareer)
