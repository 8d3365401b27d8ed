from datetime import date, time, timedelta

import pytest

from feltside.poker.tournament.settings import BlindLevel
from feltside.sheets.structure.reader import read_structure
from tests.poker.kitchen import refused
from tests.sheets.workbooks import workbook

CLEAN = "Level,Small blind,Big blind,Ante,Minutes\n1,25,50,0,20\nBreak,,,,10\n2,500,1000,100,15\n"
LEVELS = [BlindLevel(20, 25, 50), BlindLevel(10, is_break=True), BlindLevel(15, 500, 1000, 100)]


def said(text):
    """The levels, as "25/50/5 20" and "break 10"."""
    return ", ".join(
        f"break {each.length}"
        if each.is_break
        else f"{each.small_blind}/{each.big_blind}{f'/{each.ante}' * bool(each.ante)} {each.length}"
        for each in read_structure(text.encode()).levels
    )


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
        CLEAN.replace("Minutes", "Level Time (mins)"),
        CLEAN.replace("Minutes", "Round length [minutes]").replace("Ante", "Ante ($)"),
        CLEAN.replace("Small blind,Big blind", "Blinds,"),
        CLEAN.replace("Break", "Pizza"),
        CLEAN.replace("Break,,,,10", "Break 10"),
        CLEAN.replace("Break,,,,10", "Break,10"),
        CLEAN.replace("Break,,,,10", "Break 1,0,0,0,10"),
        CLEAN.replace("Break,,,,10", ",BREAK,,,10 minute break"),
        CLEAN.replace("Break,,,,10", "Colour up the 25s (10 min)"),
        CLEAN.replace("Break,,,,10", "Break,,,,10\nEnd of late registration"),
        "\ufeff" + CLEAN,
        f"```csv\n{CLEAN}```",
        "sep=,\nFriday night, 2026\n\n" + CLEAN.replace("\n", "\n,,,,\n") + "Total,525,1050,,45",
        "Blinds;Ante;Duration\n25/50;-;20 min\n10 minute break\n500 / 1k;100;0:15",
        "Time\tBlinds\n20:00\t25/50\n10:00\tBREAK\n00:15:00\t500/1,000/100",
        "Level SB BB Ante Mins\n1 25 50 0 20\nBreak 10 min\n2 500 1,000 100 15",
        "Friday, 8 pm\nLevel Small Blind Big Blind Ante Level Time\nLevel 1 25 50 20 min\n"
        "Break 10\nLevel 2 500 1,000 100 15 min",
        "Level   Blinds      Ante   Duration\n1   25 - 50   -   20 minutes\n"
        "10 minute break\n2   500 - 1,000   100   15 minutes",
        "|SB|BB|Ante|Min|\n|--|--|--|--|\n|25|50||20|\n|break|||10|\n|500|1000|100|15|",
        "Niveau;Petite blinde;Grosse blinde;Ante;Durée\n1;25;50;;20\nPause;;;;10\n"
        "2;500;1 000;100;15",
        "SB,BB,Ante,Minutes,Break\n25,50,,20,10\n500,1000,100,15,",
        "SB,BB,Ante,Minutes,Notes\n25,50,,20,10 min break after\n500,1000,100,15,last rebuys",
        "Blinds,Start,End\n25/50,7:40 PM,8:00 PM\nBreak,8:00 PM,8:10 PM\n500/1000/100,8:10,8:25",
        "Blinds,Time\n25/50,23:40-00:00\nBreak,00:00-00:10\n500/1000/100,00:10-00:25",
        "Blinds,Elapsed\n25/50,0:20\nBreak,0:30\n500/1000/100,0:45",
        "Blinds,Duration (seconds)\n25/50,1200\nBreak,600\n500/1000/100,900",
        "Our blinds\n1. 25/50, 20 minutes\nBreak: 10 mins\n2. 500/1,000, 100 ante, 15 minutes",
        "Round 1 - SB 25 BB 50 - 20m\nBreak - 10m\nRound 2 - SB 500 BB 1k Ante 100 - 15m",
        "Level 1: 25/50 (20 min)\n10 min break\nLevel 2: 500/1000 ante 100 (15 min)",
        "25-50 20 min\nbreak 10\n500-1000 (100) 15 min",
        "1,25,50,0,20 min\nBreak,,,,10 min\n2,500,1000,100,15 min",
    ],
)
def test_a_structure_as_people_save_it_reads_like_a_clean_one(saved):
    assert read_structure(saved.encode()).levels == LEVELS


