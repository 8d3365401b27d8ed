from itertools import product

import pytest

from feltside.poker.tournament.settings import check_levels
from feltside.poker.tournament.structure import StructureWish, suggest_structure


@pytest.mark.parametrize("minutes", [20, 60, 120, 180, 240, 360, 720])
def test_a_suggestion_fills_the_evening_and_rises_to_a_finish(minutes):
    for players, stack in product((2, 6, 10), (50, 1000, 25_000, 10**8)):
        wish = StructureWish(players, stack, minutes, antes="everyone")
        suggestion = suggest_structure(wish)
        check_levels(tuple(suggestion.levels))
        blinds = [level.big_blind for level in suggestion.levels if not level.is_break]
        assert blinds == sorted(set(blinds))
        assert blinds[0] <= stack / 25
        assert blinds[-1] >= players * stack / 10
        assert abs(suggestion.minutes - minutes) <= minutes / 8


def test_the_presets_differ_in_depth_and_length():
    presets = [suggest_structure(StructureWish(pace=p)) for p in ("turbo", "regular", "deep")]
    assert [(each.levels[0].big_blind, each.levels[0].length) for each in presets] == [
        (200, 10),
        (100, 15),
        (50, 20),
    ]
