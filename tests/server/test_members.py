import pytest

from feltside.rooms.roster.builder import MAX_DEPARTED
from tests.support.games import kings_against_17, three_at_holdem, two_at_blackjack
from tests.support.server import Member, accepted, refusal


def number(member):
    return member.view["room"]["you"]


def recover(host, code):
    return host.server.http.post(f"{host.path}/recover", json={"recovery_code": code})


def test_a_room_needs_its_own_token(server):
    host, other = server.open("blackjack"), server.open("blackjack")
    assert refusal(server.http.get(host.path), 401, naming="Authorization") == "token_needed"
    assert refusal(Member(server, host.code, other.token).request("GET"), 401) == "not_a_member"
    assert refusal(Member(server, "ZZZZZZ", "x").request("GET"), 404) == "no_such_room"


def test_a_code_may_be_typed_in_lower_case(server):
    host = server.open("holdem")
    door = accepted(server.http.get(f"/api/rooms/{host.code.lower()}/door"))
    assert (door["code"], door["game"]) == (host.code, "holdem")


def test_names_are_any_unicode_and_may_be_shared(server):
    host = server.open("blackjack", name="  李  🂡 <b> ")
    host.invite("李 🂡 <b>")
    assert [member["name"] for member in host.view["room"]["members"]] == ["李 🂡 <b>"] * 2


def test_a_new_name_reaches_the_table(server):
    assert kings_against_17(server).do("rename", name="Ann")["players"][0]["name"] == "Ann"


def test_a_watching_screen_sees_all_and_does_nothing(server):
    screen = kings_against_17(server).invite("TV", watching=True)
    assert screen.view["turn"]["seat"] == 4
    assert refusal(screen.attempt("sit", seat=1), 403) == "watching_only"


def test_a_locked_room_admits_nobody(server):
    host = server.open("holdem")
    host.do("lock_room", locked=True)
    assert (
        refusal(server.http.post(f"{host.path}/join", json={"name": "Ben"}), 403) == "room_locked"
    )


@pytest.mark.parametrize(
    "command",
    [
        {"type_": "lock_room", "locked": True},
        {"type_": "remove_member", "member": 1},
        {"type_": "hand_over", "member": 2},
        {"type_": "answer_claim", "member": 2, "approve": True},
    ],
)
def test_a_guest_cannot_do_the_hosts_work(server, command):
    assert refusal(server.open("holdem").invite("Ben").attempt(**command), 403) == "host_only"


def test_a_removed_member_loses_token_and_socket(server):
    host, guest = two_at_blackjack(server)
    with guest.socket() as socket:
        socket.next("view")
        host.do("remove_member", member=number(guest))
        assert socket.next("closing")["closing"]["status"] == 401
    assert refusal(guest.request("GET"), 401) == "not_a_member"


def test_someone_who_has_left_may_repeat_an_accepted_id_and_sees_nothing(server):
    host = server.open("holdem")
    guest = host.invite("Ben")
    leave = {"type_": "remove_member", "member": number(guest), "id": "leave"}
    guest.do("rename", name="Benny", id="rename")
    guest.do(**leave)
    before = host.do("rename", name="Ann", id="the host's")
    for repeat in (guest.attempt(**leave), guest.attempt("rename", name="Benny", id="rename")):
        assert (repeat.status_code, repeat.content) == (204, b"")
    assert refusal(guest.attempt("rename", name="Ben", id="the host's"), 401) == "not_a_member"
    assert refusal(guest.request("POST", "/commands", content=b"{"), 401) == "not_a_member"
    assert refusal(Member(server, host.code, "a stranger").attempt(**leave), 401) == "not_a_member"
    assert host.view == before


def test_only_the_latest_to_leave_are_remembered(server):
    host = server.open("holdem")
    guests = [host.invite(f"Guest {n}") for n in range(MAX_DEPARTED + 1)]

    def leave():
        return [g.attempt("remove_member", member=n, id="bye") for n, g in enumerate(guests, 2)]

    assert {answer.status_code for answer in leave()} == {200}
    assert [answer.status_code for answer in leave()] == [401, *[204] * MAX_DEPARTED]


