"""One person's go at a day's shoe. Their plays are all that is kept: the cards follow from them."""

from functools import lru_cache
from typing import Final, NamedTuple

from msgspec.structs import replace

from feltside.blackjack.daily.deal import HANDS, RULES, shoe_for
from feltside.blackjack.round import play
from feltside.blackjack.round.builder import RoundBuilder
from feltside.blackjack.round.record import Choice, Decision
from feltside.blackjack.round.state import Round, Spot
from feltside.blackjack.round.turn import obstacles_at, turn_in
from feltside.blackjack.rules.hand import Hand, total_of, value_of
from feltside.blackjack.rules.house_rules import Action, Play
from feltside.blackjack.table.computers.strategy import basic_action
from feltside.game import Millis, Value
from feltside.money import dollars
from feltside.refusal import Refusal

_BET: Final = dollars(10)
_PLAYER: Final = 1


class Attempt(Value, frozen=True):
    day: str
    began_at: Millis
    finished: tuple[tuple[Play, ...], ...] = ()
    marks: tuple[bool, ...] = ()
    """For each finished hand, whether every decision in it was right."""
    in_hand: tuple[Play, ...] = ()

    @property
    def decisions(self) -> int:
        return sum(map(len, self.finished)) + len(self.in_hand)

    @property
    def is_over(self) -> bool:
        return len(self.finished) == HANDS


class Position(NamedTuple):
    round: Round
    actions: tuple[Action, ...]
    """Empty once the hand is over."""

    @property
    def choices(self) -> tuple[Choice, ...]:
        return self.round.spots[0].choices


# Every view shows all the hands so far, and most players reach the same positions.
@lru_cache(maxsize=4096)
def position(day: str, number: int, plays: tuple[Play, ...]) -> Position:
    spot = Spot(1, _PLAYER, _BET, (Hand(_BET),))
    round_ = Round(number + 1, RULES, number + 1, 0, (spot,))
    builder = RoundBuilder(round_, shoe_for(day, number), {_PLAYER: 100 * _BET}, (), [])
    play.deal(builder)
    builder.change_spot(0, insurance_open=False)
    play.advance(builder)
    for each in plays:
        if turn := turn_in(builder.round):
            play.act(builder, turn, each)
            play.advance(builder)
    if (turn := turn_in(builder.round)) is None:
        return Position(replace(builder.round, phase="settled"), ())
    blocked = obstacles_at(builder.round, turn, builder.bankrolls[_PLAYER])
    return Position(builder.round, tuple(action for action in blocked if not blocked[action]))


def book_play(decision: Decision) -> Action:
    return basic_action(RULES, decision.cards, decision.upcard, decision.actions)


def _close_call(decision: Decision) -> bool:
    """Where the exact cards can reverse the chart between hitting and standing."""
    values, upcard = sorted(map(value_of, decision.cards)), value_of(decision.upcard)
    match (*total_of(decision.cards), upcard):
        case (12, False, 4):
            return values == [2, 10]
        case (16, False, 10) | (18, True, 1):
            return len(values) > 2
    return False


def is_right(choice: Choice) -> bool:
    decision, action = choice.decision, choice.action
    return action == book_play(decision) or (action in ("hit", "stand") and _close_call(decision))


def decide(attempt: Attempt, action: Play) -> Attempt:
    if attempt.is_over:
        raise Refusal("You have played that day's shoe.", code="daily_shoe_played")
    plays = (*attempt.in_hand, action)
    after = position(attempt.day, len(attempt.finished), plays)
    if after.actions:
        return replace(attempt, in_hand=plays)
    marks = (*attempt.marks, all(map(is_right, after.choices)))
    return replace(attempt, finished=(*attempt.finished, plays), marks=marks, in_hand=())
