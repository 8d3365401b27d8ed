"""Names, merges, and who takes up a place."""

import pytest

from feltside.text import name_key, tell_apart
from tests.support.phone import approve, number, player_of
from tests.support.server import Member, accepted, refusal


def sits(host, name, seat):
    guest = host.invite(name)
    guest.do("sit", seat=seat, name=name)
    return guest


def walk(host):
    view = host.do("start_hand")
    while view["turn"]:
        view = host.do("fold")


def same_again(host):
    return Member(host.server, accepted(host.request("POST", "/again"))["code"], host.token)


def namesakes(member, name):
    return accepted(member.request("POST", "/namesakes", json={"name": name}))


@pytest.mark.parametrize(
    "typed", ["GUS", " g us ", "Gu\u200bs", "Gus\ufe0f", "\uff27us", "Gús\u3164"]
)
def test_names_that_read_alike_are_one_name(typed):
    assert name_key(typed) == name_key("Gus") != name_key("Guss")


def test_namesakes_are_told_apart_by_seat_or_by_who_came_first():
    labels = tell_apart({170: "gus", 3: "Gus", 9: "Gus", 4: "Ann"}, {9: 2, 4: 1}.get)
    assert labels == {3: "Gus (1st)", 9: "Gus (seat 2)", 170: "gus (3rd)", 4: "Ann"}


def test_a_view_says_whether_the_host_gave_a_name(server):
    opened = accepted(server.http.post("/api/rooms", json={"game": "blackjack"}))
    host = Member(server, opened["code"], opened["token"])
    assert [(m["name"], m["named"]) for m in host.view["room"]["members"]] == [("Host", False)]
    assert host.do("rename", name="Host")["room"]["members"][0]["named"]


def test_a_host_renames_anyone(server):
    host = server.open("holdem")
    ben, idle = sits(host, "Ben", 2), host.invite("x")
    host.do("sit", seat=1, name="Typo")
    host.do("rename_someone", player=player_of(ben), name="Benny")
    host.do("rename_someone", player=host.view["seats"][0]["player"], name="Ann")
    view = host.do("rename_someone", member=number(idle), name="Cat")
    assert [seat["name"] for seat in view["seats"]] == ["Ann", "Benny"]
    assert [each["name"] for each in view["room"]["members"]] == ["Host", "Benny", "Cat"]
    assert refusal(ben.attempt("rename_someone", member=1, name="X")) == "host_only"
    assert refusal(host.attempt("rename_someone", name="X")) == "invalid_value"


def test_removing_a_device_leaves_its_player_in_the_hand(server):
    host = server.open("holdem")
    ben, _ = sits(host, "Ben", 1), sits(host, "Cat", 2)
    before = host.do("start_hand")
    after = host.do("remove_device", member=number(ben))
    assert (after["turn"], after["ledger"]) == (before["turn"], before["ledger"])
    assert [(seat["plan"], seat["linked"]) for seat in after["seats"]] == [
        ("stay", False),
        ("stay", True),
    ]


def test_someone_who_sat_again_on_a_new_phone_can_still_claim_and_the_host_can_part_them(server):
    host = server.open("holdem")
    old, _ = sits(host, "Ben", 1), sits(host, "Cat", 2)
    walk(host)
    new = sits(host, "Benny", 3)
    view = approve(host, new, player_of(old), merge=True).view
    assert (view["my_seat"], [line["name"] for line in view["ledger"]]) == (1, ["Ben", "Cat"])
    (merged,) = host.get("/players")[0]["merged"]
    host.do("unmerge_player", player=merged["player"])
    assert (new.view["my_seat"], new.view["room"]["members"][-1]["name"]) == (3, "Benny")
    assert refusal(host.attempt("unmerge_player", player=merged["player"])) == "not_merged"


@pytest.mark.parametrize("game", ["blackjack", "holdem"])
def test_passers_by_use_up_no_places(server, game):
    host = server.open(game)
    for n in range(45):
        guest = host.invite(f"Guest {n}")
        guest.do("sit", seat=2, **{"name": "Guest"} if game == "holdem" else {})
        guest.do("leave", seat=2)
    assert host.view["room"]["identities"] == []


def test_a_season_of_new_guests_keeps_its_places_and_knows_everyone_by_name(server):
    host = server.open("holdem", seats=10)
    for week in range(16):
        for seat in host.view["seats"]:
            host.do("leave", seat=seat["seat"])
        for seat in range(1, 10):
            sits(host, f"Guest {week}.{seat}", seat)
        walk(host)
        assert len(host.do("end_night")["ledger"]) == 9
        host = same_again(host)
    asked = namesakes(host, "guest0.2")
    (found,) = asked["players"]
    assert (found["name"], found["presence"], found["needs_recall"]) == (
        "Guest 0.2",
        "absent",
        True,
    )
    assert host.request("POST", "/recall", json={"player": found["player"]}).status_code == 204
    host.do("sit", seat=10, name=found["name"], player=found["player"])
    walk(host)
    standings = host.get("/holdem/season")["standings"]
    assert [line["games"] for line in standings if line["name"] == "Guest 0.2"] == [2]
    assert refusal(host.request("POST", "/recall", json={"player": 10**6})) == "no_such_player"


def test_same_again_is_offered_again_once_its_game_is_deleted(server):
    host = server.open("holdem")
    sits(host, "Ann", 1), sits(host, "Ben", 2)
    walk(host)
    host.do("end_night")
    for newcomer in ("Cat", "Dan", "Eve"):
        next_week = same_again(host)
        sits(next_week, newcomer, 3)
        walk(next_week)
        next_week.do("end_night")
        assert next_week.request("DELETE").status_code == 204
        assert host.view["room"]["successor"] is None
    names = {line["name"] for line in host.get("/holdem/season")["standings"]}
    assert names == {"Ann", "Ben", "Cat", "Dan", "Eve"}
