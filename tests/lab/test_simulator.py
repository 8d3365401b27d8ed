import numpy as np
import pytest
from msgspec.structs import replace

from feltside.blackjack.counting.indices import ILLUSTRIOUS_18
from feltside.blackjack.counting.strategy import Ramp, RampStep, Strategy
from feltside.blackjack.counting.systems import Count
from feltside.blackjack.rules.counting import full_shoe
from feltside.lab.exact.fresh_shoe import house_edge
from feltside.lab.questions import SimulationQuestion
from feltside.lab.simulation.blocks import Simulator
from feltside.lab.simulation.figures import Figures
from feltside.lab.simulation.game import MOST_WON, TENTHS, game_for
from feltside.lab.simulation.run import simulate
from feltside.lab.simulation.shoes import SHOE, draw, new_shoe, shoe_key
from tests.blackjack.table import refused
from tests.lab.notation import house


def run(rules="6D", threads=2, **details):
    *_, done = simulate(SimulationQuestion(house(rules), **{"seed": 1} | details), threads)
    return done.result


def test_every_place_gets_every_value_equally_often_past_the_cut_too():
    game, shoe = game_for(SimulationQuestion(house("1D"))), np.zeros(1, SHOE)[0]
    seen = np.zeros((52, 10))
    for number in range(4_000):
        new_shoe(game, shoe, shoe_key(1, number))
        shoe["place"] = shoe["shuffled"]
        while shoe["place"] < 52:
            draw(game, shoe)
        seen[np.arange(52), shoe["cards"][:52]] += 1
    expected, freedom = 4_000 * np.array(full_shoe(1)) / 52, 9 * 52
    assert ((seen - expected) ** 2 / expected).sum() < freedom + 4 * (2 * freedom) ** 0.5


@pytest.mark.parametrize(
    ("indices", "win", "deviation"), [(ILLUSTRIOUS_18, 0.783, 2.518), ((), 0.46, 2.449)]
)
def test_a_hi_lo_counter_wins_what_a_plain_c_loop_won(indices, win, deviation):
    result = run(rounds=40_000_000, spread=(1, 2, 4, 8), strategy=Strategy(indices=indices))
    assert result.units_per_100_rounds == pytest.approx(win, abs=0.12)  # Three standard errors.
    assert result.sd_per_round == pytest.approx(deviation, abs=0.005)
    assert not result.cautions


@pytest.mark.parametrize("rules", ["8D CSM 5CC HSA 7:5", "8D CSM OBO ES"])
def test_with_a_continuous_shuffler_the_edge_is_the_exact_one_for_a_fresh_shoe(rules):
    result = run(rules, rounds=10_000_000)
    assert (
        abs(result.house_edge_pct - 100 * house_edge(house(rules))) < 3 * result.standard_error_pct
    )
    assert [count.count for count in result.counts] == [0]


def test_the_counts_add_up_to_the_whole_and_each_is_worth_about_half_a_percent():
    result = run(rounds=20_000_000, spread=(1, 2, 4))
    at = {each.count: each for each in result.counts}
    assert sum(each.rounds for each in at.values()) == result.rounds
    won = sum(c.frequency_pct * c.edge_pct * min(2 ** max(c.count - 1, 0), 4) for c in at.values())
    assert won / 100 == pytest.approx(result.units_per_100_rounds)
    assert (at[2].edge_pct - at[-2].edge_pct) / 4 == pytest.approx(0.5, abs=0.1)
    assert (at[0].too_few, at[12].too_few, at[0].covariance) == (False, True, None)


def test_two_hands_have_the_published_covariance():
    ramp = Ramp((RampStep(0, 1, hands=2),))
    result = run(rounds=1_000_000, strategy=Strategy(ramp=ramp))
    even = next(each for each in result.counts if each.count == 0)
    assert (even.variance, even.covariance) == pytest.approx((1.32, 0.48), abs=0.02)
    assert result.average_bet == 2


def test_a_back_counter_enters_high_stays_a_while_and_wins_with_a_flat_bet():
    ramp = Ramp((RampStep(0, 2500),), sit_out_below=0, enter_at=3)
    result = run(rounds=10_000_000, bankroll=10**6, strategy=Strategy(ramp=ramp))
    at = {each.count: each for each in result.counts}
    assert (at[-1].played, at[3].played) == (0, at[3].rounds)
    assert 0 < at[1].played < at[1].rounds / 2
    assert result.rounds_played == sum(each.played for each in at.values())
    assert (result.average_bet, result.house_edge_pct < -0.5) == (2500, True)


def test_a_player_who_never_enters_is_told_so():
    strategy = Strategy(Count("ko"), ramp=Ramp((RampStep(0, 1),), enter_at=900))
    result = run(rounds=200_000, strategy=strategy)
    assert (result.rounds_played, result.risk_of_ruin_pct, result.results) == (0, 0, ())
    assert "sat out" in result.cautions[0].detail


def test_one_long_session_is_too_few_and_never_riskier_than_a_lifetime():
    for seed in range(4):
        result = run(rounds=100_000, session_rounds=100_000, spread=(1, 2, 4, 8), seed=seed)
        assert result.lifetime_risk_of_ruin_pct >= result.risk_of_ruin_pct
        said = {caution.figure: caution.detail for caution in result.cautions}
        assert "One session is too few" in said["risk_of_ruin_pct"]
        assert "house_edge_pct" in said


def test_a_lucky_short_run_does_not_call_a_large_bankroll_safe_for_life():
    lucky = run(rounds=20_000, bankroll=100_000, seed=27)
    assert lucky.house_edge_pct < -2 * lucky.standard_error_pct
    assert "lifetime_risk_of_ruin_pct" in [caution.figure for caution in lucky.cautions]


def test_bets_and_players_that_do_not_fit_are_refused():
    two_hands = Strategy(ramp=Ramp((RampStep(0, 1, hands=2),)))
    with refused("too_many_players"):
        run(strategy=two_hands, other_players=6)
    with refused("spread_and_ramp"):
        run(strategy=two_hands, spread=(1, 2))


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
    cells = MOST_WON + TENTHS * np.array(recovers + survives + unfinished)
    simulator = Simulator(question, seed=0)
    tally = simulator.tally(cells.astype(np.uint32), simulator.deal(0, 0)[1], first_round=0)
    result = Figures(simulator, tally).result(0, 1)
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
