from datetime import date

import pytest

from feltside.sheets.results.reader import read_results
from feltside.sheets.results.types import Answers
from tests.poker.kitchen import refused
from tests.sheets.workbooks import workbook

ROWS = (
    "Date,Name,Net\n2026-01-09,Ann,1022.50\n2026-01-09,Zoë,-1022.50\n"
    "2026-01-16,Ann,-20\n2026-01-16,Cy Li,20\n"
)
GRID = "Player,1/9/2026,1/16/2026\nAnn,1022.50,-20\nZoë,-1022.50,\nCy Li,,20\n"
TWO_NIGHTS = "2026-01-09 Ann 102250 Zoë -102250; 2026-01-16 Ann -2000 Cy Li 2000"
LEDGER = (
    "player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net\n"
    '"Annie",k1,2026-03-08T00:16:09.000Z,,2000,,750,-1250\n'
    '"Bo",k2,2026-03-07T23:03:40.000Z,,2000,,5250,3250\n'
    '"Ann",k1,2026-03-07T23:02:11.000Z,2026-03-08T00:15:00.000Z,2000,0,0,-2000\n'
)


def read(saved, **answers):
    return read_results(saved if isinstance(saved, bytes) else saved.encode(), Answers(**answers))


def said(saved, field="net", **answers):
    return "; ".join(
        " ".join([night.date, *(f"{each.name} {getattr(each, field)}" for each in night.results)])
        for night in read(saved, **answers).nights
    )


@pytest.mark.parametrize(
    "saved",
    [
        ROWS,
        ROWS.encode("utf-16"),
        ROWS.encode("cp1252"),
        ROWS.replace("Zoë", "Zoe\u0308").replace("16,Ann", "16, ann "),
        ROWS.replace(",", ";").replace("1022.50", "1.022,50 €"),
        ROWS.replace(",", "\t").replace("-1022.50", "($1,022.50)").replace("-20", "20-"),
        ROWS.replace(",", " "),
        ROWS.replace(",", "   ").replace("-1022", "−1022"),
        ROWS.replace("2026-01-09", "Fri 9th Jan 2026").replace("2026-01-16", '"January 16, 2026"'),
        ROWS.replace("2026-01-09", "9. Januar 26").replace("2026-01-16", "16.01.2026 20:00"),
        ROWS.replace("2026-01-09", "46031").replace("2026-01-16", "20260116"),
        ROWS.replace("2026-01-09,Z", ",Z").replace("2026-01-16,C", ",C"),
        ROWS.replace("Date,Name,Net", "When,Our regulars,+/-"),
        ROWS.replace("Date,Name,Net", "Datum,Spieler,Gewinn"),
        ROWS.replace("2026-01-16,Ann,-20", "2026-01-09,Total,0\n2026-01-16,Ann,-5\n,Ann,-15"),
        f"Friday game, 2026\n# Exported: 2026-02-01\n\n{ROWS}Total,,0\n,,0\nSee you next week",
        "Name,Profit\n9 Jan 2026\nAnn,1022.5\nZoë,-1022.5\n16 Jan 2026\nAnn,-20\nCy Li,20",
        "Date,First name,Last name,In,Out\n1/16/26,Ann,,20,\n1/16/26,Cy,Li,20,40\n"
        "1/9/26,Ann,,40,1062.5\n1/9/26,Zoë,,-1040,17.5",
        "Date,Player,Buy-in,Rebuys,Cash-out\n2026-01-09,Ann,520,0,1542.50\n"
        "2026-01-09,Zoë,520,1,17.50\n2026-01-16,Ann,10,1,0\n2026-01-16,Cy Li,10,0,30",
        "Date,Player,Buy-in,Rebuys,Cash-out\n2026-01-09,Ann,40,,1062.50\n"
        "2026-01-09,Zoë,1030,10,17.50\n2026-01-16,Ann,10,10,0\n2026-01-16,Cy Li,10,,30",
        ROWS + "\nStandings\nDate,Total,Name\n2026-01-16,1002.50,Ann",
        "Date,Name,Buy-in 1,Buy-in 2,Out,Paid\n2026-01-09,Ann,20+20,,1062.5,yes\n"
        ",Zoë,40,1000,17.5,no\n2026-01-16,Ann,20,,0,\n,Cy Li,20,,40,yes",
        GRID,
        GRID + "\nRunning totals\n" + GRID.replace("-20", "1002.50"),
        "Player,1/9/26\nAnn,1022.5\nZoë,-1022.5\n\nLater\nPlayer,1/16/26\nAnn,-20\nCy Li,20",
        "Date,Ann,Zoë\n9/1/26,1022.5,-1022.5\nDate,Ann,Cy Li\n16/1/26,-20,20",
        GRID.replace(",\n", ",-\n").replace(",,", ",DNP,"),
        "Season 2026\n" + GRID.replace("1/9/2026", "9-Jan").replace("1/16/2026", "16-Jan"),
        "Rank,Player,Total,Week 1 (1/9/26),Week 2 (1/16/26)\n1,Ann,1002.5,1022.50,-20\n"
        "3,Zoë,-1022.5,-1022.50,\n2,Cy Li,20,,20\n,Total,0,0,0\n,Players,,2,2",
        "Date,Host,Ann,Zoë,Cy Li,Check\n1/16/2026,Ann,-20,,20,0\n1/9/2026,Bo,1022.5,-1022.5,,0\n"
        "Total,,1002.5,-1022.5,20,0",
        "Ann,Zoë,Cy Li,Date\n1022.5,-1022.5,,2026-01-09\n-20,,20,2026-01-16",
        ",1/9/2026,,1/16/2026,\n,In,Out,In,Out\nAnn,40,1062.5,20,0\nZoë,1040,17.5\nCy Li,,,20,40",
        workbook(
            Notes=[["Bring chairs"]],
            First=[["Date", "Ann", "Zoë"], [date(2026, 1, 9), 1022.5, -1022.4999999999]],
            Second=[["Friday 16 Jan 2026"], ["Name", "Net"], ["Ann", -20], ["Cy Li", "20"]],
            Points=[["Date", "Ann", "Zoë"], [date(2026, 1, 9), 2, 1]],
            Standings=[["Name", "Net"], ["Ann", 1002.5]],
        ),
    ],
    ids=lambda saved: repr(saved)[:40] if isinstance(saved, str) else "bytes",
)
def test_results_as_people_keep_them_read_like_clean_ones(saved):
    assert said(saved) == TWO_NIGHTS


