import doctest
import subprocess
import sys
from pathlib import Path

import pytest

import feltside

PAGE = Path(__file__).parents[2] / "docs/library.md"


@pytest.mark.slow
def test_the_examples_in_the_docs_give_what_they_show(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for outcome in (
        doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8"),
        doctest.testmod(feltside),
    ):
        assert outcome.attempted
        assert not outcome.failed


def test_every_public_name_is_there_and_is_on_its_page():
    page = PAGE.read_text(encoding="utf-8")
    for name in feltside.__all__:
        assert getattr(feltside, name)
        assert name in page


def test_importing_it_loads_no_arithmetic():
    script = "import sys, feltside; feltside.Rules; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.parametrize(
    ("ask", "code"),
    [
        (lambda: feltside.odds(["10", "6"], "Z"), "not_a_rank"),
        (lambda: feltside.odds([10, 6], "10"), "wrong_type"),
        (lambda: feltside.odds("T6", "T", seen="5", unseen=[4] * 10), "seen_and_unseen"),
        (lambda: feltside.edge("6d-h17"), "wrong_type"),
        (lambda: feltside.chart(2), "wrong_type"),
        (lambda: feltside.plan(stakes=20_000), "wrong_type"),
        (lambda: feltside.write_indices("x.csv", ["hard 16"]), "wrong_type"),
        (lambda: feltside.chart(feltside.Rules(double_on="11")), "invalid_value"),
        (lambda: feltside.indices(system="red seven"), "unknown_system"),
        (lambda: feltside.indices(system=[1, -1]), "out_of_range"),
        (lambda: feltside.removal(system=[float("nan")] * 10), "bad_tag"),
        (lambda: feltside.simulate(rounds=0), "out_of_range"),
        (lambda: feltside.simulate(threads=0), "out_of_range"),
        (lambda: feltside.plan(bets={1: 5}), "bet_outside_limits"),
        (lambda: feltside.side_bet("21+3", pays=[9]), "wrong_number_of_pays"),
    ],
)
def test_arguments_that_make_no_sense_are_refused(ask, code):
    with pytest.raises(feltside.Refusal) as refused:
        ask()
    assert refused.value.code == code
