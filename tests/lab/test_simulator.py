from collections import Counter

import numpy as np
import pytest
from msgspec.structs import replace

from feltside.blackjack.game import BLACKJACK
from feltside.blackjack.rules.counting import full_shoe
from feltside.blackjack.table import commands
from feltside.blackjack.table.settings import BlackjackSettings
from feltside.blackjack.views.round_view import turn_view
from feltside.lab.coach.advice import advise
from feltside.lab.coach.lessons import AdviceQuestion
from feltside.lab.composition import VALUE_RANKS
from feltside.lab.questions import SimulationQuestion
from feltside.lab.simulation.kernels import LANE, LANES, new_shoes, play_rounds, play_shoes
from feltside.lab.simulation.run import bet_table, simulate
from feltside.lab.simulation.state_machine import compile_rules
from feltside.lab.simulation.totals import SimulationTotals
from feltside.money import dollars
from tests.blackjack.table import refused
from tests.lab.notation import ACTIONS, CONTEXT, house


def run(rules="6D", threads=2, **details):
    *_, done = simulate(SimulationQuestion(house(rules), **{"seed": 1} | details), threads)
    return done.result


def play_at_the_table(rules, cards, spread):
    """Each round's result in dimes, with a $1 unit, counting cards and following the coach."""
    settings = BlackjackSettings(dollars(10_000), dollars(1), rules=rules)
    table = BLACKJACK.apply(BLACKJACK.open(settings, CONTEXT), commands.Sit(1), CONTEXT).state
    order = "".join(f"{VALUE_RANKS[card]}S" for card in cards)
    table = replace(table, shoe=replace(table.shoe, order=order))
    results = []
    while table.shoe.number == 1 and table.shoe.dealt < rules.cut:
        seen = [card[0] for card in table.shoe.cards(0, table.shoe.dealt)]
        count = sum((rank in "23456") - (rank in "AT") for rank in seen)
        true_count = count * 52 // (52 * rules.decks - len(seen))
        bet = commands.Bet(1, dollars(spread[min(max(true_count, 1), len(spread)) - 1]))
        step = BLACKJACK.apply(BLACKJACK.apply(table, bet, CONTEXT).state, commands.Deal(), CONTEXT)
        while turn := turn_view(table := step.state):
            # The table was given the discards with the shoe, and a player would not count them.
            decision = replace(turn.decision, unseen=full_shoe(rules.decks))
            step = BLACKJACK.apply(
                table, ACTIONS[advise(AdviceQuestion(decision, rules)).basic], CONTEXT
            )
        [(_, played)] = step.records
        results.append(played.net / 10)
    return results


@pytest.mark.parametrize(
    ("rules", "penetration"),
    [
        ("6D S17", 0.75),
        ("8D H17 LS RSA", 0.9),
        ("2D H17 NDAS 6:5 SP2", 0.6),
        ("4D ENHC D9 RSA SP3", 0.25),
        ("1D H17 ENHC", 0.9),
        ("1D S17 LS D10", 0.9),
    ],
)
def test_the_simulator_and_the_table_get_the_same_result_for_every_round(rules, penetration):
    rules = house(rules, penetration=penetration)
    question = SimulationQuestion(rules, spread=(1, 2, 5))
    machine, bets = compile_rules(rules), bet_table(question)
    shoes = new_shoes(full_shoe(rules.decks), rules.cut)
    compared, first_shoe = [], 0
    while len(compared) < 1500:
        # Asking for one round plays one set of shoes, and so tells how many rounds they hold.
        play_rounds(machine, shoes, bets, 7, first_shoe, np.zeros(1, np.int16))
        nets = np.zeros(shoes.rounds.sum(), np.int16)
        play_rounds(machine, shoes, bets, 7, first_shoe, nets)
        lanes = shoes.cards.reshape(LANES, LANE)[:, : 52 * rules.decks + 40]
        results = [net for cards in lanes for net in play_at_the_table(rules, cards, (1, 2, 5))]
        assert nets.tolist() == results
        compared += results
        first_shoe += LANES
    assert len(set(compared)) > 12