def test_a_night_that_does_not_balance_says_by_how_much():
    assert [night.off_by for night in read(ROWS.replace("-20", "-15")).nights] == [0, 500]


def test_a_pokernow_ledger_is_one_night_and_a_person_is_their_id():
    assert said(LEDGER, amounts="cents") == "2026-03-07 Annie -3250 Bo 3250"
    assert said(LEDGER, amounts="whole") == "2026-03-07 Annie -325000 Bo 325000"
    assert said(LEDGER, amounts="cents", utc_offset=60).startswith("2026-03-08")
    assert said(LEDGER.replace("3250", "3250.0"), amounts="cents").endswith("Bo 3250")
    assert said(LEDGER.replace("3250", "3250.00")) == "2026-03-07 Annie -325000 Bo 325000"


def test_tournaments_give_places_with_or_without_money():
    places = "Date,Player,Finish,KOs\n2026-01-09,Ann,2nd,0\n2026-01-09,Bo,1st,1\n"
    assert said(places, "place") == "2026-01-09 Ann 2 Bo 1"
    assert said(places) == "2026-01-09 Ann None Bo None"
    assert said("Date,Name,Result\n2026-01-09,Sum Li,2\n,Total Fish,1", "place") == (
        "2026-01-09 Sum Li 2 Total Fish 1"
    )
    prizes = "Date,Player,Place,Buy-in,Prize\n2026-01-09,Ann,2,20,\n2026-01-09,Bo,1,20,40\n"
    assert said(prizes) == "2026-01-09 Ann -2000 Bo 2000"


def test_two_games_of_one_day_stay_apart():
    saved = "Date,Game,Name,Place\n2026-01-09,1,Ann,1\n,,Bo,2\n2026-01-09,2,Ann,2\n,,Bo,1\n"
    assert said(saved, "place") == "2026-01-09 Ann 1 Bo 2; 2026-01-09 Ann 2 Bo 1"


