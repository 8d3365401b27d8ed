import io
import zipfile
from datetime import date
from decimal import Decimal

import openpyxl
import psutil
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from feltside.refusal import Refusal
from feltside.sheets.files.reader import read_sheets
from feltside.sheets.files.writer import Table, as_text, as_workbook, from_text
from feltside.sheets.results.reader import read_results
from feltside.sheets.results.types import Answers
from feltside.sheets.structure.reader import STRUCTURE_LIMITS, read_structure
from tests.poker.kitchen import refused
from tests.sheets.workbooks import workbook
from tests.support.games import three_at_holdem
from tests.support.server import accepted, refusal

SHEET = "xl/worksheets/sheet1.xml"


def with_its_sheet(change):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook(["Blinds"], ["25/50"]))) as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == SHEET else old.read(name))
    return file.getvalue()


def test_a_workbook_is_measured_unzipped():
    swollen = with_its_sheet(lambda xml: xml + b" " * STRUCTURE_LIMITS.unzipped_bytes)
    assert len(swollen) < 20_000
    with refused("file_too_large", "unzipped"):
        read_sheets(swollen, STRUCTURE_LIMITS)


@pytest.mark.parametrize(
    "change", [lambda xml: xml[:-40], lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml]
)
def test_a_damaged_workbook_and_one_with_entities_are_refused(change):
    with refused("workbook", "damaged"):
        read_sheets(with_its_sheet(change), STRUCTURE_LIMITS)


def test_a_workbook_keeps_names_as_text_and_money_and_dates_as_such():
    row = ["=1+1", "007", "#N/A", Decimal("-12.50"), date(2026, 1, 9)]
    data = as_workbook([Table("Results", list("ABCDE"), [row])])
    cells = openpyxl.load_workbook(io.BytesIO(data))["Results"][2]
    assert [cell.data_type for cell in cells] == ["s", "s", "s", "n", "d"]
    assert [cell.value for cell in cells[:4]] == ["=1+1", "007", "#N/A", -12.5]


@given(st.text("a1=+;'\" @", min_size=1, max_size=6))
def test_a_name_made_safe_for_csv_comes_back_the_same(name):
    assert from_text(as_text(name)) == name


WORDS = (
    "Date Name Net In Out Place Rebuys Total player_id Blinds SB BB Time Minutes Ante Break Level "
    "Start Hours 2026-01-09 1/2/26 31/31/31 9-Jan 46031 Ann 0 1 20 -5 1.234 1,5 25/50 7:30pm 0:20 "
    '1e99 € $5 1st ² ٣ - . " ( 10min'
)
CELLS = st.sampled_from(["", *WORDS.split()])


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.lists(CELLS, max_size=5), max_size=5), st.sampled_from(",; \t"))
def test_any_table_is_read_or_refused(rows, separator):
    body = "\n".join(separator.join(row) for row in rows)
    answers = Answers(dates="dmy", cells="money", year=2026)
    for head, read in (
        ("", read_structure),
        ("Blinds Time Ante\n", read_structure),
        ("", lambda data: read_results(data, answers)),
        ("Date Name In Rebuys Out\n", lambda data: read_results(data, answers)),
    ):
        try:
            found = read((head.replace(" ", separator) + body).encode())
        except Refusal:
            continue
        assert getattr(found, "levels", None) or found.nights


def test_a_night_s_workbook_can_be_read_as_old_results(server):
    host = three_at_holdem(server)
    saved = host.request("GET", "/holdem/ledger.xlsx").content
    (night,) = accepted(server.http.post("/api/holdem/results/read", content=saved))["nights"]
    lines = host.get("/holdem/settlement")["lines"]
    assert [(e["name"], e["net"]) for e in night["results"]] == [
        (e["name"], e["result"]) for e in lines
    ]
    assert refusal(server.http.post("/api/holdem/structure/read", content=saved), 422) == (
        "no_headings"
    )


def test_a_reader_that_died_is_replaced(server):
    def read():
        return accepted(server.http.post("/api/holdem/structure/read", content=b"25/50"))

    before = read()
    children = psutil.Process(server.process.pid).children()
    readers = [each for each in children if "feltside.sheets.worker" in each.cmdline()]
    assert readers
    for each in readers:
        each.kill()
    psutil.wait_procs(readers, timeout=20)
    assert read() == before
