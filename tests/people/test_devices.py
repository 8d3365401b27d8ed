"""One person on any device."""

from concurrent.futures import ThreadPoolExecutor

from feltside.rooms.running.heartbeat import now
from tests.support.phone import Phone, approve, number, play_rounds, player_of, seated
from tests.support.server import Member, Server, accepted, feltside, refusal
from tests.support.stores import sql, with_store


def test_the_cookie_is_out_of_scripts_reach_and_secure_only_over_https(server):
    phone = Phone(server)
    cookie = phone.greet().headers["set-cookie"].lower()
    assert all(
        part in cookie for part in ("httponly", "samesite=strict", "path=/api/me", "max-age")
    )
    assert "secure" not in cookie
    headers = {"Feltside-Device": "1", "Origin": server.url.replace("http", "https")}
    assert "Secure" in server.http.post("/api/me", json={}, headers=headers).headers["set-cookie"]
    server.http.cookies.clear()


def test_a_known_phone_gets_its_seat_and_record_back_with_nothing_in_its_storage(server):
    phone = Phone(server, name="Ann")
    ann = play_rounds(seated(phone.open("blackjack")), 1)
    assert phone.greet().json()["name"] == "Ann"
    assert (phone.tables, phone.rounds) == ({ann.code}, 1)
    assert phone.enter(ann).view["me"] == ann.view["me"]
    version = ann.view["version"]
    assert (phone.enter(ann).token, ann.view["version"]) == (phone.enter(ann).token, version)


def test_a_linked_device_shares_every_seat_right_and_round(server):
    phone, laptop = Phone(server), Phone(server, "Macintosh")
    blackjack, poker = play_rounds(seated(phone.open("blackjack")), 2), phone.open("holdem")
    own = play_rounds(seated(laptop.open("blackjack")), 1)
    laptop.become(phone)
    play_rounds(laptop.enter(blackjack), 1)
    play_rounds(own, 1)
    assert phone.tables == laptop.tables == {blackjack.code, poker.code, own.code}
    assert (phone.rounds, laptop.rounds) == (5, 5)
    assert laptop.enter(poker).do("lock_room", locked=True)["room"]["locked"]
    assert {each["label"] for each in phone.devices} == {"iPhone", "Mac"}


def test_a_linked_device_finds_the_tables_in_the_order_that_they_were_played(server):
    phone = Phone(server)
    played = [play_rounds(seated(phone.open("blackjack")), 1).code for _ in range(3)]
    listed = Phone(server).become(phone).post("/tables")
    changed_at = {table["code"]: table["changed_at"] for table in listed}
    assert [changed_at[code] for code in played] == sorted(changed_at.values())
    assert list(changed_at.values()) == sorted(changed_at.values(), reverse=True)


def test_a_device_that_joined_first_and_is_then_linked_leaves_one_member(server):
    old, new = Phone(server), Phone(server)
    ann = seated(old.open("blackjack"))
    again = new.join(ann, "Annie")
    new.become(old)
    assert [each["name"] for each in again.view["room"]["members"]] == ["Ann"]
    assert again.view["me"]["seats"] == [4]


def test_a_link_code_is_read_as_typed_and_works_once(server):
    phone, others = Phone(server, name="Ann"), [Phone(server) for _ in range(4)]
    replaced, code = phone.link_code(), phone.link_code().lower().replace("-", " ")
    assert others[0].is_refused("/link", code=replaced) == "wrong_link_code"
    assert others[0].post("/link/preview", code=code)["name"] == "Ann"
    with ThreadPoolExecutor() as pool:
        answers = pool.map(lambda other: other.request("POST", "/link", code=code), others)
    assert sorted(answer.status_code for answer in answers) == [200, 404, 404, 404]


def test_removing_a_device_ends_its_tokens_and_keeps_the_seat(server):
    lost, kept = Phone(server), Phone(server)
    host = server.open("holdem")
    kept.become(lost)
    ben = lost.join(host, "Ben")
    ben.do("sit", seat=2, name="Ben")
    thief = Phone(server)
    thief.enter(ben, ben.token)
    minted = thief.enter(ben)
    gone = next(each["id"] for each in kept.devices if not each["is_this"])
    assert kept.request("DELETE", f"/devices/{gone}").status_code == 204
    assert [refusal(each.request("GET")) for each in (ben, minted)] == ["not_a_member"] * 2
    assert lost.is_refused("/tables") == "unknown_device"
    lost.greet(tables=[{"code": ben.code, "token": ben.token}])
    assert (lost.enter(ben), kept.enter(ben).view["my_seat"]) == (None, 2)
    assert refusal(kept.request("DELETE", f"/devices/{kept.devices[0]['id']}")) == "only_device"


