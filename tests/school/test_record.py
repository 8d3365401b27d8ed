"""The school over HTTP: what goes on a person's record, and stays there."""

import pytest

from tests.blackjack.table import cards
from tests.support.phone import Phone, approve, player_of
from tests.support.school import Pupil
from tests.support.server import accepted, refusal

pytestmark = pytest.mark.slow


def table_of(pupil, shoe="", **settings):
    stacked = list(cards(shoe)) or None
    player = pupil.server.open("blackjack", None, pupil.profile, stacked_cards=stacked, **settings)
    player.do("sit", seat=4)
    return player


def count_down(pupil, millis, off=0):
    deck = accepted(pupil.server.http.post("/api/school/deck", json={"seed": millis}))
    count = sum((card[0] in "23456") - (card[0] in "TJQKA") for card in deck)
    return pupil.ask("/countdowns", seed=millis, answer=str(count + off), millis=millis)


def test_a_pass_opens_the_next_lesson_and_a_later_failure_does_not_undo_it(server):
    pupil = Pupil(server)
    assert pupil.take_test("rules", wrong=2)["passed"] is False
    assert [pupil.ask("/school")[key] for key in ("next", "misses_due")] == ["rules", 2]
    assert pupil.take_test("rules", wrong=1)["passed"] is True
    pupil.take_test("rules", wrong=5)
    assert (pupil.passed, pupil.ask("/school")["next"]) == (["rules"], "hard")
    short = pupil.attempt("/school/test", lesson="hard", seed=1, answers=["hit"])
    assert refusal(short, 422, naming="15") == "wrong_number_of_answers"


def test_misses_from_a_table_and_a_lesson_come_back_until_they_are_right(server):
    pupil = Pupil(server)
    player = table_of(pupil, "5 6 6 T 4")
    player.do("deal"), player.do("stand")
    draw = {"lesson": "decks", "seed": 3}
    assert refusal(pupil.attempt("/school/answer", draw=draw, answer="lots")) == "not_a_number"
    decks = pupil.ask("/school/answer", draw=draw, answer="9")

    def answer(said):
        asked = pupil.ask("/misses?early=true")["asked"]
        marked = pupil.ask("/misses", topic=asked["topic"], answer=said)
        return asked["question"]["prompt"], marked["mark"]["right"], pupil.ask("/misses")["due"]

    assert answer("hit") == ("Hard 11 against a 6", False, 2)
    assert answer(decks["answer"]) == ("How many decks are left to deal?", True, 1)
    assert answer("double") == ("Hard 11 against a 6", True, 0)
    waiting = pupil.ask("/misses")
    assert (waiting["asked"], waiting["later"]) == (None, 2)


def test_linking_two_devices_keeps_the_best_of_both_records(server):
    old, new = Phone(server), Phone(server)
    first, second = Pupil(server, old.profile).counts(), Pupil(server, new.profile)
    first.take_test("rules"), count_down(first, 30_000), count_down(first, 20_000, off=1)
    second.take_test("rules", wrong=3), second.take_test("decks"), count_down(second, 45_000)
    for pupil in (first, second):
        pupil.ask("/school/answer", draw={"lesson": "bets", "seed": 1}, answer="$10")

    linked = Pupil(server, new.become(old).profile)
    progress = linked.ask("/school")
    assert (linked.passed, progress["best_countdown"]) == (["rules", "decks"], 30_000)
    assert progress["lessons"][8]["answered"] == 2
    assert progress["misses_due"] >= 3
    assert len(linked.ask("/strategy")["strategy"]["indices"]) == 18

    server.http.delete("/api/profile", headers={"Authorization": f"Bearer {linked.profile}"})
    assert (linked.passed, linked.ask("/strategy")["strategy"]) == ([], None)


