"""Who may see a club, and who may change it."""

import pytest

from tests.support.clubs import (
    ClubPhone,
    cash_up,
    empty_club,
    first_night,
    found,
    players,
    try_founding,
)
from tests.support.phone import Phone, number
from tests.support.server import accepted, feltside, refusal

STANDINGS = ("/standings", "/nights", "/nights/{code}", "/people/1")


class Friday:
    """Ann organises, Ben played from his phone, and Cy was typed in."""

    def __init__(self, server):
        ann, ben = Phone(server), Phone(server)
        self.night = first_night(ann, "Ann", "Cy")
        self.bens_seat = ben.join(self.night, "Ben")
        self.bens_seat.do("add_player", name="Ben")
        self.night.do("answer_entry", player=players(self.night)["Ben"], approve=True)
        cash_up(self.night, Ann=40, Ben=10, Cy=10)
        self.ann = found(ann, game=self.night)
        self.ben, self.visitor = (ClubPhone(e, self.ann.code) for e in (ben, Phone(server)))

    def member(self, name):
        return next(e for e in self.ann.view["organising"]["members"] if e["name"] == name)

    def decide(self, name, role, **details):
        path = f"/members/{self.member(name)['id']}"
        return self.ann.request("POST", path, json={"role": role, **details})


@pytest.fixture
def friday(server):
    return Friday(server)


def answers(phone, *paths):
    return {phone.request("GET", path.format(code=phone.code)).status_code for path in paths}


def test_a_visitor_sees_no_money_until_it_is_shared_and_never_the_debts(friday):
    visitor = friday.visitor
    assert [visitor.view[key] for key in ("name", "records", "latest_game")] == [
        "Friday Poker",
        None,
        None,
    ]
    assert answers(visitor, *STANDINGS, "/money", "/prizes", "/invitation") == {403}
    friday.ann.do("change_club", seen_by="anyone")
    assert (answers(visitor, *STANDINGS), answers(visitor, "/money", "/prizes")) == ({200}, {403})


def test_a_player_is_a_member_who_sees_all_and_changes_nothing(friday):
    ben = friday.ben
    assert [(e["name"], e["role"]) for e in ben.phone.post("/clubs")["clubs"]] == [
        ("Friday Poker", "member")
    ]
    assert (ben.view["me"], ben.view["organising"]) == (ben.ids["Ben"], None)
    assert answers(ben, *STANDINGS, "/money", "/invitation") == {200}
    friday.night.do("add_host", member=number(friday.bens_seat))
    at = friday.bens_seat.get("/holdem/season")["games"][0]["at"]
    attempts = [
        ben.attempt("change_club", name="Ben's"),
        ben.request("DELETE"),
        ben.request("POST", "/games", json={"after": ben.code}),
        ben.request("POST", "/recovery-code"),
        ben.request("POST", f"/members/{friday.member('Ben')['id']}", json={"role": "organiser"}),
        friday.bens_seat.request("POST", "/again"),
        friday.bens_seat.request("POST", "/holdem/season/count", json={"at": at, "counted": False}),
    ]
    assert {refusal(each, 403) for each in attempts} == {"organiser_only"}
    accepted(friday.decide("Ben", "organiser", person=ben.ids["Ben"]))
    assert ben.do("change_club", name="Ours")["name"] == "Ours"


def test_only_a_host_founds_a_club_and_only_once(friday, server):
    assert refusal(try_founding(friday.ben.phone, game=friday.bens_seat), 403) == "host_only"
    assert refusal(try_founding(friday.ann.phone, game=friday.night)) == "already_a_club"
    assert refusal(friday.ann.request("GET", headers={"Authorization": "Bearer x"}), 401)
    assert refusal(friday.decide("Ann", "member")) == "only_organiser"


def test_someone_typed_in_asks_and_then_enters_tonights_game_as_themselves(friday):
    cy = friday.visitor
    assert cy.post("/join", name="Cyrus")["role"] == "asking"
    assert answers(cy, "/standings") == {403}
    accepted(friday.decide("Cyrus", "member", person=friday.ann.ids["Cy"]))
    host = friday.ann.open_game("Ann", "Ben", "Cy")
    for member in (cy, friday.ben, cy):
        assert member.enter_game().view["my_player"] == member.view["me"]
    room = host.view["room"]
    assert ([e["name"] for e in room["members"]], room["hosts"]) == (["Ann", "Ben", "Cy"], [1])


