import json

import pytest
from click.testing import CliRunner

from feltside.cli import main

RULES = '# Downtown\ndecks = 2\ndealer_hits_soft_17 = true\nblackjack_pays = "3:2"\n'


def feltside(line, *more):
    return CliRunner().invoke(main, [*line.split(), *map(str, more)], catch_exceptions=False)


def answer(line, *more):
    result = feltside(f"{line}", *more, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_edge_for_people_and_for_programs():
    assert "0.4029%" in feltside("edge").stdout
    assert answer("edge --decks 8 --surrender") == {"house_edge_pct": pytest.approx(0.354763, 1e-5)}


@pytest.mark.parametrize(
    "data",
    [
        RULES.encode(),
        f"[rules]\n{RULES}".encode(),
        RULES.replace("\n", "\r\n").encode("utf-8-sig"),
        RULES.replace("\n", "\r\n").encode("utf-16"),
        RULES.replace("Downtown", "Café").encode("cp1252"),
        RULES.replace("= ", "=\N{NO-BREAK SPACE}").encode(),
    ],
    ids=["clean", "section", "notepad", "powershell", "ansi", "pasted"],
)
def test_a_rules_file_reads_the_same_however_it_was_saved(tmp_path, data):
    (path := tmp_path / "rules.toml").write_bytes(data)
    assert answer("edge --rules", path)["house_edge_pct"] == pytest.approx(0.380445, abs=2e-6)


def test_flags_override_the_file(tmp_path):
    (path := tmp_path / "rules.toml").write_text(RULES)
    assert answer("edge --decks 6 --dealer-stands-soft-17 --rules", path) == answer("edge")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("deck = 2", "no rule called 'deck'. Did you mean decks?"),
        ("decks = 9", "decks must be a whole number from 1 to 8, not 9"),
        ('surrender = "yes"', "surrender must be true or false, not 'yes'"),
        ("penetration = nan", "penetration must be a number from 0.25 to 0.9"),
        ("blackjack_pays = 3:2", "The line is 'blackjack_pays = 3:2'"),
        ("decks = 1\n[rules]\ndecks = 2", "sets 'decks' twice"),
        ("surrender = true\nhole_card = false", "Surrender needs a hole card"),
        ("\n", "names no rules"),
        (None, "Cannot read"),
    ],
)
def test_a_bad_rules_file_is_refused_with_its_cause(tmp_path, text, cause):
    if text:
        (tmp_path / "rules.toml").write_text(text)
    result = feltside("edge --rules", tmp_path / "rules.toml")
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


@pytest.mark.parametrize("hand", ["10 6", "T6", "k,6"])
def test_odds_reads_a_hand_as_it_looks(hand):
    assert answer(f"odds {hand} --upcard 10")["ev"]["hit"] == pytest.approx(-0.534676, abs=2e-6)


@pytest.mark.parametrize("rounds", ["12,500", "12.5k", "1.25E4"])
def test_numbers_are_read_as_people_type_them(rounds):
    typed = answer(f"simulate --seed 1 --game 6D-H17 --penetration 60% --rounds {rounds}")
    plain = answer("simulate --seed 1 --game 6d-h17 --penetration 0.6 --rounds 12500")
    assert (typed["rounds"], typed["counts"]) == (12_500, plain["counts"])


def test_odds_from_a_depleted_shoe():
    assert answer("odds T 6 --vs T --seen 4,5,5")["best"] == "stand"
    assert "Split         +0.982138  best" in (
        feltside("odds T T --vs 6 --unseen 14,9,10,8,9,10,12,13,13,55").stdout
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("odds T T 5 --vs T", "bust at 25"),
        ("odds 16 --vs T", "16 is a total"),
        ("edge --decks six", "'six' is not a valid whole number"),
        ("simulate --rounds 1.000", "'1.000' is not a valid whole number"),
        ("simulate --rounds 1.25e1", "'1.25e1' is not a valid whole number"),
        ("simulate --penetration 95%", "0.95 is not in the range"),
        ("odds 8 8 --vs T --unseen 1,2,3", "needs ten whole numbers"),
        ("odds 8 8 --vs T --decks 1 --seen 888", "5 eights"),
        ("simulate --spread 1,0", "from 1 to 100 units"),
        ("simulate --spread 1-8", "like 1,2,4,8"),
        ("simulate --penetration nan", "penetration"),
    ],
)
def test_bad_arguments_are_refused_with_their_cause(line, cause):
    result = feltside(line)
    assert result.exit_code
    assert cause in result.stderr


def test_chart_prints_every_row():
    lines = [line.split() for line in feltside("chart --decks 8 --surrender").stdout.splitlines()]
    assert ["16", "S", "S", "S", "S", "S", "H", "H", "Rh", "Rh", "Rh"] in lines
    assert ["A,A", *["Ph"] * 10] in lines


def test_simulate_gives_the_promised_fields():
    result = answer("simulate --rounds 200000 --threads 2 --seed 3")
    assert result["rounds"] == 200_000
    assert result["standard_error_pct"] == pytest.approx(
        100 * result["sd_per_round"] / 200_000**0.5
    )
    assert abs(result["house_edge_pct"]) < 2
    assert result["seconds"] > 0


def test_simulate_plots_the_risk_of_ruin():
    output = feltside("simulate --rounds 200000 --seed 3 --bankroll 20 --spread 1,2,4").stdout
    assert "Hi-Lo spread 1, 2, 4" in output
    assert "#####" in output.partition("Sessions ruined")[2]


def test_simulate_follows_a_file_of_indices_and_the_betting_flags(tmp_path):
    (file := tmp_path / "never.csv").write_text(
        "hand,upcard,index,at_or_above,below\nhard 20,10,-99,hit,stand\n"
    )
    line = "simulate --rounds 200000 --seed 3"
    assert answer(f"{line} --indices {file}")["house_edge_pct"] > answer(line)["house_edge_pct"] + 3
    flags = "--system ko --spread 1,5 --spread-from -4 --two-hands-from 0 --sit-out-below -22"
    rows = [row.split()[:5] for row in feltside(f"{line} {flags}").stdout.splitlines()]
    bets = {row[0]: row[2:] for row in rows if len(row) > 2}
    assert [bets[count][0] for count in ("-23", "-4", "-3")] == ["out", "1", "5"]
    assert bets["0"] == ["2", "x", "5"]


def test_simulate_gives_no_risk_from_one_session():
    output = feltside("simulate --rounds 100000 --session-rounds 100000 --seed 3").stdout
    assert "One session is too few" in output
    assert "of 1 sessions" not in output
