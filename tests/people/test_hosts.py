"""Several hosts, and getting a room back."""

import re

from tests.support.games import three_at_holdem
from tests.support.phone import number
from tests.support.server import Member, accepted, feltside, refusal


def recovery(room, code, sender=None, **details):
    body = {"recovery_code": code, **details}
    if sender:
        return sender.request("POST", "/recover", json=body)
    return room.server.http.post(f"{room.path}/recover", json=body)


def recover(room, code, sender=None, **details):
    return Member(
        room.server, room.code, accepted(recovery(room, code, sender, **details))["token"]
    )


def new_code(host, **query):
    return accepted(host.request("POST", "/recovery-code", params=query))["recovery_code"]


def test_a_second_host_can_do_all_that_the_first_can_and_the_last_cannot_go(server):
    ann = three_at_holdem(server)
    ben = ann.invite("Ben")
    ann.do("add_host", member=number(ben))
    assert ben.do("call")["room"]["hosts"] == [1, 2]
    ann.do("remove_member", member=1)
    assert ben.view["room"]["host"] == 2
    for command in ("remove_host", "remove_member", "remove_device"):
        assert refusal(ben.attempt(command, member=2)) == "host_cannot_leave"


def test_each_host_has_a_code_that_no_other_host_replaces(server):
    ann = server.open("holdem")
    ben = ann.invite("Ben")
    ann.do("add_host", member=number(ben))
    bens = new_code(ben)
    assert number(recover(ann, bens)) == 2
    ann = recover(ann, ann.recovery_code)
    assert ann.do("remove_host", member=2)["room"]["recovery_holders"] == [1]
    assert refusal(recovery(ann, bens)) == "wrong_recovery_code"


def test_the_code_outlives_a_host_who_hands_over_and_leaves(server):
    ann = server.open("holdem")
    ben = ann.invite("Ben")
    ann.do("hand_over", member=number(ben))
    ann.do("remove_member", member=1)
    new_code(ben, keep_others=True)
    back = recover(ann, ann.recovery_code)
    assert ben.view["room"]["hosts"] == [number(ben), number(back)]


def test_a_host_who_joined_on_a_new_phone_and_sat_becomes_one_person_by_the_code(server):
    ann = server.open("holdem", name="Ann")
    ann.do("sit", seat=1, name="Ann", mine=True)
    joined = ann.invite("Ann")
    joined.do("sit", seat=2, name="Ann")
    view = recover(ann, ann.recovery_code, joined).view
    assert (view["my_seat"], len(view["room"]["members"]), len(view["ledger"])) == (1, 1, 1)
    assert refusal(ann.request("GET")) == "not_a_member"


def test_a_guest_given_the_code_can_host_from_their_own_seat(server):
    ann = server.open("holdem")
    ben = ann.invite("Ben")
    ben.do("sit", seat=2, name="Ben")
    assert refusal(recovery(ann, "BBBB", ben, as_yourself=True)) == "wrong_recovery_code"
    view = recover(ann, ann.recovery_code, ben, as_yourself=True).view
    assert (view["my_seat"], ann.view["room"]["hosts"]) == (2, [1, 2])


def test_the_owner_gets_a_room_back_while_the_server_runs(server):
    ann, other = server.open("holdem", name="Ann"), server.open("holdem")
    assert re.search(f"{ann.code} +holdem.*Ann", feltside("recover", *server.store_flags).stdout)
    printed = feltside("recover", ann.code.lower(), *server.store_flags).stdout
    code = printed.split()[-1]
    assert refusal(recovery(other, code)) == "wrong_recovery_code"
    owner = recover(ann, code)
    assert owner.view["room"]["hosts"] == [number(owner)]
    new_code(owner)
    assert refusal(recovery(ann, code)) == "wrong_recovery_code"
    missing = feltside("recover", "BBBBBB", *server.store_flags)
    assert (missing.returncode, "No room has that code" in missing.stderr) == (1, True)