def test_joining_a_game_shows_no_past_money(friday, server):
    host = friday.ann.open_game("Ann", "Ben")
    assert friday.visitor.view["latest_game"]["code"] == host.code
    stranger = friday.visitor.phone.join(host, "Stranger")
    stranger.do("add_player", name="Stranger")
    assert refusal(stranger.request("GET", "/holdem/season"), 403) == "members_only"
    assert (stranger.get("/holdem/club")["club"]["to_net"], friday.visitor.view["role"]) == (
        [],
        None,
    )
    old_room = server.http.post(f"{friday.night.path}/join", json={"name": "Stranger"})
    assert refusal(old_room, 403) == "members_only"
    friday.ann.do("change_club", seen_by="tables")
    assert len(stranger.get("/holdem/season")["standings"]) == 3
    assert answers(friday.visitor, "/standings") == {403}


def test_neither_a_guest_nor_someone_removed_gets_back_in_by_having_played(friday):
    ann, ben = friday.ann, friday.ben
    assert ben.view["role"] == "member"
    ann.do("change_person", person=ann.ids["Ben"], guest=True)
    assert ben.view["role"] is None
    ann.do("change_person", person=ann.ids["Ben"], guest=False)
    assert ben.view["role"] == "member"
    accepted(friday.decide("Ben", "removed"))
    assert (
        answers(ben, *STANDINGS, "/money") == answers(friday.bens_seat, "/holdem/season") == {403}
    )
    assert refusal(ben.request("POST", "/join", json={"name": "Ben"})) == "removed_from_club"


def test_a_linked_device_organises_until_it_is_removed(friday):
    friday.visitor.post("/join", name="Ann's tablet")
    tablet = friday.visitor.phone.become(friday.ann.phone)
    members = friday.visitor.view["organising"]["members"]
    assert [(e["name"], e["role"]) for e in members] == [("Ann", "organiser"), ("Ben", "member")]
    this = next(each["id"] for each in tablet.devices if each["is_this"])
    friday.ann.phone.request("DELETE", f"/devices/{this}")
    assert refusal(friday.visitor.request("GET"), 401) == "unknown_club_token"


def test_a_recovery_code_or_the_owner_makes_an_organiser(friday, server):
    old, new = (friday.ann.post("/recovery-code")["recovery_code"] for _ in range(2))
    wrong = friday.visitor.request("POST", "/recover", json={"recovery_code": old})
    assert refusal(wrong, 401) == "wrong_recovery_code"
    assert friday.visitor.post("/recover", recovery_code=new.lower())["role"] == "organiser"
    friday.night.request("DELETE")
    printed = feltside("recover", friday.ann.code, *server.store_flags).stdout
    assert f"/c/{friday.ann.code}" in printed
    assert friday.ben.post("/recover", recovery_code=printed.split()[-1])["role"] == "organiser"


def test_a_deleted_club_leaves_its_games_as_a_season(friday):
    friday.ann.do("add_person", name="Di")
    second = cash_up(friday.ann.open_game("Ann", "Di"), Ann=15, Di=25)
    friday.ann.request("DELETE")
    assert refusal(friday.ann.request("GET"), 404) == "no_such_club"
    assert len(second.get("/holdem/season")["games"]) == 2
    again = found(friday.ann.phone, game=second)
    again.do("add_person", name="Ed")
    assert again.table() == {"Ann": 1500, "Di": 500, "Ben": -1000, "Cy": -1000}


def test_an_organiser_who_played_nobody_becomes_whom_they_play(server):
    club = empty_club(server)
    club.add_night("2026-03-06", Ann=5, Ben=-5)
    club.open_game("Ann", "Ben").do("claim", player=club.ids["Ben"])
    assert (club.view["role"], club.view["me"]) == ("organiser", club.ids["Ben"])