def test_yen_have_no_cents():
    assert said('Date,Name,Net\n2026-01-09,Ann,"¥1,500"') == "2026-01-09 Ann 1500"
    assert said("Date,Name,Net\n2026-01-09,Ann,1500", currency="JPY") == "2026-01-09 Ann 1500"


def test_a_workbook_s_currency_format_says_that_a_grid_is_money():
    saved = workbook(["", date(2026, 1, 9)], ["Ann", (1.125, "[$€-407] 0.00")])
    assert (said(saved), read(saved).nights[0].currency) == ("2026-01-09 Ann 113", "EUR")


POSITIVE = "Player,2026-01-09\nAnn,2\nBo,1\n"


@pytest.mark.parametrize(
    ("saved", "answer", "field", "nights"),
    [
        ("Date,Name,Net\n03/04/2026,Ann,1", {"dates": "dmy"}, "net", "2026-04-03 Ann 100"),
        ("Date,Name,Net\n03/04/2026,Ann,1", {"dates": "mdy"}, "net", "2026-03-04 Ann 100"),
        (LEDGER, {"amounts": "cents"}, "paid_in", "2026-03-07 Annie 4000 Bo 2000"),
        (POSITIVE, {"cells": "money"}, "net", "2026-01-09 Ann 200 Bo 100"),
        (POSITIVE, {"cells": "points"}, "points", "2026-01-09 Ann 2.0 Bo 1.0"),
        (POSITIVE, {"cells": "places"}, "place", "2026-01-09 Ann 2 Bo 1"),
        ("Date,Name,Net\n2026-01-09,Al,6.667", {"decimal": "point"}, "net", "2026-01-09 Al 667"),
        ("Name,Net\nAnn,5", {"date": "2026-01-09"}, "net", "2026-01-09 Ann 500"),
        (",Dec 19,Jan 9\nAl,-1,2", {"year": 2025}, "net", "2025-12-19 Al -100; 2026-01-09 Al 200"),
        (
            "Date,Name,In,Rebuys,Out\n2026-01-09,Al,10,2,5",
            {"rebuys": "count"},
            "net",
            "2026-01-09 Al -2500",
        ),
    ],
)
def test_what_could_mean_two_things_is_asked(saved, answer, field, nights):
    with refused(f"which_{next(iter(answer))}", "?"):
        read(saved)
    assert said(saved, field, **answer) == nights


@pytest.mark.parametrize(
    ("saved", "code", "naming"),
    [
        (ROWS.replace("-20", "#REF!"), "not_an_amount", "Row 4"),
        (ROWS.replace("-20", "about 20"), "not_an_amount", "Row 4"),
        (ROWS.replace("-20", "1e99"), "amount_too_large", "Row 4"),
        (ROWS.replace("-1022", "-1,022"), "too_many_cells", "Row 3"),
        (ROWS.replace("01-16", "02-30"), "not_a_date", "Row 4"),
        (ROWS.replace("2026-01-16", "soon"), "not_a_date", "Row 4"),
        (ROWS.replace("Zoë", ""), "name_blank", "Row 3"),
        (ROWS.replace("Zoë", "Z" * 40), "name_too_long", "Row 3"),
        (ROWS.replace(",20\n", ",€20\n").replace("-20", "-£20"), "mixed_currencies", "Row 4"),
        (GRID.replace("1/9/", "13/1/"), "mixed_dates", "13/1/2026"),
        (GRID.replace("-20", "lost"), "not_an_amount", "Row 2"),
        (GRID.replace("Zoë", ""), "name_blank", "Row 3"),
        (ROWS.replace("Net", "Buy-in"), "no_headings", "cash-outs"),
        ("Date,Net\n2026-01-09,5", "no_headings", ""),
        ("Date,Name,Net\n", "no_results", ""),
        ("", "no_results", ""),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_row_and_the_cause(saved, code, naming):
    with refused(code, naming):
        read(saved)


def test_what_was_left_out_is_said():
    assert read("Date,Ann,Bo\n2026-01-09,-5,lots").notes == [
        "“Bo” was left out: it has only words, and no results."
    ]
    saved = "Date,Name,Net,Beer\n2026-01-09,Ann,5,2\n2026-01-09,Bo,,1\n"
    assert read(saved).notes == [
        "The column “Beer” was left out.",
        "Row 3 was left out: it has no result.",
    ]
