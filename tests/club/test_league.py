"""Points, seasons and standings."""

import pytest

from feltside.club.changes.money import usual_prizes
from feltside.club.debts import debts, fund
from feltside.club.views.nights import night_view
from feltside.club.views.person import person_page
from feltside.refusal import Refusal
from tests.club.club_books import League

NINE = "A B C D E F G H I"


def refused(league, type_, **fields):
    with pytest.raises(Refusal) as caught:
        league.do(type_, **fields)
    return caught.value.code


@pytest.mark.parametrize(
    ("scoring", "first", "third", "last"),
    [
        ({"scheme": "place"}, 9, 7, 1),
        ({"scheme": "dr_neau"}, 6.708, 2.372, 1.342),
        ({"scheme": "table", "table": [25, 18, 15]}, 25, 15, 0),
    ],
)
def test_nine_enter_for_20_and_the_third_rebuys_once(scoring, first, third, last):
    points = League(**scoring).tournament(NINE, extras={"C": {"paid_in": 4000}}).table()
    assert (points["A"], points["C"], points["I"]) == (first, third, last)


def test_those_who_tie_share_the_points_of_their_places_and_a_rank():
    league = League(scheme="table", table=[10, 6, 3]).tournament("Ann Ben=Cy=Di Ed")
    assert league.table() == {"Ann": 10, "Ben": 3, "Cy": 3, "Di": 3, "Ed": 0}
    assert list(league.table("rank").values()) == [1, 2, 2, 2, 5]


def test_in_a_cash_league_the_place_is_the_rank_of_the_result():
    league = League().cash(Ann=-20, Ben=50, Cy=-20, Di=-10)
    assert league.table() == {"Ben": 4, "Di": 3, "Ann": 1.5, "Cy": 1.5}
    assert league.cash(Ann=0, Ben=0).table("wins") == {"Ben": 1, "Ann": 0, "Di": 0, "Cy": 0}


def test_knock_outs_and_attendance_add_to_any_scheme_but_not_to_points_that_were_given():
    extras = {"Ann": {"knock_outs": 1.5}, "Ben": {"knock_outs": 0.5}, "Cy": {"points": 7}}
    league = League(per_knock_out=2, per_night=10).tournament("Ann Ben Cy", extras=extras)
    assert league.table() == {"Ann": 16, "Ben": 13, "Cy": 7}


def test_only_the_best_nights_count_and_too_few_give_no_rank():
    league = League(best_nights=2, least_nights=2)
    league.tournament("Ben Cy Ann").tournament("Ann Ben Cy").tournament(
        "Di Ed Flo Gus Hal Cy Ann Ben"
    )
    assert [(name, league.table("rank")[name], e) for name, e in league.table().items()][:4] == [
        ("Ann", 1, 5), ("Ben", 1, 5), ("Cy", 1, 5), ("Di", None, 8),
    ]  # fmt: skip
    page = person_page(league.books, league.id("Ann"), 1)
    assert [(e.points, e.dropped, e.running_points) for e in page.nights] == [
        (1, True, 1), (3, False, 4), (2, False, 5),
    ]  # fmt: skip
    assert [each.place for each in page.best] == [1, 3, 7]
    assert league.table(season=0)["Ann"] == 6


def test_a_guest_and_those_not_listed_count_as_entries():
    league = League().tournament("Gus Ann Ben")
    league.do("change_person", person=league.id("Gus"), guest=True)
    assert league.table() == {"Ann": 2, "Ben": 1}
    assert league.tournament("Ben", entries=12).table() == {"Ben": 13, "Ann": 2}


def test_a_night_falls_in_a_season_by_its_day_and_takes_that_seasons_scheme():
    league = League().tournament("Ann Ben", "2026-05-31").tournament("Ben Ann", "2026-06-01")
    scoring = {"rank_by": "points", "scheme": "table", "table": [100]}
    league.do("save_season", name="Summer", starts="2026-06-01", scoring=scoring)
    summer = league.books.club.seasons[1].id
    assert league.table() == {"Ann": 2, "Ben": 1}
    assert league.table(season=summer) == {"Ben": 100, "Ann": 0}
    assert league.table(season=0) == {"Ben": 101, "Ann": 2}
    assert refused(league, "save_season", name="Again", starts="2026-06-01") == "season_clash"
    assert league.do("remove_season", season=1).table(season=summer) == {"Ann": 100, "Ben": 100}
    assert refused(league, "remove_season", season=summer) == "only_season"


