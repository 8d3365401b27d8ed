"""What format 2 stored must open, whole, for good. The sample is never made again.

It holds a club in its third week, a mixed game, a career, and a pupil's record.
"""

import sqlite3
from contextlib import closing

from feltside.storage.schema import COLUMNS
from tests.storage.old_stores import SAMPLES, Sample, differences
from tests.support.clubs import ClubPhone
from tests.support.phone import Phone
from tests.support.school import Pupil
from tests.support.server import accepted

SAMPLE = Sample("format-2", rooms=7)
KEYS, member, old = SAMPLE.keys, SAMPLE.member, SAMPLE.on_each_store()
WORDED_ON_THE_WAY_OUT = ("why", "label", "headline", "presets", "text", "title", "summary")
MOVED_BY_TIME = ("misses_due", "today")


def phone(server, whose):
    return Phone(server, cookie=KEYS["cookies"][whose])


def test_the_sample_has_rows_in_every_table():
    uri = f"{(SAMPLES / 'format-2.sqlite3').as_uri()}?immutable=1"
    with closing(sqlite3.connect(uri, uri=True)) as sample:
        empty = [t for t in COLUMNS[2] if not sample.execute(f"SELECT 1 FROM {t}").fetchone()]
    assert empty == []


def test_every_room_the_club_and_the_record_answer_as_they_did(old):
    ignored = WORDED_ON_THE_WAY_OUT + MOVED_BY_TIME
    for asked in SAMPLE.answers():
        headers = {"Authorization": f"Bearer {asked['token']}"}
        now = accepted(old.http.get(asked["path"], headers=headers))
        assert list(differences(asked["answer"], now, ignored, asked["path"])) == []


def test_linked_devices_are_still_one_person_with_their_tables_and_lessons(old):
    ann, laptop = phone(old, "ann"), phone(old, "anns_laptop")
    assert (len(ann.devices), laptop.tables) == (2, ann.tables)
    assert laptop.enter(member(old, "mix")).view["may_manage"]
    assert Pupil(old, laptop.profile).passed == ["rules"]
    misses = Pupil(old, ann.profile).ask("/misses")
    assert misses["due"] >= 3


def test_the_third_week_is_played_to_a_winner_and_adds_to_the_first_two(old):
    ann, club = member(old, "floor"), ClubPhone(phone(old, "ann"), KEYS["club"])
    ids, before = club.ids, {"Ann": 3770, "Dé 🂡": -100, "Ben": -1270, "=Cy": -3000}
    ann.do("answer_entry", player=ids["Ben"], approve=True)
    for name in ("Eve", "=Cy", "Dé 🂡", "Ann"):
        ann.do("knock_out", player=ids[name], by=[ids["Ben"]])
    ann.do("end_night")
    # Six entries of $18 are shared 70 to 30. Ben paid for two, and has five bounties of $5.
    gained = {name: net - before[name] for name, net in club.table().items()}
    assert gained == {"Ben": 7560 + 2500 - 5000, "Ann": 3240 - 2500, "=Cy": -2500, "Dé 🂡": -2500}
    assert club.get("/money")["fund"]["balance"] == 500 + 6 * 200


def test_the_club_knows_its_members_its_merge_its_payments_and_its_recovery_code(old):
    assert ClubPhone(phone(old, "ben"), KEYS["club"]).view["role"] == "member"
    club = ClubPhone(phone(old, "ann"), KEYS["club"])
    debts, ids = club.debts, club.ids
    club.do("pay_debt", payer=ids["Ben"], payee=ids["Ann"], amount=100, id="the-payment")
    assert club.debts == debts
    benny = next(each for each in club.view["records"]["people"] if each["name"] == "Ben")["merged"]
    club.do("unmerge_person", person=benny[0]["person"])
    assert club.table()["Benny"] == -2000
    found = ClubPhone(Phone(old), KEYS["club"])
    assert found.post("/recover", recovery_code=KEYS["club_recovery_code"])["role"] == "organiser"


def test_a_bomb_pot_on_two_boards_is_undone_by_a_second_host_and_paid_high_and_low(old):
    ann, ben = member(old, "mix"), member(old, "mix_guest")
    assert [seat["stack"] for seat in ben.do("undo")["seats"]] == [984, 978, 0]
    ann.do("call")
    ben.do("call")
    for _street in ("turn", "river"):
        ann.do("check_around")
    boards = [{"ranking": [[3], [1], [2]], "low": [[1]]}, {"ranking": [[2], [1], [3]], "low": []}]
    view = ann.do("award", boards=boards)
    assert [seat["stack"] for seat in view["seats"]] == [946 + 43, 940 + 87, 44]


def test_the_career_finishes_its_hand(old):
    ann = member(old, "career")
    before, stake = ann.view["career"], ann.view["round"]["spots"][0]["bet"]
    view = ann.do("stand")
    net = view["round"]["spots"][0]["hands"][0]["net"]
    own = Pupil(old, phone(old, "ann").profile).ask("/career")["own"]
    assert (own["code"], own["career"]["casino"]) == (ann.code, "palms")
    assert own["career"]["bankroll"] == before["bankroll"] + stake + net
    assert own["career"]["rounds"] == before["rounds"] + 1


def test_the_test_shoe_keeps_its_count_and_its_mistake(old):
    ann = member(old, "test_shoe")
    ann.do("stand")
    report = accepted(ann.request("POST", "/test-shoe/end"))
    assert [(each["said"], each["count"]) for each in report["checks"]] == [(7, 7)]
    assert [each["situation"] for each in report["play_errors"]] == ["Hard 11 against a 2"]


def test_an_early_surrender_is_still_on_offer_beside_a_computer_player(old):
    view = member(old, "rare_rules").do("surrender")
    assert (view["bankroll"], view["round"]["dealer"]["blackjack"]) == (9500, True)


def test_the_daily_shoe_keeps_its_score(old):
    assert Pupil(old, phone(old, "ann").profile).ask("/daily")["earlier"] == [KEYS["daily"]]
