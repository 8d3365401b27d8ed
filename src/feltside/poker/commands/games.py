"""What can be asked in the games beyond a plain hand of Hold'em."""

from typing import Annotated

from msgspec import Meta

from feltside.poker.commands.table import HandWishes, PlayCommand
from feltside.poker.hand.games import MOST_BOARDS
from feltside.poker.hand.state import Seat


class PlanHand(HandWishes, frozen=True):
    """Between hands: puts the next hand's game and extras on every screen, without dealing it."""


class FirstToAct(PlayCommand, frozen=True):
    """In stud: the seat whose upcards start this street. On the first, it posts the bring-in."""

    seat: Seat


class RunIt(PlayCommand, frozen=True):
    """Once the betting is over: deal the rest of the board this many times."""

    times: Annotated[int, Meta(ge=1, le=MOST_BOARDS)] = 2
