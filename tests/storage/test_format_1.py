"""What format 1 stored must open, whole, for good. The sample is never made again."""

from tests.storage.old_stores import Sample
from tests.support.phone import Phone, approve, player_of
from tests.support.server import Member, accepted

SAMPLE = Sample("format-1", rooms=5)
KEYS, member, old = SAMPLE.keys, SAMPLE.member, SAMPLE.on_each_store()


def stacks(view):
    return [seat["stack"] for seat in view["seats"]]


def test_split_eights_are_played_out_and_go_on_the_record(old):
    ann = member(old, "solo")
    before = ann.view
    assert (before["bankroll"], before["players"][0]["tips"]) == (6900, 100)
    assert (before["me"]["service"]["drink"], before["shoe"]["retired"]["number"]) == ("draft", 1)
    assert ann.do("split", id="the-split") == before
    ann.do("double")
    after = ann.do("stand")
    hands = after["round"]["spots"][0]["hands"]
    assert [hand["cards"] for hand in hands] == [["8S", "3S", "KS"], ["8H", "QD"]]
    assert (after["round"]["dealer"]["total"], after["bankroll"]) == (25, 11_900)
    first_card = next(e for e in ann.get("/log")["entries"][-3]["events"] if "card" in e)
    assert first_card["card"] == "TS"

    as_ann = {"Authorization": f"Bearer {KEYS['profile']}"}
    review = accepted(old.http.get("/api/profile/review", headers=as_ann))
    assert (review["rounds"], review["net"], review["overall"]["mistakes"]) == (2, 2000, 1)
    rounds = accepted(old.http.get("/api/profile/rounds", headers=as_ann))["rounds"]
    assert [past["round"]["net"] for past in rounds] == [3000, -1000]


def test_friends_go_on_from_the_offer_of_insurance(old):
    ann, ben = member(old, "friends_host"), member(old, "friends_guest")
    ben.do("decline_insurance")
    ann.do("surrender")
    players = ben.do("stand")["players"]
    assert [(p["name"], p["bankroll"]) for p in players] == [("Ann", 9000), ("Bén 🂡", 11_000)]


def test_a_cash_game_keeps_its_side_pot_its_undo_and_its_season(old):
    ann, ben = member(old, "cash_host"), member(old, "cash_guest")
    assert [pot["amount"] for pot in ann.view["pots"]] == [600, 200]
    assert stacks(ann.do("undo")) == [695, 705, 190]
    ann.do("call")
    ben.do("check")
    for _street in ("flop", "turn", "river"):
        ann.do("check_around")
    assert stacks(ben.do("award", ranking=[[3], [1]])) == [895, 705, 600]
    assert stacks(ann.do("answer_request", seat=2, approve=True)) == [895, 1205, 600]
    assert ann.get("/holdem/chart")["lines"][0]["stacks"] == [1000, 995, 895]
    standings = ann.get("/holdem/season")["standings"]
    assert [(line["name"], line["games"], line["total"]) for line in standings] == [
        ("=Cy", 2, 800),
        ("Ann", 2, -220),
        ("Ben", 2, -580),
    ]


def test_a_tournament_is_recovered_by_its_code_and_played_to_a_winner(old):
    code, _ = KEYS["members"]["tournament"]
    recovery = {"recovery_code": KEYS["recovery_code"]}
    token = accepted(old.http.post(f"/api/rooms/{code}/recover", json=recovery))["token"]
    ann = Member(old, code, token)
    assert ann.view["tournament"]["clock"]["label"] == "Level 1"
    ann.do("raise", to=950)
    ann.do("call")
    ann.do("award", ranking=[[1], [2]])
    assert [line["paid_out"] for line in ann.do("end_night")["ledger"]] == [4200, 1800, 0]


def test_a_browser_of_format_1_becomes_a_person_with_its_tables_and_its_record(old):
    solo, cash = member(old, "solo"), member(old, "cash_host")
    tables = [{"code": each.code, "token": each.token} for each in (solo, cash)]
    browser = Phone(old, profile=KEYS["profile"], tables=tables)
    laptop = Phone(old).become(browser)
    assert (browser.profile, laptop.rounds) == (KEYS["profile"], browser.rounds)
    assert {solo.code, cash.code} <= laptop.tables
    assert laptop.enter(solo).view["me"] == solo.view["me"]
    assert laptop.enter(cash).view["may_manage"]


def test_rounds_of_format_1_follow_their_seat_to_a_new_phone(old):
    ann, phone = member(old, "solo"), Phone(old)
    approve(ann, phone.join(ann, "Ann"), player_of(ann))
    assert phone.rounds == phone.enter(ann).view["me"]["tally"]["rounds"] > 0
