"""The second sample of format 1, beside the answers that its release gave about it."""

import copy
import json
import shutil
from pathlib import Path

import pytest

from tests.support.server import Member, Server, accepted, feltside

SAMPLE = Path(__file__).parent / "samples" / "format-1-season.sqlite3"
KEYS = json.loads(SAMPLE.with_suffix(".json").read_text())
ANSWERS = json.loads(SAMPLE.with_name("format-1-season-answers.json").read_text())
WORDED_ON_THE_WAY_OUT = ("why_not", "label", "headline", "presets")
MOVED_BY_THE_OUTAGE = ("version", "clock", "timer")


@pytest.fixture(scope="module", params=["opened in place", "restored to PostgreSQL"])
def old(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("format-1-season")
    copy = shutil.copyfile(SAMPLE, folder / SAMPLE.name)
    database = f"sqlite:///{copy}"
    if request.param == "restored to PostgreSQL":
        database = request.getfixturevalue("postgres").new_database()
        assert "Restored 5 rooms" in feltside("restore", copy, "--database", database).stdout
    with Server(folder, database=database) as server:
        yield server


def member(server, name):
    return Member(server, *KEYS["members"][name])


def differences(then, now, ignored=(), where=""):
    """Where an answer no longer says what it did. It may say more."""
    if isinstance(then, dict):
        for key in then:
            if not key.startswith(ignored):
                yield from differences(then[key], now[key], ignored, f"{where}.{key}")
    elif isinstance(then, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, ignored, f"{where}[{index}]")
    elif then != (pytest.approx(now) if isinstance(now, float) else now):
        yield f"{where}: {then!r} became {now!r}"


def test_every_room_answers_as_it_did(old):
    for name, answers in copy.deepcopy(ANSWERS["rooms"]).items():
        for path, then in answers.items():
            ignored = ()
            if path.startswith("/log"):
                path += f"&before={then['entries'][0]['version'] + 1}"
            elif not path:
                ignored = WORDED_ON_THE_WAY_OUT + MOVED_BY_THE_OUTAGE
            elif (name, path) == ("tournament", "/holdem/chart"):
                # The release ended each line before the re-entry and the add-on.
                then["lines"][0]["stacks"][-1] += 500
                then["lines"][2]["stacks"][-1] += 2000
            elif path == "/holdem/settlement":
                ignored = ("text",)
            now = accepted(member(old, name).request("GET", path))
            assert list(differences(then, now, ignored, f"{name}{path}")) == []


def test_the_profile_keeps_its_mistakes(old):
    as_ann = {"Authorization": f"Bearer {KEYS['profiles']['ann']}"}
    for path, then in ANSWERS["profile"].items():
        assert list(differences(then, accepted(old.http.get(path, headers=as_ann)))) == []
    drill = accepted(old.http.post("/api/profile/drill", headers=as_ann, json={"turn": 0}))
    assert drill["decision"]["cards"] == ["5S", "6C"]


def test_the_tournament_goes_on_from_the_middle_of_its_level(old):
    hal, ivy = member(old, "tournament"), member(old, "tournament_guest")
    hal.do("answer_request", seat=2, approve=True)
    clock = hal.view["tournament"]["clock"]
    assert (clock["label"], clock["paused"]) == ("Level 2", True)
    assert 19 * 60_000 < clock["time_left"] < 20 * 60_000
    hal.do("resume_clock")
    assert hal.do("undo")["turn"]["seat"] == 5
    hal.do("fold")
    hal.do("fold")
    ivy.do("fold")
    view = hal.do("fold")
    assert [seat["stack"] for seat in view["seats"]] == [2490, 2455, 1950, 4105, 2000]
    assert view["tournament"]["prizes"] == [11_050, 5950]


def test_the_season_gains_a_fourth_night(old):
    ann = member(old, "night_3")
    ann = Member(old, accepted(ann.request("POST", "/again"))["code"], ann.token)
    ann.do("start_hand")
    for _ in range(len(ann.view["seats"]) - 1):
        ann.do("fold")
    ann.do("end_night")
    standings = {line["name"]: line["results"] for line in ann.get("/holdem/season")["standings"]}
    assert standings["Ann"] == [-110, 1500, -160, -10]
    assert standings["Ben"] == [80, -2000, 160, 10]


def test_the_friends_finish_their_round(old):
    ann, ben = member(old, "friends_host"), member(old, "friends_guest")
    before = [player["bankroll"] for player in ann.view["players"]]
    ann.do("stand")
    view = ben.do("stand")
    assert view["round"]["dealer"]["cards"] == ["7H", "TD"]
    assert [player["bankroll"] for player in view["players"]] == before
    as_ben = {"Authorization": f"Bearer {KEYS['profiles']['ben']}"}
    assert accepted(old.http.get("/api/profile/review", headers=as_ben))["rounds"] == 3
