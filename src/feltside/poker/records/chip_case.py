"""What a chip case can do for a tournament: its stacks, its blinds and its colour-ups."""

from typing import Annotated

from msgspec import Meta

from feltside.game import Value
from feltside.poker.amounts import Chips, check_amount
from feltside.poker.night.chip_case import ChipCase, ChipColour, check_case, make_stack
from feltside.poker.tournament import chip_plan
from feltside.poker.tournament.settings import MAX_ENTRANTS, MAX_LEVELS, BlindLevel
from feltside.refusal import Refusal


class ChipPlanQuestion(Value, frozen=True):
    chip_case: ChipCase
    entries: int
    """How many stacks the case must make, with re-entries."""
    starting_stack: Chips | None = None
    levels: Annotated[tuple[BlindLevel, ...], Meta(max_length=MAX_LEVELS)] = ()


class ColourUp(Value, frozen=True):
    row: int
    colours: list[str]


class ChipPlan(Value, frozen=True):
    stack: list[ChipColour] | None
    """What each entry gets, or null if the case cannot make `starting_stack` for them all."""
    suggested_stack: Chips | None
    """The deepest usual stack that it can make for them all."""
    unpayable_rows: list[int]
    colour_ups: list[ColourUp]


def plan_chips(question: ChipPlanQuestion) -> ChipPlan:
    case, entries, wanted = question.chip_case, question.entries, question.starting_stack
    if not case:
        raise Refusal("The chip case is empty.", code="no_chip_case")
    check_case(case)
    check_amount("The number of entries", entries, 1, 3 * MAX_ENTRANTS)
    check_amount("The starting stack", 1 if wanted is None else wanted)
    values = [chip.value for chip in case]
    usual = [count * min(values) for count in chip_plan.STACKS_IN_SMALLEST_CHIPS]
    suggested = next((stack for stack in usual if make_stack(case, stack, entries)), None)
    return ChipPlan(
        stack=make_stack(case, stack, entries) if (stack := wanted or suggested) else None,
        suggested_stack=suggested,
        unpayable_rows=chip_plan.unpayable_rows(question.levels, values),
        colour_ups=[
            ColourUp(row, [chip.colour for chip in case if chip.value in gone])
            for row, gone in chip_plan.colour_ups(question.levels, values).items()
        ],
    )
