"""Importing into a club and exporting from it, on its books alone."""

import csv
import io
import random

import openpyxl
import pytest
from msgspec.structs import replace

from feltside.club.books import Books
from feltside.club.model import Club, PastNight, Person, Result, Scoring, Season
from feltside.club.spreadsheets.exporting import club_tables, results_table
from feltside.club.spreadsheets.importing import ImportWish, import_results, take_back
from feltside.club.spreadsheets.preview import preview
from feltside.club.standings import ALL_TIME, standings
from feltside.poker.night.currency import currency_of
from feltside.refusal import Refusal
from feltside.sheets.files.writer import as_csv, as_workbook
from feltside.sheets.results.reader import read_results
from feltside.sheets.results.types import Answers
from tests.poker.kitchen import refused

JANUARY = "Date,Ann,Bo,Cy\n2026-01-09,20,-20,\n2026-01-16,-5,-10,15\n"


class Ledger:
    def __init__(self, *names, nights=(), **fields):
        people = tuple(Person(id_, name) for id_, name in enumerate(names, 1))
        club = Club("CLUB22", "Fridays", currency_of("USD"), 0, people=people)
        self.books = Books(replace(club, **fields), nights, [])

    def _read(self, saved):
        data = saved if isinstance(saved, bytes) else saved.encode()
        return read_results(data, Answers(currency=self.books.club.currency.code))

    def _store(self, edit):
        kept = [night for id_, night in self.books.own.items() if id_ not in edit.drop]
        self.books = Books(edit.club, [*kept, *edit.put], [])
        return self

    def preview(self, saved):
        return preview(self.books, self._read(saved))

    def statuses(self, saved):
        return [night.status for night in self.preview(saved).nights]

    def add(self, saved, matches="", same_day=False):
        wish = ImportWish("results.csv", matches, same_day)
        return self._store(import_results(self.books, self._read(saved), wish, now=1))

    def take_back(self, index):
        return self._store(take_back(self.books, self.books.club.imports[index].id))

    @property
    def totals(self):
        return {row.name: row.net for row in standings(self.books, ALL_TIME).rows}

    @property
    def tables(self):
        """Each season's standings, without the ids."""
        seasons = {each.id: each.name for each in self.books.club.seasons} | {ALL_TIME: "All"}
        found = {name: standings(self.books, id_) for id_, name in seasons.items()}
        return {
            name: (each.rank_by, each.nights, [replace(row, person=0) for row in each.rows])
            for name, each in found.items()
        }


def test_names_are_matched_whatever_their_case_and_the_like_are_only_suggested():
    club = Ledger("ANN", "Jonathan", "Dave K", "Bob")
    saved = "Date,ann,Jon,Dave M,Cy,Cyril\n2026-01-09,1,1,-2,0,\n2026-01-16,-1,,,,1"
    assert [(e.name, e.match, e.suggestion) for e in club.preview(saved).names] == [
        ("ann", "1", None),
        ("Jon", "new", "2"),
        ("Dave M", "new", None),
        ("Cy", "new", None),
        ("Cyril", "new", "name3"),
    ]
    club.add(saved, matches="1:2,2:guest,4:name3")
    assert club.totals == {"ANN": 0, "Jonathan": 100, "Cy": 100}
    # The next file need not be told again.
    assert club.preview("Date,Jon\n2026-02-06,-1").names[0].match == "2"


def test_two_names_of_one_night_that_are_one_person_add_up():
    club = Ledger().add(JANUARY, matches="1:name2,2:name1")
    assert sorted(club.totals.values()) == [-1500, 1500]


@pytest.mark.parametrize("matches", ["9:new", "0:name9", "0:77", "Ann"])
def test_a_match_must_name_a_name_and_a_person(matches):
    with refused("no_such_person" if matches == "0:77" else "invalid_value"):
        Ledger().add(JANUARY, matches)


def test_the_same_file_twice_adds_nothing_and_a_longer_one_only_what_is_new():
    club = Ledger().add(JANUARY)
    before = club.books.club
    assert club.statuses(JANUARY) == ["already", "already"]
    assert club.add(JANUARY, same_day=True).books.club == before
    in_rows = "Date,Name,Net\n2026-01-09,bo,-20\n2026-01-09,Ann,20\n2026-01-23,Ann,0"
    assert club.statuses(in_rows) == ["already", "new"]
    assert len(club.add(in_rows).books.nights) == 3


def test_another_account_of_a_night_waits_to_be_asked_for():
    by_hand = PastNight("n-1", "2026-01-09", (Result(1, 2000), Result(2, -2000)))
    assert Ledger("Ann", "Bo", nights=[by_hand]).statuses(JANUARY) == ["already", "new"]
    club, corrected = Ledger().add(JANUARY), JANUARY.replace("20,-20", "25,-25")
    assert club.statuses(corrected) == ["same_day", "already"]
    assert len(club.add(corrected).books.nights) == 2
    assert len(club.add(corrected, same_day=True).books.nights) == 3


