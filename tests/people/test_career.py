"""A career stays with its person, and so do its losses."""

import uuid
from concurrent.futures import ThreadPoolExecutor

from feltside.rooms.codec import decode_room
from feltside.rooms.replay import replay
from tests.support.phone import Phone, play_rounds, seated
from tests.support.server import Member, Server, accepted, refusal
from tests.support.stores import with_store


def ask(phone, method="GET", path="/career", **body):
    headers = {"Authorization": f"Bearer {phone.profile}"}
    return phone.server.http.request(method, f"/api/profile{path}", headers=headers, json=body)


def career(phone):
    own = accepted(ask(phone))["own"]
    return own and own["career"]


def table_of(phone):
    own = accepted(ask(phone))["own"]
    return Member(phone.server, own["code"], own["token"])


def begin(phone, rounds=0):
    accepted(ask(phone, "POST"))
    return play_rounds(table_of(phone), rounds)


def in_mid_hand(table):
    while not (view := table.do("deal"))["turn"]:
        if view["career"]["broke"]:
            table.do("buy_in")
    return view


def test_a_first_table_becomes_the_one_career(server):
    ann = Phone(server)
    assert career(ann) is None
    first, second = (play_rounds(seated(ann.open("blackjack")), 1) for _ in range(2))

    def offer(table, phone=ann):
        return ask(phone, "POST", table={"code": table.code, "token": table.token})

    assert refusal(offer(first, Phone(server)), 403) == "not_your_table"
    assert refusal(offer(ann.open("holdem"))) == "wrong_game"
    shared = seated(ann.open("blackjack"))
    shared.invite("Ben")
    assert refusal(offer(shared)) == "others_at_table"
    assert refusal(first.attempt("begin_career", member=1)) == "invalid_value"
    cash = first.view["bankroll"]
    assert accepted(offer(first))["own"]["career"]["bankroll"] == cash
    assert refusal(offer(second)) == refusal(ask(ann, "POST")) == "career_exists"
    assert table_of(ann).code == first.code


def test_two_tabs_that_begin_at_once_have_one_career(server):
    ann = Phone(server)
    with ThreadPoolExecutor(4) as tabs:
        answers = list(tabs.map(lambda _: ask(ann, "POST"), range(4)))
    [begun] = [each for each in answers if each.is_success]
    assert begun.json()["own"]["code"] == table_of(ann).code
    assert [refusal(each) for each in answers if each is not begun] == ["career_exists"] * 3


def test_a_stake_outlasts_a_refresh_a_second_tab_a_deletion_and_a_crash(tmp_path, database):
    with Server(tmp_path, database=database) as server:
        ann = Phone(server)
        table = begin(ann)
        dealt = in_mid_hand(table)
        assert refusal(table.request("DELETE")) == "career_table"
        assert refusal(table.attempt("undo")) == "invalid_value"
        assert refusal(table.attempt("leave")) == "bet_in_play"
        assert refusal(table.attempt("move_table", casino="palms", min_bet=500)) == "round_in_play"
        assert refusal(ask(ann, "POST")) == "career_exists"
        server.restart()
        again = table_of(ann).view
        assert (again["round"], again["bankroll"]) == (dealt["round"], dealt["bankroll"])
        assert career(ann)["bankroll"] == dealt["bankroll"]


def test_it_follows_a_linked_device_and_of_two_the_longer_goes_on(server):
    phone, laptop, tablet = Phone(server), Phone(server), Phone(server)
    long, short = begin(phone, rounds=3), begin(laptop, rounds=1)
    before, chips = career(phone), short.view["bankroll"]
    phone.become(laptop)
    assert career(phone) == career(laptop) == career(tablet.become(phone)) == before
    assert table_of(tablet).code == long.code
    assert (short.view["career"], short.view["bankroll"]) == (None, chips)
    play_rounds(table_of(tablet), 1)
    assert (career(phone)["rounds"], laptop.rounds) == (4, 5)


def test_a_recovery_code_moves_it_and_never_copies_it(server):
    old, new = Phone(server), Phone(server)
    table = seated(old.open("blackjack"))
    accepted(ask(old, "POST", table={"code": table.code, "token": table.token}))
    body = {"recovery_code": table.recovery_code, "profile": new.profile}
    accepted(server.http.post(f"{table.path}/recover", json=body))
    assert (career(old), table_of(new).code) == (None, table.code)


def test_its_log_replays_to_the_stored_table(tmp_path):
    with Server(tmp_path, database=(database := f"sqlite:///{tmp_path}/store.sqlite3")) as server:
        table = begin(Phone(server), rounds=2)
        table.do("move_table", casino="palms", min_bet=1000)

    async def compare(store):
        stored = decode_room(await store.load(table.code))
        assert stored.state.career
        assert await replay(store, table.code, "blackjack") == stored

    with_store(database, compare)


def test_it_goes_along_to_another_record(server):
    ann = Phone(server)
    table = begin(ann, rounds=1)
    ann.enter(table, table.token)
    ann.profile = ann.post("/record", profile=uuid.uuid4().hex)["profile"]
    assert table_of(ann).code == table.code


def test_erasing_the_record_ends_it_and_leaves_an_ordinary_table(server):
    ann = Phone(server)
    table = begin(ann, rounds=1)
    assert ask(ann, "DELETE", "").status_code == 204
    assert (career(ann), table.view["career"]) == (None, None)
    assert table.request("DELETE").status_code == 204
