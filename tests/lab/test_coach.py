import pytest

from feltside.lab.coach.drills import new_drill
from feltside.lab.coach.lessons import DrillQuestion
from feltside.lab.exact.odds import odds
from feltside.lab.questions import OddsQuestion
from tests.blackjack.table import refused
from tests.lab.notation import coach, house

TEN_RICH = (14, 9, 10, 8, 9, 10, 12, 13, 13, 55)
INSURANCE = "insure decline_insurance"


def option(advice, action):
    return next(option for option in advice.options if option.action == action)


def test_16_against_a_ten_in_dollars():
    advice = coach("T6", "T", "6D LS")
    values = [(option.action, option.cents) for option in advice.options]
    assert values == [("surrender", -500), ("hit", -535), ("stand", -541), ("double", -1069)]
    assert (advice.situation, advice.kind) == ("Hard 16 against a 10", "hard")
    assert (advice.basic, advice.deviation) == ("surrender", None)


def test_a_mistake_says_what_it_cost():
    stand = option(coach("56", "A", stake=2500), "stand")
    assert (stand.mistake, stand.cost) == (True, 2024)
    assert stand.verdict == "Standing costs $20.24 on average, compared with hitting."


def test_a_mistake_can_cost_less_than_a_cent():
    hit = option(coach("A2", "5", stake=100), "hit")
    assert (hit.mistake, hit.cost) == (True, 0)
    assert "less than a cent" in hit.verdict


def test_neither_basic_strategy_nor_a_play_that_beats_it_is_marked_down():
    advice = coach("TT", "6", unseen=TEN_RICH)
    assert (advice.basic, advice.best) == ("stand", "split")
    assert advice.deviation == "With the cards that are left, splitting is better by $2.36."
    assert [o.action for o in advice.options if not o.mistake] == ["split", "stand"]


def test_insurance_is_a_mistake_until_a_third_of_the_cards_are_tens():
    fresh = coach("T9", "A", actions=INSURANCE)
    assert (option(fresh, "insure").cost, fresh.kind) == (39, "insurance")
    assert "95 of 309" in fresh.why
    rich = coach("T9", "A", actions=INSURANCE, unseen=TEN_RICH)
    assert (rich.basic, rich.best) == ("decline_insurance", "insure")
    assert not any(option.mistake for option in rich.options)


def test_a_blackjack_can_be_insured():
    assert coach("AK", "A", actions=INSURANCE).basic == "decline_insurance"


def test_a_player_who_cannot_afford_to_split_is_judged_on_what_is_left():
    advice = coach("88", "6", actions="hit stand", spare_stakes=0)
    assert {option.action for option in advice.options} == {"hit", "stand"}
    assert (advice.basic, advice.situation) == ("stand", "Hard 16 against a 6")


@pytest.mark.parametrize(
    ("limits", "as_if"),
    [
        ({}, "6D"),
        ({"spare_stakes": 1}, "6D SP2 NDAS"),
        ({"spare_stakes": 2}, "6D SP3"),
        ({"hands": 2}, "6D SP3"),
        ({"hands": 3}, "6D SP2"),
    ],
)
def test_a_split_is_worth_only_the_hands_that_can_be_opened_and_paid_for(limits, as_if):
    exact = odds(OddsQuestion(("8", "8"), "6", house(as_if)))
    assert option(coach("88", "6", **limits), "split").ev == exact.ev["split"]


def test_a_split_ace_that_pairs_again_may_split_or_stand():
    advice = coach("AA", "6", "6D RSA", actions="stand split", hands=2)
    assert [option.action for option in advice.options] == ["split", "stand"]


@pytest.mark.parametrize(("actions", "basic"), [(None, "hit"), (INSURANCE, "decline_insurance")])
def test_a_shoe_about_to_run_dry_still_gets_advice_and_says_so(actions, basic):
    advice = coach("T4", "A", "1D ENHC", unseen=[0] * 10, actions=actions)
    assert advice.basic == basic
    assert "may run out" in advice.caveat


@pytest.mark.parametrize(
    ("hand", "upcard", "details", "code"),
    [
        ("T6", "T", {"actions": "stand split"}, "play_not_allowed"),
        ("T6", "T", {"actions": "stand surrender"}, "play_not_allowed"),
        ("T6", "T", {"actions": "hit"}, "stand_missing"),
        ("T6", "5", {"actions": INSURANCE}, "impossible_insurance"),
        ("T6", "A", {"actions": "insure hit"}, "impossible_insurance"),
        ("T65", "T", {}, "hand_finished"),
        ("T66", "T", {}, "hand_is_bust"),
        ("T6", "T", {"unseen": [-1] * 10}, "negative_card_count"),
        ("T6", "T", {"unseen": [10**30] * 10}, "more_cards_than_shoe"),
    ],
)
def test_a_decision_that_no_table_offers_is_refused(hand, upcard, details, code):
    with refused(code):
        coach(hand, upcard, **details)


@pytest.mark.parametrize("kind", ["hard", "soft", "pairs"])
def test_drills_ask_their_own_kind_of_hand_and_vary(kind):
    drills = [new_drill(DrillQuestion(kind, house("1D H17 LS"), seed)) for seed in range(200)]
    assert {drill.advice.kind for drill in drills} == {kind}
    assert len({drill.advice.situation for drill in drills}) > 60
    for drill in drills:
        assert len({*drill.decision.cards, drill.decision.upcard}) == 3
        assert not option(drill.advice, drill.advice.basic).mistake


def test_before_the_peek_the_values_count_the_dealers_blackjack():
    asked = {"rules": "6D ES10", "actions": "surrender decline_surrender"}
    fourteen = coach("T4", "T", **asked)
    surrender, play_on = fourteen.options
    assert (fourteen.basic, surrender.ev, play_on.mistake) == ("surrender", -0.5, True)
    blackjack, after_peek = 24 / 309, coach("T4", "T").options[0].ev
    assert play_on.ev == pytest.approx((1 - blackjack) * after_peek - blackjack)
    assert coach("T3", "T", **asked).basic == "decline_surrender"
    with refused("impossible_surrender"):
        coach("T4", "A", **asked)


def test_one_card_from_a_charlie_a_stiff_hand_hits():
    assert coach("2345", "6").basic == "stand"
    advice = coach("2345", "6", "6D 5CC")
    assert (advice.basic, advice.best) == ("hit", "hit")
    assert "wins at once" in advice.why