def test_the_standings_follow_a_night_that_is_corrected_left_out_or_removed():
    league = League().cash(Ann=10, Ben=-10).cash("2026-03-13", Ann=5, Ben=-5)
    first, second = league.books.nights
    results = [{"name": " ANN", "net": -700}, {"name": "Ben", "net": 700}]
    league.do("save_night", night=first, date="2026-03-06", results=results)
    assert league.table("net") == {"Ann": -200, "Ben": 200}
    assert league.do("count_night", night=first, counted=False).table("net")["Ann"] == 500
    assert league.do("count_night", night=first, counted=True).table("net")["Ann"] == -200
    assert league.do("remove_night", night=second).table("net")["Ann"] == -700


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"date": "2026-02-30"}, "bad_date"),
        ({"date": "20260306"}, "bad_date"),
        ({"results": [{"name": "Ann", "net": 5}, {"name": "Ben", "net": -4}]}, "does_not_add_up"),
        ({"results": [{"name": "Ann", "net": 5}, {"name": "ann", "net": -5}]}, "person_twice"),
        ({"results": [{"name": "Ann"}]}, "no_results"),
        ({"results": [{"name": "Ann", "place": 0}]}, "amount_too_small"),
        ({"results": [{"name": "Ann", "place": 10**9}]}, "amount_too_large"),
        ({"results": [{"person": 7, "place": 1}]}, "no_such_person"),
        ({"night": "n-9"}, "no_such_night"),
    ],
)
def test_a_night_that_cannot_be_right_is_refused(change, code):
    night = {"date": "2026-03-06", "results": [{"name": "Ann", "place": 1}]}
    assert refused(League(), "save_night", **night | change) == code


def test_money_that_does_not_add_up_can_be_kept_anyway():
    results = [{"name": "Ann", "net": 500}, {"name": "Ben", "net": -400}]
    books = League().do("save_night", date="2026-03-06", results=results, anyway=True).books
    assert night_view(books, next(iter(books.nights))).off_by == 100


def test_a_merge_joins_nights_and_debts_and_can_be_taken_back():
    league = League().cash(Ann=10, Robert=-10).cash(Ann=9, Bob=-4, Robert=-5)
    ann, bob, robert = map(league.id, ("Ann", "Bob", "Robert"))
    league.do("add_debt", payer=bob, payee=ann, amount=400)
    league.do("add_debt", payer=ann, payee=robert, amount=100)
    league.do("add_debt", payer=bob, payee=robert, amount=50)
    before = league.table("net"), debts(league.books)
    league.do("merge_people", person=bob, into=robert)
    assert league.table("net") == {"Ann": 1900, "Robert": -1900}
    assert league.table("nights") == {"Ann": 2, "Robert": 2}
    assert [(e.payer, e.payee, e.amount) for e in debts(league.books)] == [(robert, ann, 300)]
    league.do("unmerge_person", person=bob)
    assert (league.table("net"), debts(league.books)) == before


def test_only_someone_with_no_record_can_be_removed():
    league = League().cash(Ann=1, Ben=-1).do("add_person", name="Cy")
    assert refused(league, "add_person", name=" cy ") == "name_taken"
    assert refused(league, "remove_person", person=league.id("Ann")) == "person_in_use"
    league.do("remove_person", person=league.id("Cy"))
    assert list(league.books.people.values()) == ["Ann", "Ben"]


def test_the_fund_is_paid_out_to_the_cent_and_never_twice():
    league = League().tournament("Ann Ben=Cy Di", cut=2001)
    league.do("change_fund", amount=-1000, note="New cards")
    prizes = [{"person": e.person, "amount": e.amount} for e in usual_prizes(league.books, 1)]
    assert [each["amount"] for each in prizes] == [501, 250, 250]
    league.do("pay_out_fund", season=1, prizes=prizes)
    assert (fund(league.books).balance, fund(league.books).in_hand) == (0, 1001)
    assert refused(league, "pay_out_fund", season=1, prizes=prizes) == "fund_too_small"
    assert refused(league, "pay_all_debts", total=1000) == "not_owed"
    assert fund(league.do("pay_all_debts", total=1001).books).in_hand == 0
    league.do("take_back_club_money", entry=league.books.club.last_id)
    assert [each.amount for each in debts(league.books)] == [501, 250, 250]
