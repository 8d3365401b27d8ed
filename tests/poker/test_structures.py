from itertools import product

import pytest

from feltside.poker.tournament.settings import BlindLevel, check_levels
from feltside.poker.tournament.structure import StructureWish, suggest_structure
from feltside.poker.tournament.structure_file import read_structure
from tests.poker.kitchen import refused

CLEAN = "Level,Small blind,Big blind,Ante,Minutes\n1,25,50,0,20\nBreak,,,,10\n2,500,1000,100,15\n"
LEVELS = [BlindLevel(20, 25, 50), BlindLevel(10, is_break=True), BlindLevel(15, 500, 1000, 100)]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        CLEAN.upper(),
        CLEAN.replace(",", ";").replace("1000", "1.000"),
        CLEAN.replace(",", ";").replace("1000", "1,000"),
        CLEAN.replace(",", "\t").replace("1000", "1\u202f000"),
        CLEAN.replace(",", " , ").replace("\n", "\r\n"),
        CLEAN.replace("1000", '"1,000.00"'),
        "\ufeff" + CLEAN,
        "sep=,\nFriday night, 2026\n\n" + CLEAN.replace("\n", "\n,,,,\n") + "Total,,,,45",
        "Blinds;Ante;Duration\n25/50;-;20 min\n10 minute break\n500 / 1k;100;0:15",
        "Time\tBlinds\n20:00\t25/50\n10:00\tBREAK\n00:15:00\t500/1,000/100",
        "Level SB BB Ante Mins\n1 25 50 0 20\nBreak 10 min\n2 500 1,000 100 15",
        "|SB|BB|Ante|Min|\n|--|--|--|--|\n|25|50||20|\n|break|||10|\n|500|1000|100|15|",
    ],
)
def test_a_structure_as_people_save_it_reads_like_a_clean_one(saved):
    assert read_structure(saved.encode()).levels == LEVELS


def test_unicode_text_from_excel():
    assert read_structure(CLEAN.replace(",", "\t").encode("utf-16")).levels == LEVELS


def test_hands_and_a_big_blind_ante():
    read = read_structure(b"SB,BB,BB Ante,Hands\n25,50,50,12")
    assert (read.levels, read.level_unit) == ([BlindLevel(12, 25, 50, 0, 50)], "hands")


def test_what_was_assumed_or_left_out_is_said():
    assert read_structure(b"25/50\n50/100").notes == [
        "No lengths were given, so each level is 15 minutes."
    ]
    assert read_structure(b"SB,BB,Min,Straddle\n1,2,9,4\nGood luck!").notes == [
        "The column “straddle” was left out.",
        "Row 3 was left out: it is not a level.",
    ]


@pytest.mark.parametrize(
    ("saved", "code", "naming"),
    [
        (CLEAN.replace("1000", "1,000"), "too_many_cells", "Row 4"),
        (CLEAN.replace("1000", "lots"), "not_chips", "Row 4"),
        (CLEAN.replace("25", "2.5"), "not_chips", "Row 2"),
        (CLEAN.replace("25", ""), "blind_missing", "Row 2"),
        (CLEAN.replace("25", "75"), "small_blind_above_big", "Row 2"),
        (CLEAN.replace("500,1000", "5,10"), "blinds_fall", "Row 4"),
        (CLEAN.replace(",15", ",1:00"), "ambiguous_length", "Row 4"),
        (CLEAN.replace(",15", ",15 hands"), "mixed_lengths", "Row 4"),
        (CLEAN.replace(",,10", ",,"), "length_missing", "Row 3"),
        (CLEAN.replace("Break", "Pizza"), "blind_missing", "Row 3"),
        ("\n\nBlinds\n02-Jan", "not_chips", "Row 4"),
        ("Blinds,Time\n1/2,20\n2/4,40\n4/8,60", "running_total", ""),
        ("Blinds\n" + "1/2\n" * 61, "wrong_level_count", "Row 62"),
        ("1,25,50,20", "no_headings", ""),
        ("PK\x03\x04", "workbook", ""),
        ("", "no_levels", ""),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_row_and_the_cause(saved, code, naming):
    with refused(code, naming):
        read_structure(saved.encode())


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


def test_rows_are_limited_but_not_the_empty_ones_after_the_last():
    levels = b"Small,Big,Minutes\n25,50,20\n"
    assert read_structure(levels + b",,\n" * 5000) == read_structure(levels)
    with refused("file_too_large"):
        read_structure(b",,\n" * 5000 + levels)