@pytest.mark.parametrize(
    ("saved", "levels"),
    [
        ("Blinds|Time\n1/2|7:30pm\n2/4|7:55pm\n3/6|8:10pm", "1/2 25, 2/4 15, 3/6 15"),
        ("Blinds,Time\n1/2,12:40\nBreak,1:00\n2/4,1:10", "1/2 20, break 10, 2/4 20"),
        ("Blinds,Time\n1/2,19:00\n2/4,20:00\n3/6,21:00", "1/2 60, 2/4 60, 3/6 60"),
        ("Blinds,Time\n1/2,15:00\n2/4,20:00\n3/6,30:00", "1/2 15, 2/4 20, 3/6 30"),
        ("SB,BB,Time\n1,2,0:00\n2,4,0:40\n3,6,1:00", "1/2 40, 2/4 20, 3/6 20"),
        ("Blinds,Time\n1/2,20\n2/4,40\n4/8,55", "1/2 20, 2/4 20, 4/8 15"),
        ("7pm 25/50\n7:20pm 50/100\n7:50pm 75/150", "25/50 20, 50/100 30, 75/150 30"),
        ("25,50\n50,100\n100,200", "25/50 15, 50/100 15, 100/200 15"),
        ("25 50\n50 100", "25/50 15, 50/100 15"),
        ("1\t1\t2\t20\n2\t2\t4\t20\n3\t3\t6\t20", "1/2 20, 2/4 20, 3/6 20"),
        ("25/50\n500/1,000", "25/50 15, 500/1000 15"),
        ("Players,8\nRound Length,12 min\n\nSB,BB\n1,2\n2,4", "1/2 12, 2/4 12"),
        ("1/2\nBreak\n2/4\n20 minute levels, 5 minute breaks", "1/2 20, break 5, 2/4 20"),
        ("SB,BB,Minutes\n1,2,20\n2,4,\n3,6,10", "1/2 20, 2/4 20, 3/6 10"),
        ("SB,BB,Min\n1,2,20\nDinner (1 hour 15 min)\n2,4,1h", "1/2 20, break 75, 2/4 60"),
        ("Big blind,Hours\n50,0.5\n100,1:15", "25/50 30, 50/100 75"),
        ("SB,BB,Time\n1,2,00:00\n2,4,20:00\n3,6,30:00", "1/2 20, 2/4 10, 3/6 10"),
        ("LEVEL ANTE BLINDS\n1 - 100-200\n2 25 200 - 400", "100/200 15, 200/400/25 15"),
        ("25/50, 50/100", "25/50 15, 50/100 15"),
        ("Level,1,2\nSmall blind,1,2\nBig blind,2,4\nMinutes,20,10", "1/2 20, 2/4 10"),
        ("Level,SB,BB,Min\n1,1,2,20\n2,0,0,5\n3,2,4,20", "1/2 20, break 5, 2/4 20"),
        ("Blinds\n1/2\nDinner break 1:30\n2/4", "1/2 15, break 90, 2/4 15"),
        ("Small Blind Big Blind Big Blind Ante\n1 2 2", "1/2 15"),
        ("Blinds\n5/10/10\n10/20/5", "5/10/10 15, 10/20/5 15"),
    ],
)
def test_lengths_and_blinds_are_found_wherever_they_are_given(saved, levels):
    assert said(saved) == levels


