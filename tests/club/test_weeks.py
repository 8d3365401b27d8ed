"""A club's games, week after week, over HTTP."""

import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.support.clubs import cash_up, empty_club, first_night, found, players
from tests.support.phone import Phone
from tests.support.server import Member, accepted, refusal

LEVELS = [{"length": 20, "small_blind": 5, "big_blind": 10}]


def club_of(server, **stacks):
    phone = Phone(server)
    night = cash_up(first_night(phone, *stacks), **stacks)
    return found(phone, game=night), night


def payments(host):
    return [each["text"] for each in host.get("/holdem/settlement")["payments"]]


def tick(host, payment):
    return host.do("tick_payment", **{key: payment[key] for key in ("payer", "payee", "amount")})


def net_debts(host):
    debts = host.get("/holdem/club")["club"]["to_net"]
    host.do("net_debts", debts=[{k: v for k, v in e.items() if k != "text"} for e in debts])


def test_what_is_not_ticked_off_carries_over_and_is_netted(server):
    club, first = club_of(server, Ann=50, Ben=0, Cy=10, Di=20)
    assert club.debts == {("Ben", "Ann"): 2000, ("Cy", "Ann"): 1000}
    tick(first, first.get("/holdem/settlement")["payments"][0])
    assert club.debts == {("Ben", "Ann"): 2000}

    second = club.open_game("Ann", "Ben", "Cy")
    net_debts(second)
    assert [each["netted"] for each in club.get("/money")["debts"]] == [True]
    cash_up(second, Ann=5, Ben=35, Cy=20)
    assert payments(second) == ["Ben pays Ann $5"]
    assert "Ben still owed Ann $20" in second.get("/holdem/settlement")["text"]
    assert club.debts == {("Ben", "Ann"): 500}
    assert club.table() == {"Ann": 1500, "Di": 0, "Ben": -500, "Cy": -1000}
    assert [e["text"] for e in first.get("/holdem/club")["club"]["settled"]] == ["Ben owes Ann $20"]

    second.do("reopen_night")
    assert club.debts == {("Ben", "Ann"): 2000}
    second.do("end_night")
    ids = club.ids
    assert club.refuses("pay_debt", payer=ids["Ben"], payee=ids["Ann"], amount=501) == "not_owed"
    club.do("pay_debt", payer=ids["Ben"], payee=ids["Ann"], amount=500)
    assert club.debts == {}


def test_a_game_is_told_when_a_debt_that_it_netted_is_paid_in_last_weeks_room(server):
    club, first = club_of(server, Ann=40, Ben=0)
    second = club.open_game("Ann", "Ben")
    net_debts(second)
    assert not second.get("/holdem/club")["club"]["netted_too_much"]
    tick(first, first.get("/holdem/settlement")["payments"][0])
    assert second.get("/holdem/club")["club"]["netted_too_much"]
    cash_up(second, Ann=15, Ben=25)
    assert second.get("/holdem/club")["club"]["netted_too_much"]
    net_debts(second)
    assert not second.get("/holdem/club")["club"]["netted_too_much"]
    assert (payments(second), club.debts) == (["Ann pays Ben $5"], {("Ann", "Ben"): 500})


def test_a_game_keeps_its_currency_while_it_holds_the_clubs_debts(server):
    club, _ = club_of(server, Ann=40, Ben=0)
    second = club.open_game("Ann", "Ben")
    net_debts(second)
    in_euros = second.get("/holdem/settings") | {"currency": "EUR"}
    assert refusal(second.attempt("change_settings", settings=in_euros)) == "setting_fixed"
    second.do("net_debts", debts=[])
    assert second.do("change_settings", settings=in_euros)["currency"]["code"] == "EUR"


def test_whom_the_clubs_records_name_outlives_their_only_game(server):
    club, first = club_of(server, Ann=40, Ben=0, Cy=20, Di=20)
    ids = club.ids
    club.do("pay_debt", payer=ids["Ben"], payee=ids["Ann"], amount=500)
    club.add_night("2026-03-06", Cy=5, Eve=-5)
    club.do("merge_people", person=club.ids["Eve"], into=ids["Di"])
    without_the_game = ({("Ann", "Ben"): 500}, {"Cy": 500, "Di": -500})

    first.do("reopen_night")
    assert (club.debts, club.table()) == without_the_game
    assert first.request("DELETE", "").status_code == 204
    assert (club.debts, club.table()) == without_the_game


def test_a_payment_ticked_twice_is_owed_back_when_its_reason_is_taken_back(server):
    _, night = club_of(server, Ann=30, Ben=10)
    tick(night, night.get("/holdem/settlement")["payments"][0])
    ids = players(night)
    night.do("add_expense", payer=ids["Ann"], amount=2000, label="Pizza")
    night.do("tick_payment", payer=ids["Ben"], payee=ids["Ann"], amount=1000, already_ticked=1)
    night.do("take_back_money", entry=night.get("/holdem/settlement")["expenses"][0]["entry"])
    assert payments(night) == ["Ann pays Ben $10", "Ben has paid Ann $10", "Ben has paid Ann $10"]


