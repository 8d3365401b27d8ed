"""The fixed core of the API, whatever the game."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.games import kings_against_17, three_at_holdem, two_at_blackjack
from tests.support.server import refusal


def test_a_command_sent_twice_acts_once_even_when_stale(server):
    host = server.open("blackjack", stacked_cards=["2S", "TS", "3S", "7S", "2H", "TH"])
    host.do("sit", seat=4)
    dealt = host.do("deal", id="one")
    assert host.do("deal", id="one") == dealt
    hit = host.do("hit", id="two", seen=dealt["version"])
    assert host.do("hit", id="two", seen=dealt["version"]) == hit
    assert host.do("hit", id="two") == hit


def test_the_same_command_sent_many_times_at_once_acts_once(server):
    host = three_at_holdem(server)
    before = host.view["version"]
    with ThreadPoolExecutor(8) as pool:
        views = list(pool.map(lambda _: host.do("call", id="same"), range(8)))
    assert {view["version"] for view in views} == {before + 1}


def test_two_members_may_use_the_same_id(server):
    host, guest = two_at_blackjack(server)
    host.do("stand", id="same")
    assert guest.do("stand", id="same")["bankroll"] == 11_000


def test_a_refused_id_can_be_used_again(server):
    host = kings_against_17(server)
    assert refusal(host.attempt("insure", id="mine")) == "no_insurance_offered"
    assert host.do("stand", id="mine")["turn"] is None


def test_a_new_decision_makes_seen_stale_and_someone_joining_does_not(server):
    host = three_at_holdem(server)
    seen = host.view["version"]
    host.invite("Dee")
    host.do("call", seen=seen)
    assert refusal(host.attempt("call", seen=seen), 409) == "stale"


@pytest.mark.parametrize(
    ("command", "code", "naming"),
    [
        ({"type": "dance"}, "invalid_value", "'dance'"),
        ({"type": "time_up"}, "invalid_value", "'time_up'"),
        ({"type": "hit", "hard": True}, "unknown_field", "'hard'"),
        ({"type": "bet", "seat": 4}, "missing_field", "`amount`"),
        ({"type": "sit", "seat": 1.5}, "wrong_type", "`seat` must be a whole number"),
        ({"type": "sit", "seat": True}, "wrong_type", "`seat`"),
        ({"type": "sit", "seat": "ten"}, "wrong_type", "`seat`"),
        ({"type": "sit", "seat": None}, "wrong_type", "`seat`"),
        ({"type": "hit", "id": "x" * 65}, "out_of_range", "`id` must have a length of at most 64"),
        ({"type": "hit", "seen": -1}, "out_of_range", "`seen` must be at least 0"),
    ],
)
def test_a_malformed_command_is_refused_by_name_and_changes_nothing(server, command, code, naming):
    host = kings_against_17(server)
    before = host.view
    answer = host.request("POST", "/commands", json={"id": "a", **command})
    assert refusal(answer, 422, naming) == code
    assert host.view == before


@pytest.mark.parametrize(
    ("body", "code", "naming"),
    [
        ({"settings": {"rules": {"decks": 0}}}, "out_of_range", "`settings.rules.decks`"),
        ({"settings": {"rules": {"deks": 2}}}, "unknown_field", "'settings.rules.deks'"),
        ({"settings": {"stacked_cards": ["1X"]}}, "not_a_card", "'1X'"),
        ({"game": "roulette"}, "invalid_value", "'roulette'"),
        ({"name": " \u200b "}, "name_blank", "blank"),
        ({"name": "x" * 33}, "name_too_long", "32"),
        ({"name": "Al" + " " * 200}, "name_too_long", "32"),
        ({"name": "a\x1b[2J"}, "name_has_controls", "control characters"),
    ],
)
def test_a_room_with_bad_settings_is_refused_by_name(server, body, code, naming):
    answer = server.http.post("/api/rooms", json={"game": "blackjack", **body})
    assert refusal(answer, 422, naming) == code


def test_the_hole_card_stays_secret_from_late_joiners_and_the_log_too(server):
    host = server.open("blackjack", stacked_cards=["5S", "TS", "4S", "7S", "KS", "9C"])
    with host.socket() as socket:
        shown = [socket.next("view")]  # Until this comes, a command could pass the socket by.
        shown += [host.do("sit", seat=4), host.do("deal"), host.do("hit")]
        shown += [socket.next("view") for _ in range(3)]
    shown += [host.invite("Ben").view, host.get("/log")]
    assert host.view["shoe"]["stacked"]
    assert '"KS"' in json.dumps(shown)
    for secret in ('"7S"', '"9C"', host.token, "digest", "server_seed"):
        assert secret not in json.dumps(shown)


def test_the_log_comes_in_pages(server):
    host = three_at_holdem(server)
    first = host.get("/log", limit=3)
    rest = host.get("/log", before=first["older"])
    assert [entry["version"] for entry in first["entries"] + rest["entries"]] == [5, 4, 3, 2, 1]
    assert rest["older"] is None


def test_a_killed_server_resumes_the_same_hand_shoe_money_and_ids(own_server):
    host = kings_against_17(own_server)
    before = host.do("split", id="split")
    own_server.restart()
    assert host.view == before
    assert host.do("split", id="split") == before


def test_a_long_page_of_the_log_has_every_entry_once(server):
    host = server.open("holdem")
    for number in range(130):
        newest = host.do("rename", name=f"Ann {number}")["version"]
    page = host.get("/log", limit=120)
    assert [entry["version"] for entry in page["entries"]] == list(range(newest, newest - 120, -1))
    assert page["older"] == newest - 119


def test_a_players_number_can_be_a_key_though_json_makes_it_text(server):
    levels = [{"small_blind": 5, "big_blind": 10, "length": 20}]
    host = server.open("holdem", real_chips=True, tournament={"levels": levels})
    for name in ("Ann", "Ben"):
        host.do("add_player", name=name)
    host.do("start_clock")
    offered = host.request("POST", "/holdem/deals", json={"stacks": {"1": 1000, "2": 1000}})
    assert [each["prizes"]["icm"] for each in offered.json()["shares"]] == [2000, 2000]
    assert refusal(host.attempt("agree_deal", method="typed", prizes={"Ann": 4000})) == "wrong_type"
    host.do("agree_deal", method="typed", prizes={"1": 2500, "2": 1500})
    assert [line["result"] for line in host.view["ledger"]] == [500, -500]