def test_a_shoe_that_runs_dry_is_finished_from_its_discards():
    rules = house("1D", penetration=0.9)
    shoes, dry = new_shoes(full_shoe(1), rules.cut), 0
    for key in range(50):
        play_shoes(compile_rules(rules), shoes, np.uint64(key))
        began, ended = (shoes.marks[shoes.rounds[0] - 1 :][:2] >> np.uint64(25)).tolist()
        assert sorted(shoes.cards[:52]) == shoes.fresh.tolist()
        if ended > 52:
            dry += 1
            assert not Counter(shoes.cards[52:ended]) - Counter(shoes.cards[:began])
    assert dry


def test_every_place_before_the_cut_gets_every_value_equally_often():
    rules = house("1D")
    shoes, seen = new_shoes(full_shoe(1), rules.cut), np.zeros((rules.cut, 10))
    for key in range(20_000):
        play_shoes(compile_rules(rules), shoes, np.uint64(key))
        seen[np.arange(rules.cut), shoes.cards[: rules.cut]] += 1
    expected = 20_000 * np.array(full_shoe(1)) / 52
    freedom = 9 * rules.cut
    assert ((seen - expected) ** 2 / expected).sum() < freedom + 4 * (2 * freedom) ** 0.5


@pytest.mark.parametrize(
    ("rules", "pct"), [("6D S17", 0.427), ("6D H17", 0.639), ("2D S17", 0.256), ("2D H17", 0.457)]
)
def test_edges_are_within_three_standard_errors_of_hhoppe_blackjack(rules, pct):
    result = run(rules, rounds=50_000_000)
    assert abs(result.house_edge_pct - pct) < 3 * result.standard_error_pct < 0.05


def test_a_round_has_a_standard_deviation_of_1_154_bets():
    result = run(rounds=10_000_000)
    assert result.sd_per_round == pytest.approx(1.154, abs=0.002)
    assert result.win_pct + result.push_pct + result.loss_pct == pytest.approx(100)


def test_a_seed_gives_the_same_result_on_any_number_of_threads():
    one, *others = (
        replace(run(threads=threads, rounds=3_210_987, spread=(1, 4, 8)), seconds=0, threads=0)
        for threads in (1, 2, 7)
    )
    assert others == [one, one]
    assert one.rounds == 3_210_987
    assert run(rounds=3_210_987, spread=(1, 4, 8), seed=2).house_edge_pct != one.house_edge_pct


def test_a_wide_spread_beats_the_house_and_a_flat_bettor_is_ruined_in_the_end():
    counter = run(rounds=20_000_000, spread=(1, 4, 8, 12), bankroll=1000)
    assert counter.house_edge_pct < -5 * counter.standard_error_pct
    assert 0 < counter.lifetime_risk_of_ruin_pct < 50
    assert run(rounds=5_000_000).lifetime_risk_of_ruin_pct == 100


def test_a_session_that_touches_zero_is_ruined_even_if_it_would_have_recovered():
    question = SimulationQuestion(rounds=25, bankroll=2, session_rounds=10)
    recovers, survives, unfinished = [-1, -1] + [1] * 8, [-1, 1] * 5, [-1] * 5
    nets = 10 * np.array(recovers + survives + unfinished, np.int16)
    result = SimulationTotals.of(question, nets, 25, sample=True).result(question, 0, 0, 1)
    assert (result.sessions, result.risk_of_ruin_pct) == (2, 50)
    assert [point.ruined_pct for point in result.session_curve[:4]] == [0, 0, 50, 50]
    assert result.session_curve[-1].bankrolls[2] == 1


def test_a_single_round_is_a_simulation_too():
    result = run(rounds=1)
    assert (result.rounds, result.sessions, result.standard_error_pct) == (1, 1, 0)


def test_an_endless_simulation_reports_progress_and_can_be_cancelled():
    updates = simulate(SimulationQuestion(rounds=10**12), threads=2)
    assert 0 < next(updates).rounds < next(updates).rounds
    updates.close()


def test_a_bankroll_must_cover_a_bet():
    with refused("bankroll_below_minimum"):
        run(spread=(5,), bankroll=4)