def test_a_seat_is_reclaimed_from_another_phone_once_the_host_agrees(server):
    host, dead_phone = two_at_blackjack(server)
    host.do("stand")
    new_phone = host.invite("Borrowed")
    new_phone.do("claim", player=2)
    assert refusal(new_phone.attempt("stand"), 403) == "not_your_turn"
    host.do("answer_claim", member=number(new_phone), approve=True)
    assert new_phone.do("stand")["bankroll"] == 11_000
    assert refusal(dead_phone.request("GET"), 401) == "not_a_member"


def test_a_declined_claim_changes_no_seat(server):
    host, guest = two_at_blackjack(server)
    stranger = host.invite("Eve")
    stranger.do("claim", player=2)
    view = host.do("answer_claim", member=number(stranger), approve=False)
    assert (view["room"]["claims"], guest.view["me"]["seats"]) == ([], [2])


def test_the_hosts_role_can_be_handed_over(server):
    host = three_at_holdem(server)
    guest = host.invite("Dee")
    host.do("hand_over", member=number(guest))
    assert refusal(host.attempt("undo"), 403) == "host_only"
    assert guest.do("call")["turn"]["seat"] == 1


def test_the_recovery_code_brings_back_the_host_and_their_hand(server):
    host = kings_against_17(server)
    assert refusal(recover(host, "BBBB-BBBB-BBBB-BBBB"), 401) == "wrong_recovery_code"
    token = accepted(recover(host, host.recovery_code.lower().replace("-", " ")))["token"]
    assert refusal(host.request("GET"), 401) == "not_a_member"
    assert Member(server, host.code, token).do("stand")["bankroll"] == 11_000


def test_a_new_recovery_code_replaces_the_old(server):
    host = server.open("holdem")
    fresh = accepted(host.request("POST", "/recovery-code"))["recovery_code"]

    def check(member, code):
        return member.request("POST", "/recovery-code/check", json={"recovery_code": code})

    works = [accepted(check(host, code))["works"] for code in (host.recovery_code, fresh)]
    assert works == [False, True]
    assert refusal(check(host.invite("Ben"), fresh), 403) == "host_only"
    assert refusal(recover(host, host.recovery_code), 401) == "wrong_recovery_code"
    accepted(recover(host, fresh))


def test_a_former_host_who_was_removed_cannot_recover(server):
    host = server.open("holdem")
    guest = host.invite("Ben")
    host.do("hand_over", member=number(guest))
    guest.do("remove_member", member=1)
    assert refusal(recover(host, host.recovery_code), 401) == "wrong_recovery_code"


def test_only_the_host_deletes_a_room(server):
    host, guest = two_at_blackjack(server)
    assert refusal(guest.request("DELETE"), 403) == "host_only"
    with guest.socket() as socket:
        socket.next("view")
        assert host.request("DELETE").status_code == 204
        assert socket.next("closing")["closing"]["status"] == 404
    assert refusal(host.request("GET"), 404) == "no_such_room"


def test_same_again_opens_one_next_game_where_every_token_works(server):
    host = three_at_holdem(server)
    guest = host.invite("Dee")
    host.do("fold"), host.do("fold"), host.do("end_night")
    assert refusal(guest.request("POST", "/again"), 403) == "host_only"
    codes = {accepted(host.request("POST", "/again"))["code"] for _ in range(2)}
    assert codes == {guest.view["room"]["successor"]}
    next_week = Member(server, codes.pop(), guest.token).view
    assert [seat["name"] for seat in next_week["seats"]] == ["Ann", "Ben", "Cat"]


def test_without_lan_the_invitation_says_so(server):
    host = server.open("holdem")
    invitation = host.get("/invitation")
    assert invitation["reach"] == "this_machine"
    assert invitation["links"][0]["url"] == f"{server.url}/r/{host.code}"


def test_the_host_cannot_claim_a_guests_hand(server):
    host, guest = two_at_blackjack(server)
    assert refusal(host.attempt("claim", player=2), 403) == "player_has_device"
    assert guest.view["me"]["seats"] == [2]
