"""The counter's commands and routes. What they compute is tested beside this."""

import json
import secrets

import pytest

from feltside.blackjack.rules.house_rules import Rules
from feltside.lab.wording import name_game
from tests.lab.test_lab_commands import answer, feltside
from tests.support.server import accepted, refusal

SHORT = "--rounds 3000000 --threads 1"


def test_a_common_game_is_a_start_that_flags_override():
    assert answer("edge --game 6d-h17") == answer("edge --dealer-hits-soft-17")
    assert answer("edge --game 2d-h17 --decks 6 --dealer-stands-soft-17") == answer("edge")


def test_systems_and_side_bets_for_people_and_for_programs():
    table = feltside("systems --system", "-1 1 1 1 1 1 1 0 0 -1").stdout.splitlines()
    ko, own = (next(row for row in table if row.startswith(name)) for name in ("KO", "Own tags"))
    assert own.split()[2:] == ko.split()[1:]
    assert "3.2386%" in feltside("side-bet 21+3 --pays", "9:1, 9:1, 9 to 1, 9, 9").stdout
    assert answer("side-bet perfect_pairs --decks 8")["house_edge_pct"] == pytest.approx(4.0963855)


def test_a_flat_bet_cannot_beat_six_to_five():
    plan = answer("plan --game 6d-6to5 --top 0 --max-bet 10 --rounds 200k --threads 1")
    assert plan["summary"].startswith("This game cannot be beaten with bets of $10. ")


@pytest.mark.slow
def test_indices_are_exported_and_then_planned_and_compared(tmp_path):
    (plays := tmp_path / "plays.csv").write_text(feltside("indices --top 2 --csv").stdout)
    assert plays.read_text().splitlines()[1:] == [
        "insurance,A,3,insure,decline",
        "hard 16,10,0,stand,hit",
    ]
    money = ("--bankroll", "$40,000", "--min-bet", "25", "--max-bet", "1k", "--indices", plays)
    typed = feltside(f"plan {SHORT} --bets 1:25,+2:100,4:1,000 --sit-out-below 0", *money).stdout
    bets = [line.split("%")[-1].strip() for line in typed.splitlines() if line.count("%") == 2]
    assert bets == ["sit out", "$25", "$25", "$100", "$1,000"]

    (rules := tmp_path / "downtown.toml").write_text("decks = 2\ndealer_hits_soft_17 = true\n")
    downtown, common = answer(f"compare {SHORT}", rules, "6d-6to5", *money)["games"]
    assert downtown["plan"] == answer(f"plan {SHORT} --rules", rules, *money)
    assert downtown["plan"]["win_per_hour"] > common["plan"]["win_per_hour"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("indices --system 1,2,3", "ten tags"),
        ("indices --system hi-lo --ace-side-count", "gives the ace no tag"),
        ("indices --indices nowhere.csv", "Cannot read nowhere.csv"),
        ("indices --continuous-shuffle", "nothing to count"),
        ("plan --bankroll 1.000", "'1.000' is not an amount"),
        ("plan --min-bet 500", "below the smallest"),
        ("plan --risk 60%", "60.0 is not in the range"),
        ("plan --risk nan", "'nan' is not a valid number"),
        ("plan --top 0 --bets 10,25", "'10,25' is not a count and its bet"),
        ("plan --top 0 --bets 1:10,1:20", "two bets at a count of 1"),
        ("plan --top 0 --system ko --start -999 --rounds 1k", "beyond ±999"),
        ("compare 6d-h17 uptown", "no file or game called 'uptown'"),
        ("side-bet 21+3 --pays 9,9", "needs 5 payouts"),
    ],
)
def test_a_refusal_names_its_cause(line, cause):
    result = feltside(line)
    assert result.exit_code != 0
    assert cause in result.stderr


@pytest.mark.slow
def test_a_program_gets_from_a_preset_to_a_plan_over_http(server):
    def post(path, **body):
        return server.http.post(f"/api/analysis/{path}", json=body)

    rules = accepted(server.http.get("/api/analysis/presets"))["games"][0]["rules"]
    assert (rules["decks"], rules["dealer_hits_soft_17"]) == (6, True)
    plays = accepted(post("indices", rules=rules, system="zen"))["indices"][:10]
    file = post("indices/write", indices=plays).content
    assert (
        accepted(server.http.post("/api/analysis/indices/read", content=file))["indices"] == plays
    )
    assert refusal(post("indices/write", indices=plays * 2), 422) == "repeated_index_row"
    assert refusal(post("removal", system=[0.3] * 10), 422) == "bad_tag"

    strategy = {"count": {"system": "zen"}, "indices": plays}
    done = post("simulate", rules=rules, strategy=strategy, rounds=1_000_000).text.splitlines()[-1]
    counts = json.loads(done)["result"]["counts"]
    plan = accepted(post("plan", counts=counts, bets=[{"count": 0, "bet": 1500}]))
    assert (plan["rounds"], plan["average_bet"]) == (1_000_000, 1500)


def test_games_are_saved_by_name_on_a_profile(server):
    mine, theirs = ({"Authorization": f"Bearer {secrets.token_hex(16)}"} for _ in range(2))

    def save(name, **rules):
        game = {"name": name, "rules": rules}
        return server.http.post("/api/profile/games", json=game, headers=mine)

    save("Uptown")
    save("downtown", decks=1)
    games = accepted(save("  Downtown ", decks=2))["games"]
    assert [(game["name"], game["rules"]["decks"]) for game in games] == [
        ("Downtown", 2),
        ("Uptown", 6),
    ]
    assert accepted(server.http.get("/api/profile/games", headers=theirs)) == {"games": []}
    assert refusal(save(" "), 422) == "name_blank"
    assert refusal(save("Odd", surrender=True, hole_card=False), 422) == "surrender_needs_hole_card"

    for number in range(48):
        accepted(save(f"Table {number}"))
    assert refusal(save("One more"), 422) == "too_many_saved_games"
    accepted(save("uptown", decks=8))
    left = accepted(server.http.delete("/api/profile/games?name=DOWNTOWN", headers=mine))["games"]
    assert (len(left), left[0]["name"]) == (49, "Table 0")


def test_a_continuous_shuffler_is_named_with_no_cut_card():
    assert name_game(Rules(continuous_shuffle=True)).endswith("no surrender, continuous shuffle")
    assert name_game(Rules()).endswith("no surrender, cut at 75%")
