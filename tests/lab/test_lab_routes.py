import json
import secrets

import psutil
import pytest

from tests.support.server import Server, accepted, eventually, refusal

SIMULATE = "/api/analysis/simulate"


def dealt(server, cards, profile=None):
    player = server.open("blackjack", profile=profile, stacked_cards=cards.split())
    player.do("sit", seat=1)
    player.do("deal")
    return player


def advice_for(player):
    view = player.view
    question = {"rules": view["settings"]["rules"], "decision": view["turn"]["decision"]}
    return accepted(player.server.http.post("/api/analysis/advice", json=question))


def test_edge_odds_chart_and_drill(server):
    def post(path, **body):
        return accepted(server.http.post(f"/api/analysis/{path}", json=body))

    assert post("edge")["house_edge_pct"] == pytest.approx(0.40287, abs=2e-6)
    assert post("odds", hand=["8", "8"], upcard="T")["best"] == "split"
    assert post("chart", rules={"decks": 2})["pairs"][0]["cells"][0]["code"] == "Ph"
    assert post("drill", kind="soft", seed=4) == post("drill", kind="soft", seed=4)


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        ("odds", {"hand": ["T", "T", "5"], "upcard": "T"}, "hand_is_bust"),
        ("edge", {"rules": {"deck": 2}}, "unknown_field"),
        ("chart", {"rules": {"surrender": True, "hole_card": False}}, "surrender_needs_hole_card"),
        ("simulate", {"rounds": 200_000_001}, "too_many_rounds"),
        (
            "simulate",
            {"rules": {"surrender": True, "hole_card": False}},
            "surrender_needs_hole_card",
        ),
    ],
)
def test_refusals_keep_their_codes_from_a_worker_or_the_server(server, path, body, code):
    assert refusal(server.http.post(f"/api/analysis/{path}", json=body)) == code


def test_the_coach_says_the_same_whatever_the_hole_card_is(server):
    over_a_five, over_a_king = (advice_for(dealt(server, f"TS 9H 6S {c}")) for c in ("5D", "KD"))
    assert over_a_five == over_a_king
    assert over_a_five["situation"] == "Hard 16 against a 9"


def test_the_record_follows_a_profile_across_tables(server):
    profile = secrets.token_urlsafe(24)

    def ask(method, path, **details):
        headers = {"Authorization": f"Bearer {profile}"}
        return server.http.request(method, f"/api/profile{path}", headers=headers, **details)

    assert refusal(ask("POST", "/drill", json={}), 404) == "no_mistakes"
    blunderer = dealt(server, "5S 6H 6S TD 9C", profile)
    [stand] = [o for o in advice_for(blunderer)["options"] if o["action"] == "stand"]
    blunderer.do("stand")
    assert accepted(ask("GET", "/review"))["overall"]["cost"] == stand["cost"] > 800
    dealt(server, "TS 7H 9S TD", profile).do("stand")

    review = accepted(ask("GET", "/review"))
    assert (review["rounds"], review["net"], review["overall"]["accuracy_pct"]) == (2, 2000, 50)
    newest = accepted(ask("GET", "/rounds?limit=1"))
    oldest = accepted(ask("GET", f"/rounds?limit=1&before={newest['older']}"))
    assert [page["rounds"][0]["mistakes_cost"] for page in (newest, oldest)] == [0, stand["cost"]]
    assert oldest["older"] is None
    drill = accepted(ask("POST", "/drill", json={"turn": 5}))
    assert (drill["decision"]["cards"], drill["advice"]["basic"]) == (["5S", "6S"], "double")

    ask("DELETE", "")
    assert accepted(ask("GET", "/review"))["rounds"] == 0


def test_the_operator_can_turn_simulations_off(tmp_path):
    with Server(tmp_path, "--max-simulation-rounds", 0) as server:
        assert accepted(server.http.get("/api/analysis/limits")) == {"max_simulation_rounds": 0}
        assert refusal(server.http.post(SIMULATE, json={}), 403) == "simulations_off"


def test_a_simulation_ends_with_its_client_its_worker_or_its_server(tmp_path):
    def updates(response):
        return (
            update for update in map(json.loads, response.iter_lines()) if update.get("rounds", 1)
        )

    with Server(tmp_path, "--max-simulation-rounds", 10**12) as server:
        endless = {"json": {"rounds": 10**12}, "timeout": 300}
        with server.http.stream("POST", SIMULATE, **endless) as response:
            assert next(updates(response))["type"] == "progress"
        *_, last = updates(server.http.post(SIMULATE, json={"rounds": 1000}))
        assert last["result"]["rounds"] == 1000

        children = psutil.Process(server.process.pid).children
        with server.http.stream("POST", SIMULATE, **endless) as response:
            next(lines := updates(response))
            next(child for child in children() if "simulator" in child.cmdline()).kill()
            assert list(lines)[-1]["code"] == "worker_lost"

        with server.http.stream("POST", SIMULATE, **endless) as response:
            next(lines := updates(response))
            workers = children()
            server.kill()
        assert workers
        eventually(lambda: not any(map(is_alive, workers)))


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
