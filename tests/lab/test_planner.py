"""Bets and risks, mostly from made-up counts that behave like a six-deck shoe's."""

import random
from math import exp, log, sqrt

import numpy as np
import pytest
from msgspec.structs import replace

import feltside
from feltside import ILLUSTRIOUS_18, PlanStakes, Refusal, Rules
from feltside.lab.counting.planner import make_plan
from feltside.lab.counting.plans import OwnBet, PlanQuestion
from feltside.lab.counting.risk import Walk
from feltside.lab.questions import CountResult
from feltside.money import dollars


def counted(count, rounds, edge_pct, variance=1.3):
    return CountResult(count, rounds, 0, rounds, edge_pct, 0, variance, 0.48, False)


def shoe(house_edge=0.3):
    """Each count is worth half a per cent, and is about half as common as the one before."""
    return tuple(
        counted(count, round(3e7 * 0.55 ** abs(count + 0.3)), count / 2 - house_edge)
        for count in range(-12, 13)
    )


def planned(counts=None, bets=None, **stakes):
    own = bets and tuple(OwnBet(*each) for each in bets.items())
    return make_plan(PlanQuestion(counts or shoe(), PlanStakes(**stakes), own))


def test_the_figures_of_a_game_with_two_counts():
    plan = planned(
        (counted(0, 75_000_000, -1, 1), counted(1, 25_000_000, 2, 1)),
        bets={0: dollars(10), 1: dollars(100)},
        players=3,
    )
    mean = 0.75 * -10 + 0.25 * 200
    variance = 0.75 * 1e6 * 1.0001 + 0.25 * 1e8 * 1.0004 - mean**2
    assert plan.win_per_hour == pytest.approx(105 * mean)
    assert plan.sd_per_hour == pytest.approx(sqrt(105 * variance))
    assert plan.average_bet == dollars(32.5)
    assert plan.n0_rounds == pytest.approx(variance / mean**2)
    assert plan.score == pytest.approx(1e6 / plan.n0_rounds)
    assert plan.lifetime_risk_pct == pytest.approx(
        100 * exp(-2 * mean * dollars(20_000) / variance)
    )
    assert plan.bankroll_needed == pytest.approx(-log(0.05) * variance / (2 * mean), abs=100)
    assert [row.counts for row in plan.bets] == ["0 or less", "+1 or more"]


def test_the_best_bets_are_real_chips_within_the_limits_and_the_risk():
    dice = random.Random(1)
    for _ in range(25):
        least = dollars(dice.choice([1, 5, 10, 15, 25, 100]))
        stakes = {
            "min_bet": least,
            "max_bet": least * dice.choice([8, 12, 20, 50]),
            "bankroll": least * dice.choice([300, 1000, 3000, 10_000]),
            "risk_pct": dice.choice([1, 5, 13.5]),
            "sit_out_below": dice.choice([None, -1, 2]),
            "two_hands_from": dice.choice([None, -3, 2]),
        }
        plan = planned(**stakes)
        chip = PlanStakes(**stakes).betting_chip
        for step in plan.ramp.steps:
            assert least <= step.bet <= stakes["max_bet"]
            assert step.bet == least or step.bet % chip == 0
        for hands in (1, 2):
            bets = [step.bet for step in plan.ramp.steps if step.hands == hands]
            assert bets == sorted(bets)
        assert (plan.verdict == "beatable") == (plan.lifetime_risk_pct <= stakes["risk_pct"])
        assert plan.trip_risk_pct <= plan.lifetime_risk_pct + 1e-9
        # Typing the same bets in changes nothing.
        typed = planned(bets={step.count: step.bet for step in plan.ramp.steps}, **stakes)
        assert (typed.bets, typed.win_per_hour) == (plan.bets, plan.win_per_hour)


def test_bets_are_in_proportion_to_the_edge_and_use_up_the_risk():
    plan = planned(min_bet=dollars(1), max_bet=dollars(5_000), risk_pct=13.5)
    assert plan.lifetime_risk_pct == pytest.approx(13.5, abs=0.5)
    # That risk is Kelly's: a bankroll's share, of edge over variance.
    for row in plan.bets[2:]:
        assert row.bet == pytest.approx(dollars(20_000) * row.edge_pct / 100 / 1.3, rel=0.04)