def test_unicode_text_from_excel():
    assert read_structure(CLEAN.replace(",", "\t").encode("utf-16")).levels == LEVELS


def test_a_workbook_with_notes_first_and_lengths_typed_as_times():
    rows = [
        [],
        [None, "SB", "BB", "Ante", "Length"],
        [None, 25, 50.0, None, time(20, 0)],
        [None, "Break", None, None, time(0, 10)],
        [None, 500, (1000, "$#,##0"), 100, timedelta(minutes=15)],
    ]
    assert read_structure(workbook(Notes=[["Bring chairs"]], Blinds=rows)).levels == LEVELS


@pytest.mark.parametrize(
    "blinds", ["5/10/2026", "05/10/26", "5/10/26", "10-May", "May-10", "10.05.2026", "46152"]
)
def test_blinds_that_a_spreadsheet_made_a_date_are_never_read_as_chips(blinds):
    with refused("blinds_became_date", "Row 2"):
        read_structure(f"Level,Blinds,Minutes\n1,{blinds},20\n2,25/50,20".encode())


def test_nor_in_a_workbook():
    with refused("blinds_became_date", "Row 2"):
        read_structure(workbook(["Blinds"], [date(2026, 5, 10)], ["25/50"]))


def test_hands_and_a_big_blind_ante():
    read = read_structure(b"SB,BB,BB Ante,Hands\n25,50,50,12")
    assert (read.levels, read.level_unit) == ([BlindLevel(12, 25, 50, 0, 50)], "hands")


def test_what_was_assumed_or_left_out_is_said():
    assert read_structure(b"25/50\nBreak\n50/100").notes == [
        "Where no length is given, a level is 15 minutes.",
        "The break in row 2 has no length, so it is 10 minutes.",
    ]
    assert read_structure(b"SB,BB,Min,Straddle\n1,2,9,4\nGood luck!").notes == [
        "The column “Straddle” was left out.",
        "Row 3 was left out: it is not a level.",
    ]


@pytest.mark.parametrize(
    ("saved", "code", "naming"),
    [
        (CLEAN.replace("1000", "1,000"), "too_many_cells", "Row 4"),
        (CLEAN.replace("1000", "lots"), "not_chips", "Row 4"),
        (CLEAN.replace("25", "2.5"), "not_chips", "Row 2"),
        (CLEAN.replace("25", ""), "blind_missing", "Row 2"),
        (CLEAN.replace("25,50", ","), "blind_missing", "Row 2"),
        (CLEAN.replace("25", "75"), "small_blind_above_big", "Row 2"),
        (CLEAN.replace("500,1000", "5,10"), "blinds_fall", "Row 4"),
        (CLEAN.replace(",15", ",1:00"), "ambiguous_length", "Row 4"),
        (CLEAN.replace(",15", ",15 hands"), "mixed_lengths", "Row 4"),
        ("Blinds,Time\n1/2,10\n2/4,15\n4/8,20", "running_total", ""),
        ("Blinds\n" + "1/2\n" * 61, "wrong_level_count", "Row 62"),
        ("25,50,5\n50,100,10\n100,200,25", "no_headings", ""),
        ("PK\x03\x04", "workbook", ""),
        ("", "no_levels", ""),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_row_and_the_cause(saved, code, naming):
    with refused(code, naming):
        read_structure(saved.encode())


def test_rows_are_limited_but_not_the_empty_ones():
    levels = b"Small,Big,Minutes\n25,50,20\n"
    assert read_structure(levels + b",,\n" * 5000) == read_structure(levels)
    with refused("file_too_large"):
        read_structure(b"x,,\n" * 5000 + levels)


def test_only_a_missing_column_makes_the_small_blind_half_of_the_big():
    assert said("SB,BB,Minutes,First half\n10,25,20,yes") == "10/25 20"
    assert said("BB,Minutes\n50,20") == "25/50 20"