def test_a_game_is_told_whether_its_season_scores_knock_outs(server):
    club, night = club_of(server, Ann=40, Ben=0)
    assert not night.get("/holdem/club")["club"]["scores_knock_outs"]
    season = club.view["records"]["seasons"][0]
    club.do("save_season", season=season["id"], name="League", scoring={"per_knock_out": 1})
    assert night.get("/holdem/club")["club"]["scores_knock_outs"]


def test_the_debt_of_someone_absent_waits(server):
    club, _ = club_of(server, Ann=50, Ben=0, Cy=10)
    second = club.open_game("Ann", "Cy")
    net_debts(second)
    cash_up(second, Ann=10, Cy=30)
    assert (payments(second), club.debts) == ([], {("Ben", "Ann"): 2000})


def test_only_games_since_the_founding_and_outside_a_pause_leave_debts(server):
    phone = Phone(server)
    first = cash_up(first_night(phone, "Ann", "Ben"), Ann=25, Ben=15)
    second = Member(server, accepted(first.request("POST", "/again"))["code"], first.token)
    for player in players(second).values():
        second.do("buy_chips", player=player, kind="buy_in")
    club = found(phone, game=cash_up(second, Ann=22, Ben=18))
    club.do("change_club", keeps_debts=False)
    cash_up(club.open_game("Ann", "Ben"), Ann=30, Ben=10)
    club.do("change_club", keeps_debts=True)
    cash_up(club.open_game("Ann", "Ben"), Ann=21, Ben=19)
    assert (club.table(), club.debts) == ({"Ann": 1800, "Ben": -1800}, {("Ben", "Ann"): 300})


def test_whatever_is_netted_ticked_or_paid_everyone_ends_with_their_results(server):
    names, dice = ["Ann", "Ben", "Cy", "Di", "Ed"], random.Random(16)
    club, _ = club_of(server, Ann=0, Ben=7, Cy=13, Di=30, Ed=50)
    name_of, received = {id_: name for name, id_ in club.ids.items()}, Counter()

    def hand_over(payment, amount):
        received[name_of[payment["payer"]]] -= amount
        received[name_of[payment["payee"]]] += amount

    for _ in range(10):
        here = dice.sample(names, dice.randint(2, 5))
        host = club.open_game(*here)
        stacks = Counter(dice.choices(here, k=20 * len(here)))
        if dice.random() < 0.3:
            host.do("set_settling", banker=club.ids[here[0]])
        cash_up(host, **{name: stacks[name] for name in here})
        if dice.random() < 0.6:
            net_debts(host)
        for payment in host.get("/holdem/settlement")["payments"]:
            if dice.random() < 0.3:
                tick(host, payment)
                hand_over(payment, payment["amount"])
        for debt in club.get("/money")["debts"][:1]:
            amount = dice.randint(1, debt["amount"])
            club.do("pay_debt", payer=debt["payer"], payee=debt["payee"], amount=amount)
            hand_over(debt, amount)
        due = Counter(received)
        for (payer, payee), amount in club.debts.items():
            due.update({payer: -amount, payee: amount})
        assert {name: due[name] for name in names} == club.table()


def test_a_leagues_cut_goes_to_its_fund_and_knock_outs_to_the_standings(server):
    club = empty_club(server)
    for name in ("Ann", "Ben", "Cy"):
        club.do("add_person", name=name)
    ids, terms = club.ids, {"levels": LEVELS, "league_cut": 200, "prize_percentages": [100]}
    club.do("set_fund_holder", person=ids["Cy"])
    club.do("change_club", chip_case=[{"colour": "Red", "value": 5, "count": 900}])
    view = club.do("save_set_up", name="League", settings={"real_chips": True, "tournament": terms})
    host = club.open_game("Ann", "Ben", "Cy", set_up=view["organising"]["set_ups"][0]["id"])
    assert host.get("/holdem/settings")["chip_case"][0]["colour"] == "Red"
    host.do("start_clock")
    host.do("knock_out", player=ids["Cy"], by=[ids["Ann"], ids["Ben"]])
    assert club.table() == {}
    host.do("knock_out", player=ids["Ben"], by=[ids["Ann"]])
    if not host.view["ended"]:
        host.do("end_night")
    assert club.table() == {"Ann": 3400, "Ben": -2000, "Cy": -2000}
    assert club.table("knock_outs") == {"Ann": 1.5, "Ben": 0.5, "Cy": 0}
    assert club.table("points") == {"Ann": 3, "Ben": 2, "Cy": 1}
    to_fund = host.get("/holdem/settlement")["payments"][-1]
    assert to_fund["text"].endswith("pays The league’s fund (Cy) $6")
    assert [club.get("/money")["fund"][key] for key in ("balance", "in_hand")] == [600, 0]
    tick(host, to_fund)
    assert [club.get("/money")["fund"][key] for key in ("balance", "in_hand")] == [600, 600]


