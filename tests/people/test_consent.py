"""No link, claim or merge lets one person read or act as another without consent."""

import pytest

from tests.support.phone import Phone, approve, number, play_rounds, player_of, seated
from tests.support.server import accepted, refusal


class Evening:
    """Ben has played three rounds at a table of his own, and two at Eve's."""

    def __init__(self, server):
        self.server, self.bens, self.eves = server, Phone(server), Phone(server)
        self.private = play_rounds(seated(self.bens.open("blackjack", "Ben")), 3)
        self.eve = self.eves.open("blackjack", "Eve")
        self.ben = play_rounds(seated(self.bens.join(self.eve, "Ben")), 2)

    def assert_private_from(self, phone, rounds):
        assert phone.enter(self.private) is None
        assert self.private.code not in phone.tables
        assert (phone.rounds, self.bens.rounds) == (rounds, 5)
        assert len(self.bens.devices) == 1


@pytest.fixture
def evening(server):
    return Evening(server)


def test_a_host_who_approves_their_own_second_device_gains_only_what_their_table_saw(evening):
    second = Phone(evening.server)
    impostor = approve(evening.eve, second.join(evening.eve, "X"), player_of(evening.ben))
    play_rounds(impostor, 1)
    evening.assert_private_from(second, rounds=3)
    # Nor can it link its way up.
    evening.assert_private_from(Phone(evening.server).become(second), rounds=3)
    evening.server.http.delete(
        "/api/profile", headers={"Authorization": f"Bearer {second.profile}"}
    )
    evening.assert_private_from(second, rounds=0)


def test_an_approved_claim_of_a_hosts_seat_gives_none_of_their_rights(evening):
    eve, ben = evening.eve, evening.ben
    eve.do("add_host", member=number(ben))
    claimant = approve(eve, eve.invite("X"), player_of(ben))
    assert refusal(claimant.attempt("lock_room", locked=True)) == "host_only"
    assert ben.do("lock_room", locked=True)["room"]["hosts"] == [number(eve), number(ben)]


def test_a_claim_gives_nothing_until_a_host_agrees(evening):
    phone = Phone(evening.server)
    claimant = phone.join(evening.eve, "Ben")
    claimant.do("claim", player=player_of(evening.ben), merge=True)
    own_answer = claimant.attempt("answer_claim", member=number(claimant), approve=True)
    assert (refusal(own_answer), refusal(claimant.attempt("deal"))) == ("host_only", "not_seated")
    evening.assert_private_from(phone, rounds=0)


@pytest.mark.parametrize("removal", ["remove_device", "remove_member"])
def test_a_device_that_a_host_removed_does_not_get_its_player_back_by_joining(evening, removal):
    evening.eve.do(removal, member=number(evening.ben))
    assert evening.bens.join(evening.eve, "Ben").view["me"] is None


def test_nor_does_a_device_that_its_person_removed(evening):
    ben, lost = evening.ben, evening.bens
    kept, gone = Phone(evening.server).become(lost), lost.devices
    ben.do("remove_member", member=number(ben))
    kept.request("DELETE", f"/devices/{next(each['id'] for each in gone if each['is_this'])}")
    lost.greet(tables=[{"code": ben.code, "token": ben.token}])
    assert lost.join(ben, "Ben").view["me"] is None
    assert kept.join(ben, "Ben").view["me"]["tally"]["rounds"] == 2


def test_a_merge_moves_no_record_room_or_right(evening):
    eve, ben, second = seated(evening.eve, 1), evening.ben, Phone(evening.server)
    taking = {"player": player_of(ben), "into": player_of(eve)}
    assert refusal(eve.attempt("merge_players", **taking)) == "player_has_device"
    assert refusal(ben.attempt("merge_players", **taking)) == "host_only"
    dummy = seated(second.join(eve, "X"), 2)
    eve.do("merge_players", player=player_of(eve), into=player_of(dummy))
    eve.do("merge_players", player=player_of(ben), into=player_of(dummy))
    assert refusal(dummy.attempt("lock_room", locked=True)) == "host_only"
    evening.assert_private_from(second, rounds=0)
    evening.assert_private_from(evening.eves, rounds=0)


def test_a_recovery_code_gives_its_room_and_no_other(evening):
    phone, bens_room = Phone(evening.server), evening.private
    body = {"recovery_code": bens_room.recovery_code, "profile": phone.profile}
    token = accepted(evening.server.http.post(f"{bens_room.path}/recover", json=body))["token"]
    phone.enter(bens_room, token)
    assert (phone.tables, phone.rounds, phone.enter(evening.eve)) == ({bens_room.code}, 3, None)


def test_a_link_to_a_record_or_one_rooms_token_opens_nothing_more(evening):
    reader = Phone(evening.server, profile=evening.bens.profile)
    assert (reader.rounds, reader.tables, reader.enter(evening.private)) == (5, set(), None)
    holder = Phone(evening.server, tables=[{"code": evening.ben.code, "token": evening.ben.token}])
    evening.assert_private_from(holder, rounds=0)


def test_opening_someones_link_code_shares_nothing_unless_the_device_agrees(evening):
    code = evening.eves.link_code()
    assert evening.bens.post("/link/preview", code=code)["brings"]
    assert evening.bens.is_refused("/link", code=code) == "would_share"
    evening.assert_private_from(evening.eves, rounds=0)


def test_nobody_removes_anothers_device(evening):
    removal = evening.eves.request("DELETE", f"/devices/{evening.bens.devices[0]['id']}")
    assert refusal(removal, 404) == "no_such_device"


def test_the_cookie_is_of_no_use_to_another_site_or_on_any_other_route(evening):
    http, cookie = evening.server.http, {"Cookie": evening.bens.cookie}
    foreign = cookie | {"Feltside-Device": "1", "Origin": "http://elsewhere.invalid"}
    for path in ("", "/tables", f"/tables/{evening.private.code}", "/link-code"):
        assert refusal(http.post(f"/api/me{path}", json={}, headers=foreign)) == "foreign_origin"
        plain = http.post(f"/api/me{path}", json={}, headers=cookie)
        assert refusal(plain) == "device_header_needed"
    for path in (evening.private.path, "/api/profile/review"):
        assert refusal(http.get(path, headers=cookie | {"Feltside-Device": "1"})) == "token_needed"