def test_two_rounds_on_the_old_phone_and_three_on_the_new_make_five(server):
    host, old, new = server.open("blackjack"), Phone(server), Phone(server)
    ben = play_rounds(seated(old.join(host, "Ben")), 2)
    play_rounds(approve(host, new.join(host, "Ben"), player_of(ben)), 3)
    assert new.rounds == 5
    # The old phone turns up. No round counts twice.
    assert old.become(new).rounds == 5


def test_removing_a_device_keeps_the_order_of_the_tables(server):
    lost = Phone(server)
    played = [play_rounds(seated(lost.open("blackjack")), 1).code for _ in range(6)]
    kept = Phone(server).become(lost)
    gone = next(each["id"] for each in kept.devices if not each["is_this"])
    assert kept.request("DELETE", f"/devices/{gone}").status_code == 204
    assert [table["code"] for table in kept.post("/tables")] == played[::-1]


def test_the_rounds_of_someone_who_was_removed_follow_a_later_claim(server):
    host, new = server.open("blackjack"), Phone(server)
    ben = play_rounds(seated(Phone(server).join(host, "Ben")), 2)
    player = player_of(ben)
    host.do("remove_device", member=number(ben))
    approve(host, new.join(host, "Ben"), player)
    assert new.rounds == 2


def test_someone_who_left_and_joins_again_is_who_they_were(server):
    host, phone = server.open("blackjack"), Phone(server)
    ben = play_rounds(seated(phone.join(host, "Ben")), 1)
    bankroll, player = ben.view["bankroll"], player_of(ben)
    ben.do("remove_member", member=number(ben))
    assert phone.enter(host) is None
    back = phone.join(host, "B")
    assert (player_of(back), back.view["bankroll"]) == (player, bankroll)
    assert back.view == phone.enter(host, back.token).view


def test_rounds_reach_the_review_after_a_recovery_and_after_use_this_record(server):
    new = Phone(server)
    ann = play_rounds(seated(Phone(server).open("blackjack")), 1)
    body = {"recovery_code": ann.recovery_code, "profile": new.profile}
    ann = new.enter(ann, accepted(server.http.post(f"{ann.path}/recover", json=body))["token"])
    play_rounds(ann, 1)
    assert new.rounds == 2
    new.profile = new.post("/record", profile="another record of twenty-two")["profile"]
    play_rounds(ann, 1)
    assert new.rounds == 1


def test_last_weeks_phone_lands_in_its_seat_at_next_weeks_link(server):
    host, known = server.open("holdem"), Phone(server)
    known.join(host, "Ben").do("sit", seat=2, name="Ben")
    cat = host.invite("Cat")
    cat.do("sit", seat=3, name="Cat")
    next_week = Member(server, accepted(host.request("POST", "/again"))["code"], host.token)
    assert known.enter(next_week).view["my_seat"] == 2
    assert Phone(server).enter(next_week, "stale", cat.token).view["my_seat"] == 3
    assert len(next_week.view["ledger"]) == 2


def test_only_visitors_with_no_table_and_no_record_are_forgotten(database, tmp_path):
    with Server(tmp_path, database=database) as server:
        visitor, host, player = Phone(server), Phone(server), Phone(server)
        host.open("holdem")
        play_rounds(seated(player.open("blackjack")), 1).request("DELETE")
        server.stop()
        with_store(database, lambda store: store.people.forget_visitors(now() + 1))
        server.start()
        assert visitor.is_refused("/tables") == "unknown_device"
        assert (len(host.tables), player.rounds) == (1, 1)


def test_link_codes_expire_guesses_are_limited_and_a_backup_keeps_people(database, tmp_path):
    with Server(tmp_path, database=database, rate_limits=True) as server:
        phone, other = Phone(server), Phone(server)
        ann = play_rounds(seated(phone.open("blackjack")), 1)
        laptop = Phone(server).become(phone)
        assert (laptop.rounds, laptop.tables) == (1, {ann.code})
        code = phone.link_code()
        sql(database, "UPDATE short_codes SET expires_at = expires_at - 600000")
        assert other.is_refused("/link", code=code) == "wrong_link_code"
        codes = {other.is_refused("/link", code=f"BBBB-{n:04}") for n in range(70)}
        assert codes == {"wrong_link_code", "too_many_wrong_codes"}
        assert other.is_refused("/link", code=phone.link_code()) == "too_many_wrong_codes"
        assert feltside("backup", tmp_path / "backup", "--database", database).returncode == 0
    secrets = (phone.cookie.split("=")[1], phone.profile, ann.token)
    assert not any(each.encode() in (tmp_path / "backup").read_bytes() for each in secrets)
    restored = Server(tmp_path)
    assert feltside("restore", tmp_path / "backup", "--data", restored.data).returncode == 0
    with restored:
        laptop.server = restored
        assert (laptop.rounds, laptop.enter(ann).view["me"]["seats"]) == (1, [4])
