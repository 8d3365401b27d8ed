"""The second sample of format 1, beside the answers that its release gave about it."""

from tests.storage.old_stores import Sample, differences
from tests.support.server import Member, accepted

SAMPLE = Sample("format-1-season", rooms=5)
KEYS, member, old = SAMPLE.keys, SAMPLE.member, SAMPLE.on_each_store()
WORDED_ON_THE_WAY_OUT = ("why_not", "label", "headline", "presets")
MOVED_BY_THE_OUTAGE = ("version", "clock", "timer")


def test_every_room_answers_as_it_did(old):
    for name, answers in SAMPLE.answers()["rooms"].items():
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
    for path, then in SAMPLE.answers()["profile"].items():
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