def test_sitting_out_costs_time_and_no_money():
    plan = planned(sit_out_below=1)
    assert (plan.bets[0].counts, plan.bets[0].bet) == ("0 or less", 0)
    assert plan.played_pct == pytest.approx(100 - plan.bets[0].frequency_pct)
    assert plan.ramp.sit_out_below == plan.ramp.steps[0].count == 1
    assert plan.win_per_hour > planned().win_per_hour


def test_each_verdict():
    hopeless = planned(shoe(house_edge=5))
    assert hopeless.verdict == "unbeatable"
    assert "cannot be beaten with bets of $10 to $200" in hopeless.summary
    assert (hopeless.lifetime_risk_pct, hopeless.score, hopeless.n0_hours) == (100, None, None)
    assert {step.bet for step in hopeless.ramp.steps} == {dollars(10)}

    assert planned(bets={0: dollars(10)}).verdict == "losing_bets"
    few = tuple(replace(each, rounds=50, played=50) for each in shoe()[10:16])
    assert planned(few).verdict == "too_close"

    poor = planned(bankroll=dollars(1_000))
    assert poor.verdict == "too_risky"
    assert planned(bankroll=poor.bankroll_needed).verdict == "beatable"
    assert planned(bankroll=poor.bankroll_needed - dollars(1)).verdict == "too_risky"


@pytest.mark.parametrize(
    ("question", "code"),
    [
        ({"max_bet": dollars(5)}, "max_below_min"),
        ({"bankroll": dollars(5)}, "bankroll_below_minimum"),
        ({"trip_bankroll": dollars(30_000)}, "trip_above_bankroll"),
        ({"sit_out_below": 50}, "never_plays"),
        ({"bets": {0: dollars(10), 2: dollars(500)}}, "bet_outside_limits"),
        ({"counts": shoe()[::-1]}, "counts_out_of_order"),
        ({"counts": (counted(0, 0, 0),)}, "impossible_count"),
        ({"counts": (counted(0, 10, 1e300),)}, "impossible_count"),
        ({"counts": (replace(counted(0, 10, 0), played=5),)}, "counts_sat_out"),
        (
            {"counts": (replace(counted(0, 10, 0), covariance=None),), "two_hands_from": 0},
            "two_hands_not_simulated",
        ),
    ],
)
def test_a_plan_that_makes_no_sense_is_refused(question, code):
    with pytest.raises(Refusal) as refused:
        planned(**question)
    assert refused.value.code == code


@pytest.mark.parametrize("mean", [0.02, -0.02])
def test_a_trips_risk_and_percentiles_match_random_walks(mean):
    paths = 40 + np.random.default_rng(1).normal(mean, 1, (4_000, 1_500)).cumsum(axis=1)
    ends = np.where(paths.min(axis=1) <= 0, 0, paths[:, -1])
    walk = Walk(mean, 1)
    assert walk.chance_below(0, 40, 1_500) == pytest.approx((ends == 0).mean(), abs=0.025)
    for share in (0.05, 0.75, 0.95):
        assert walk.percentile(share, 40, 1_500) == pytest.approx(np.quantile(ends, share), abs=4)


@pytest.mark.slow
@pytest.mark.parametrize("table", [{}, {"two_hands_from": 2, "players": 3}])
def test_a_plan_wins_what_the_simulator_wins_with_its_bets(table):
    same_shoes = {"indices": ILLUSTRIOUS_18, "rounds": 4_000_000, "seed": 1, "threads": 1}
    stakes = PlanStakes(**table)
    plan = feltside.plan(stakes=stakes, **same_shoes)
    played = feltside.simulate(
        ramp=plan.ramp, other_players=stakes.players - 1, bankroll=stakes.bankroll, **same_shoes
    )
    assert len({step.bet for step in plan.ramp.steps}) > 2
    assert plan.win_per_hour / stakes.pace == pytest.approx(played.units_per_100_rounds / 100, 1e-3)
    assert plan.sd_per_hour / sqrt(stakes.pace) == pytest.approx(played.sd_per_round, 1e-3)


@pytest.mark.slow
def test_a_continuous_shuffler_cannot_be_beaten():
    plan = feltside.plan(Rules(continuous_shuffle=True), rounds=2_000_000, threads=1)
    assert (plan.verdict, [row.counts for row in plan.bets]) == ("unbeatable", ["any"])
