"""Every stack after every hand."""

from collections.abc import Sequence
from typing import Final

from feltside.game import PlayerId, Value
from feltside.poker import standings
from feltside.poker.amounts import Chips
from feltside.poker.log.events import HandEnded
from feltside.poker.records.people import person_behind
from feltside.poker.records.results import results_so_far
from feltside.poker.state import PokerState

MOST_CHART_POINTS: Final = 400


class StackLine(Value, frozen=True):
    """One value for each of the chart's `hands`, null while they were away."""

    player: PlayerId
    name: str
    stacks: list[Chips | None]
    results: list[Chips | None]
    """The stack less the buy-ins."""


class StackChart(Value, frozen=True):
    hands: list[int]
    """Each point is after this hand; 0 is the start."""
    lines: list[StackLine]


def chart_hands(played: int) -> set[int]:
    """The hands that a chart shows: all of them, or an even spread with the first and the last."""
    return {1, played, *range(0, played, played // MOST_CHART_POINTS + 1)} - {0}


def _add(line: StackLine, point: int, stack: Chips, result: Chips) -> None:
    """Two players who have since been merged may both have been in a hand."""
    line.stacks[point] = (line.stacks[point] or 0) + stack
    line.results[point] = (line.results[point] or 0) + result


def stack_chart(state: PokerState, ends: Sequence[HandEnded]) -> StackChart:
    """`ends` are oldest first.

    A line begins one point early, at the stack they sat down with. It ends at the chips they have
    now, with whatever was bought or corrected since the last hand.
    """
    if not ends:
        return StackChart([], [])
    lines = {
        player: StackLine(player, name, [None] * (len(ends) + 1), [None] * (len(ends) + 1))
        for player, name in state.labels(standings.entrants(state)).items()
    }
    person = person_behind([results_so_far(state)])
    for point, end in enumerate(ends, 1):
        starting = {player for player, line in lines.items() if line.stacks[point - 1] is None}
        for each in end.stacks:
            if line := lines.get(person(each.player)):
                _add(line, point, each.stack, each.result)
                if line.player in starting:
                    _add(line, point - 1, each.stack - each.won, each.result - each.won)
    for player in standings.entrants(state):
        if (line := lines[player.id]).stacks[-1] is not None:
            left = player.id in state.table.last_seats
            line.results[-1] = state.table.results(player.id).won + player.account.corrected
            line.stacks[-1] = line.stacks[-1] if left else state.chips(player.id)
    return StackChart([0, *(end.hand for end in ends)], list(lines.values()))