def test_two_like_games_of_one_day_are_both_kept_once():
    saved = "Date,Ann,Bo\n2026-01-09,5,-5\n2026-01-09,5,-5\n"
    assert Ledger().add(saved).add(saved).totals == {"Ann": 1000, "Bo": -1000}


def test_taking_imports_back_in_any_order_leaves_what_was_there():
    club = Ledger("Ann").add(JANUARY).add("Date,Cy,Di\n2026-02-06,5,-5")
    assert club.take_back(0).totals == {"Cy": 500, "Di": -500}
    assert list(club.books.people.values()) == ["Ann", "Cy", "Di"]
    assert list(club.take_back(0).books.people.values()) == ["Ann"]
    assert club.statuses(JANUARY) == ["new", "new"]


def test_a_blank_club_takes_the_file_s_currency_and_another_keeps_its_own():
    euros = "Date;Ann;Bo\n2026-02-06;5 €;-5 €"
    assert Ledger().add(euros).books.club.currency.code == "EUR"
    assert Ledger().add(JANUARY).statuses(euros) == ["other_currency"]


NAMES = ["=1+1", "007", "'Tis", "Total", "Al;=1", "-", "1/2/2026", 'Zoë, "Z"', "Jo", "Jo.", "Jo"]
NAMES += ["#N/A", "W" * 20, "李", "x"]


def a_club_of_many_kinds(seed, currency):
    dice, nights = random.Random(seed), []
    for number in range(30):
        people = dice.sample(range(1, len(NAMES) + 1), dice.randint(2, 9))
        kind = dice.choice(["cash", "tournament", "places", "points"])
        results = [
            Result(
                person,
                net=dice.randint(-200_000, 200_000) if kind in ("cash", "tournament") else None,
                place=max(place, 2) - 1 if kind in ("tournament", "places") else None,
                paid_in=dice.choice([2000, 4000]) if kind == "tournament" else None,
                knock_outs=dice.choice([0, 1, 0.5, 1 / 3]),
                points=dice.choice([0, 1.125, 7.0]) if kind == "points" else None,
            )
            for place, person in enumerate(people, 1)
        ]
        day = f"2026-{dice.randint(1, 9):02}-0{dice.randint(1, 2)}"
        about = (kind in ("tournament", "places"), dice.choice([0, 1000]), dice.choice([0, 12]))
        nights.append(PastNight(f"n-{number}", day, tuple(results), *about, note="=x", at=number))
    seasons = (
        Season(1, "2025", None, Scoring("points", "dr_neau", per_knock_out=0.5, best_nights=3)),
        Season(2, "Spring, 1/2", "2026-04-01", Scoring("points", "table", (10, 7.5, *[1] * 150))),
        Season(3, "Summer", "2026-07-02", Scoring(per_night=1, least_nights=3)),
        Season(4, "Not begun", "2027-01-01"),
    )
    club = Ledger(*NAMES, nights=nights, seasons=seasons, left_out=frozenset(["n-3"]), last_id=40)
    people = tuple(replace(each, guest=each.id == 2) for each in club.books.club.people)
    club.books = Books(replace(club.books.club, people=people, currency=currency), nights, [])
    return club


@pytest.mark.parametrize(("seed", "code"), [(1, "USD"), (2, "JPY"), (3, "EUR")])
def test_importing_an_export_gives_the_same_standings(seed, code):
    club = a_club_of_many_kinds(seed, currency_of(code))
    for saved in (as_csv(results_table(club.books)), as_workbook(club_tables(club.books))):
        assert set(club.statuses(saved)) == {"already"}
        copy = Ledger().add(saved)
        assert copy.tables == club.tables
        assert as_csv(results_table(copy.books)) == as_csv(results_table(club.books))
        assert copy.take_back(0).tables == Ledger().tables


def test_names_stay_text_in_both_exports():
    books = a_club_of_many_kinds(1, currency_of("USD")).books
    book = openpyxl.load_workbook(io.BytesIO(as_workbook(club_tables(books))))
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n", "d"}
    assert {"=1+1", "007", "1/2/2026"} <= {cell.value for cell in book["Results"]["C"]}
    rows = csv.DictReader(io.StringIO(as_csv(results_table(books)).decode("utf-8-sig")))
    assert {"'=1+1", "'007", "'1/2/2026", "Al;'=1"} <= {row["Name"] for row in rows}


def test_a_night_with_too_many_results_is_refused_by_its_date():
    def night_of(count):
        return "Date,Name,Net\n" + "".join(f"2026-01-09,P{n},0\n" for n in range(count))

    assert Ledger().add(night_of(200)).statuses(night_of(200)) == ["already"]
    with pytest.raises(Refusal, match="200 results, and that of 2026-01-09 has 201"):
        Ledger().add(night_of(201))
