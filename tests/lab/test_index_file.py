"""Index sets and tags, as people save and type them."""

import io

import openpyxl
import pytest

from feltside import ILLUSTRIOUS_18, IndexRow, Refusal
from feltside.lab.counting.index_file import read_indices, write_indices
from feltside.lab.counting.words import read_system

HEADINGS = "hand,upcard,index,at_or_above,below\n"
CLEAN = f"{HEADINGS}insurance,A,3,insure,decline\nhard 13,2,-1,stand,hit\npair 10,6,4,split,stand\n"
ROWS = (
    IndexRow("insurance", "A", 3, "insure", "decline"),
    IndexRow("hard 13", "2", -1, "stand", "hit"),
    IndexRow("pair 10", "6", 4, "split", "stand"),
)


def workbook(rows):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["My notes"])
    plays = book.create_sheet()
    for row in rows:
        plays.append(row)
    book.save(data)
    return data.getvalue()


SAVED = {
    "clean": CLEAN.encode(),
    "from Excel in Europe": CLEAN.replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig"),
    "as Unicode text": CLEAN.replace(",", "\t").replace("-", "−").encode("utf-16"),
    "without headings": CLEAN.removeprefix(HEADINGS).encode(),
    "with remarks": f"Hi-Lo, six decks\n\n{CLEAN},,,,\n# to learn\nGood luck\n".encode(),
    "typed": b"Below\tPlayer hand\tDealer\tTC\tAt or above\tNotes\n"
    b'Decline\tInsurance\t\t+3\tInsure\nH\t13\t2\t-1.0\tS\teasy\nS\t"T,T"\t6\t+4\tP\n',
    "a workbook": workbook(
        [HEADINGS.strip().split(",")]
        + [[r.hand, r.upcard, r.index, r.at_or_above, r.below] for r in ROWS]
    ),
}


@pytest.mark.parametrize("how", SAVED)
def test_an_index_file_reads_the_same_however_it_was_saved(how):
    assert read_indices(SAVED[how]).indices == ROWS


def test_what_is_written_reads_back():
    assert write_indices(ROWS) == CLEAN
    assert read_indices(write_indices(ILLUSTRIOUS_18).encode()).indices == ILLUSTRIOUS_18


@pytest.mark.parametrize(
    ("typed", "hand"),
    [
        ("A,8", "soft 19"),
        ("AA", "pair A"),
        ("88", "pair 8"),
        ("Pair of 9s", "pair 9"),
        ("S18", "soft 18"),
    ],
)
def test_a_hand_may_be_written_as_its_cards(typed, hand):
    assert read_indices(f"{typed};K;1;stand;hit".encode()).indices[0].key == (hand, "10", False)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hard 22,10,0,stand,hit", "“hard 22” is not a hand"),
        ('"10,6",10,0,stand,hit', "“10,6” is not a hand"),
        ("hard 16,12,0,stand,hit", "“12” is not an upcard"),
        ("hard 16,10,1.5,stand,hit", "“1.5” is not an index"),
        ("hard 16,10,,stand,hit", "an index is missing"),
        ("hard 16,10,0,stand", "a play is missing"),
        ("hard 16,10,0,fold,hit", "“fold” is not a play"),
        ("hard 16,10,0,split,hit", "hard 16 cannot be split"),
        ("hard 16,10,0,surrender,hit", "surrender and play"),
        ("hard 13,2,0,stand,hit", "already decided by row 3"),
        ("hard 16 10 0 stand hit", "is not a hand"),
    ],
)
def test_a_bad_row_is_refused_with_its_number_and_its_cause(line, cause):
    with pytest.raises(Refusal, match=f"^Row 6: .*{cause}"):
        read_indices(f"{CLEAN}\n{line}\n".encode())


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "no_indices"),
        (HEADINGS.encode(), "no_indices"),
        (b"hand,upcard,index\nhard 16,10,0\n", "missing_column"),
        (CLEAN.encode() * 1000, "file_too_large"),
    ],
    ids=["empty", "headings alone", "a column short", "huge"],
)
def test_a_file_that_is_no_index_set_is_refused(data, code):
    with pytest.raises(Refusal) as refused:
        read_indices(data)
    assert refused.value.code == code


@pytest.mark.parametrize(
    "typed",
    [
        "-1,0.5,1,1,1.5,1,0.5,0,-0.5,-1",
        "−1 ½ +1 +1 1½ 1 ½ 0 −½ −1",
        "-1; 0,5; 1; 1; 1,5; 1; 0,5; 0; -0,5; -1",
        " -1, .5, 1, 1, 1.5, 1, 1/2, 0, -.5, -1 ",
    ],
)
def test_tags_are_read_as_people_write_them(typed):
    assert read_system(typed) == (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)


def test_a_system_is_known_by_its_name_or_its_title():
    assert [read_system(name) for name in ("HiLo", "Omega II", "hi-opt-1")] == [
        "hi-lo",
        "omega-2",
        "hi-opt-1",
    ]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("red seven", "no system called “red seven”"),
        ("1,1,1", "ten tags.* that is 3"),
        ("-1,1,1,1,x,1,0,0,0,-1", "tag for 5, “x”, is not a number"),
        ("-1,1,1,1,1,1,0.3,0,0,-1", "tag for 7 is 0.3"),
        ("-1,1,1,1,1,1,0,0,0,-9", "tag for 10 is -9"),
        ("1 1 1 1 1 1 1 1 1 1", "all the same"),
    ],
)
def test_bad_tags_are_refused_with_the_card_and_the_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_system(typed)
