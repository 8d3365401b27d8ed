"""Clubs in the store: made of format 1's seasons, backed up, and never expired."""

import json
import shutil
from pathlib import Path

import pytest

from feltside.rooms.running.service import Rooms
from feltside.rooms.running.upkeep import Upkeep
from tests.support.clubs import ClubPhone, cash_up, first_night, found
from tests.support.phone import Phone, approve
from tests.support.server import Member, Server, accepted, feltside
from tests.support.stores import sql, with_store

SAMPLES = Path(__file__).parents[1] / "storage" / "samples"


def old_server(tmp_path, sample):
    copy = shutil.copyfile(SAMPLES / f"{sample}.sqlite3", tmp_path / "old.sqlite3")
    return Server(tmp_path, database=f"sqlite:///{copy}")


def old_phone(server, code, token):
    """A browser that the release left a token in."""
    return Phone(server, tables=[{"code": code, "token": token}])


def as_season(rows):
    return {e["name"]: (e["total"], e["games"]) for e in rows}


def as_club(club):
    return {e["name"]: (e["net"], e["nights"]) for e in club.get("/standings")["rows"]}


@pytest.mark.slow
def test_the_released_season_becomes_a_club_with_every_night(tmp_path):
    keys = json.loads((SAMPLES / "format-1-season.json").read_text())["members"]
    answers = json.loads((SAMPLES / "format-1-season-answers.json").read_text())["rooms"]
    released = answers["night_3"]["/holdem/season"]
    with old_server(tmp_path, "format-1-season") as server:
        code = keys["night_1"][0]
        # Its last night was never ended, and has long been left.
        sql(server.store_flags[1], "UPDATE log SET at = 1")
        ben, tv = (
            ClubPhone(old_phone(server, *keys[e]), code) for e in ("night_3_ben", "night_3_tv")
        )
        assert (ben.view["role"], tv.view["role"]) == ("member", None)
        phone = old_phone(server, *keys["night_3"])
        assert phone.post("/clubs")["clubs"] == [
            {"code": code, "name": "Ann’s poker night", "role": "organiser"}
        ]
        assert old_phone(server, *keys["tournament"]).post("/clubs")["clubs"] == []
        ann = ClubPhone(phone, code)
        assert as_club(ann) == as_season(released["standings"])
        for row in released["standings"]:
            nights = ann.get(f"/people/{row['player']}")["nights"]
            assert [each["net"] for each in nights] == [e for e in row["results"] if e is not None]
        assert ann.debts == {}
        game = ann.open_game("Ann", "Ben")
        screen = Member(server, game.code, keys["night_3_tv"][1])
        assert screen.get("/holdem/season")["standings"] == released["standings"]


@pytest.mark.slow
def test_the_first_sample_has_a_club_for_each_line_of_same_again(tmp_path):
    with old_server(tmp_path, "format-1") as server:
        database = server.store_flags[1]
        seasons = sql(database, "SELECT DISTINCT season FROM rooms WHERE code <> season")
        assert sql(database, "SELECT code FROM clubs") == seasons != []


def everything(club):
    return [club.get(path) for path in ("", "/standings", "/nights", "/money", "/people/1")]


@pytest.mark.slow
def test_a_club_outlives_every_room_and_goes_to_postgresql_and_back(tmp_path, postgres):
    here, there = f"sqlite:///{tmp_path}/store/feltside.sqlite3", postgres.new_database()
    with Server(tmp_path, database=here) as server:
        phone = Phone(server)
        club = found(phone, game=cash_up(first_night(phone, "Ann", "Ben"), Ann=30, Ben=10))
        club.add_night("2020-01-03", Ann=-5, Cy=5)
        club.do("pay_debt", payer=2, payee=1, amount=300, id="once")
        unfinished = club.open_game("Ann", "Ben").code
    sql(here, "UPDATE rooms SET changed_at = 1")
    sql(here, "UPDATE devices SET seen_at = 1")
    with_store(here, lambda store: Upkeep(Rooms(store), retention=1000).expire())
    assert sql(here, "SELECT code FROM rooms") == [(unfinished,)]
    with_store(here, lambda store: store.delete(unfinished))
    feltside("backup", tmp_path / "out", "--database", here)
    assert feltside("restore", tmp_path / "out", "--database", there).returncode == 0
    assert (
        "already holds games" in feltside("restore", tmp_path / "out", "--database", there).stderr
    )

    with Server(tmp_path, database=there) as server, Server(tmp_path, database=there) as other:
        phone.server = server
        club = ClubPhone(phone, club.code)
        club.do("pay_debt", payer=2, payee=1, amount=300, id="once")
        assert (club.table(), club.debts) == (
            {"Ann": 500, "Cy": 500, "Ben": -1000},
            {("Ben", "Ann"): 700},
        )
        tablet = Phone(other)
        ClubPhone(tablet, club.code).post("/join", name="Tablet")
        elsewhere = ClubPhone(tablet.become(phone), club.code)
        elsewhere.table()
        ben, host = Phone(other), club.open_game()
        seat = ben.join(host, "Ben")
        ClubPhone(ben, club.code).post("/join", name="Ben")
        assert ClubPhone(ben, club.code).view["role"] == "asking"
        approve(host, seat, player=2)
        assert ClubPhone(ben, club.code).view["me"] == 2
        host = cash_up(club.open_game("Ann", "Cy", set_up=2), Ann=0, Cy=40)
        assert host.get("/holdem/club")["club"]["role"] == "organiser"
        club.add_night("2020-01-10", Ann=1, Ben=-1)
        assert elsewhere.table() == {"Cy": 2500, "Ben": -1100, "Ann": -1400}
        before = everything(club)
        feltside("backup", tmp_path / "back", "--database", there)
    feltside("restore", tmp_path / "back", "--data", tmp_path / "data")
    with Server(tmp_path) as server:
        phone.server = server
        assert everything(ClubPhone(phone, club.code)) == before
        assert accepted(phone.request("POST", "/clubs"))["clubs"][0]["role"] == "organiser"