def test_names_and_merges_carry_from_a_game_to_the_club_and_back(server):
    club, _ = club_of(server, Ann=30, Robert=10)
    second = club.open_game("Ann")
    second.do("add_player", name="Bob")
    cash_up(second, Ann=25, Bob=15)
    assert club.table() == {"Ann": 1500, "Bob": -500, "Robert": -1000}
    second.do("merge_players", player=players(second)["Bob"], into=players(second)["Robert"])
    assert (club.table(), club.debts) == ({"Ann": 1500, "Robert": -1500}, {("Robert", "Ann"): 1500})
    second.do("rename", name="Annie")
    club.do("change_person", person=club.ids["Robert"], name="Rob")
    third = Member(server, accepted(second.request("POST", "/again"))["code"], second.token)
    assert set(players(third)) == set(club.table()) == {"Annie", "Rob"}
    third.do("rename_someone", player=players(third)["Rob"], name="Bobby")
    assert set(club.table()) == {"Annie", "Bobby"}


def test_a_game_is_corrected_and_left_out_and_outlives_its_room(server):
    club, night = club_of(server, Ann=30, Ben=10)
    results = [{"name": "Ann", "net": 400}, {"name": "Ben", "net": -400}]
    club.do("save_night", night=night.code, date="2026-03-06", results=results)
    assert club.table() == {"Ann": 400, "Ben": -400}
    at = night.get("/holdem/season")["games"][0]["at"]
    night.request("POST", "/holdem/season/count", json={"at": at, "counted": False})
    assert club.table() == {}
    club.do("count_night", night=night.code, counted=True)
    assert night.get("/holdem/season")["taken_out"] == []
    club.do("remove_night", night=night.code)
    assert club.refuses("remove_night", night=night.code) == "played_here"
    night.request("DELETE")
    assert (club.table(), club.view["latest_game"]) == ({"Ann": 1000, "Ben": -1000}, None)
    host = club.open_game("Ann", "Ben")
    assert [seat["name"] for seat in host.view["seats"]] == ["Ann", "Ben"]
    assert host.view["my_player"] == club.ids["Ann"]
    assert host.do("sit", seat=3, name="Cy")["seats"][2]["player"] not in club.ids.values()


def test_a_room_knows_everyone_in_its_club(server):
    club = empty_club(server)
    club.add_night("2020-01-03", **{f"P{number}": 0 for number in range(60)})
    assert (
        refusal(
            club.request(
                "POST", "/games", json={"after": None, "people": list(club.ids.values())[:11]}
            )
        )
        == "too_many_players"
    )
    host = club.open_game(*(f"P{number}" for number in range(8)))
    assert (len(host.view["seats"]), len(host.get("/players"))) == (8, 60)
    [known] = accepted(host.request("POST", "/namesakes", json={"name": "p59"}))["players"]
    host.request("POST", "/recall", json={"player": known["player"]})
    assert players(host)["P59"] == club.ids["P59"]


def test_requests_at_once_open_one_game_and_lose_no_change(server):
    club, night = club_of(server, Ann=30, Ben=10)
    with ThreadPoolExecutor(4) as pool:
        opened = list(pool.map(lambda _: club.post("/games", after=night.code)["code"], range(4)))
        list(pool.map(lambda n: club.do("add_person", name=f"P{n % 3}", id=str(n % 3)), range(6)))
    assert set(opened) == {night.view["room"]["successor"]}
    assert list(club.ids) == ["Ann", "Ben", "P0", "P1", "P2"]


def test_a_game_on_screen_that_nobody_ends_counts_once_the_next_is_open(server):
    club = empty_club(server)
    club.add_night("2026-03-06", Ann=0, Ben=0, Cy=0)
    first = club.open_game("Ann", "Ben")
    first.do("sit", seat=5, name="Cy", player=club.ids["Cy"])
    for command in ("start_hand", "fold", "fold"):
        first.do(command)
    assert set(club.table().values()) == {0}
    second = club.open_game("Cy", "Ben")
    assert [(each["seat"], each["name"]) for each in second.view["seats"]] == [
        (2, "Ben"),
        (5, "Cy"),
    ]
    assert club.table() == {line["name"]: line["result"] for line in first.view["ledger"]}
    assert (sorted(club.table().values()), club.debts) == ([-10, 0, 10], {})
    assert club.get("/nights")["nights"][0]["unfinished"]