def test_a_round_keeps_the_strategy_of_its_day_even_when_its_seat_is_claimed(server):
    host, lost, found = (
        server.open("blackjack", stacked_cards=cards("5 2 4 T 9")),
        *map(Pupil, [server] * 2),
    )
    doubling = {
        "hand": "hard 9",
        "upcard": "2",
        "index": 0,
        "at_or_above": "double",
        "below": "hit",
    }
    lost.ask("/strategy", strategy={"indices": [doubling]})
    guest = host.invite("Ben", profile=lost.profile)
    guest.do("sit", seat=4), guest.do("deal"), guest.do("hit"), guest.do("stand")
    lost.ask("/strategy", strategy=None)
    approve(host, host.invite("Ben's new phone", profile=found.profile), player_of(guest))
    for pupil in (lost, found):
        assert pupil.ask("/review")["index_plays"]["mistakes"] == 1
        assert pupil.ask("/misses")["asked"]["question"]["facts"] == [["True count", "0"]]

    twice = lost.attempt("/strategy", strategy={"indices": [doubling] * 2})
    assert refusal(twice, 422) == "repeated_index_row"


def test_a_test_shoe_reports_plays_bets_and_counts_and_their_cost_an_hour(server):
    pupil = Pupil(server).counts()
    # Standing on 11 leaves the count at +7, where the ramp bets $80 and a 16 stands against a ten.
    shoe = "5 2 6 3 4 2 6  T T 6 9  T T 9 7  A 9 K 9"
    player = table_of(pupil, shoe, rules={"decks": 1, "penetration": 0.35})

    def test(path="", **body):
        return player.request("POST", f"/test-shoe{path}", json=body)

    assert player.request("GET", "/test-shoe").status_code == 204
    assert accepted(test())["count_due_at"] == 3
    assert refusal(test("/count", answer="0")) == "no_count_due"
    player.do("deal"), player.do("stand")
    assert accepted(test("/count", answer="+7"))["count_due_at"] == 11
    assert refusal(test("/count", answer="7")) == "no_count_due"
    player.do("deal"), player.do("stand")
    accepted(test("/count", answer="5"))
    player.do("bet", seat=4, amount=8000)
    player.do("deal"), player.do("stand")
    assert player.do("deal")["shoe"]["number"] == 2
    player.do("deal")

    report = accepted(test("/end"))
    summary = report["summary"]
    scores = [(summary[k]["right"], summary[k]["asked"]) for k in ("plays", "bets", "counts")]
    assert (summary["whole"], summary["rounds"], scores) == (True, 4, [(2, 3), (3, 4), (1, 2)])
    assert [(each["said"], each["count"]) for each in report["checks"]] == [(7, 7), (5, 6)]
    [play], [bet] = report["play_errors"], report["bet_errors"]
    assert (play["situation"], bet["round"]) == ("Hard 11 against a 2", 2)
    assert summary["cost_an_hour"] == round((play["cost"] + bet["cost"]) / 4 * 209) > 40_000
    assert pupil.ask(f"/test-shoes/{player.code}") == report == accepted(test("/end"))
    assert refusal(test()) == "table_not_new"
    not_counting = table_of(Pupil(server)).request("POST", "/test-shoe")
    assert accepted(not_counting)["count_due_at"] is None
    assert refusal(Pupil(server).attempt(f"/test-shoes/{player.code}"), 404) == "no_test_shoe"


def test_rounds_sat_out_count_towards_the_hour_though_play_went_on_past_the_shoe(server):
    rules = {"decks": 2, "penetration": 0.5}
    player = table_of(Pupil(server), "5 5 2 6 6 T", rules=rules, computer_players=1)
    accepted(player.request("POST", "/test-shoe"))
    player.do("deal"), player.do("stand"), player.do("sit_out")
    while (last := player.do("watch_round")["round"])["shoe"] == 1:
        pass
    summary = accepted(player.request("POST", "/test-shoe/end"))["summary"]
    an_hour = summary["plays"]["cost"] * 139 / (last["number"] - 1)
    assert summary["rounds"] == 1
    assert 0 < an_hour / 2 < summary["cost_an_hour"] < an_hour * 2
