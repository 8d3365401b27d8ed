"""Effects of removal and indices, held to published figures."""

import pytest

import feltside
from feltside import ILLUSTRIOUS_18, Count, Ramp, RampStep, Refusal, Rules
from feltside.blackjack.counting.indices import check_indices


@pytest.fixture(scope="module")
def hi_lo():
    return feltside.indices()


def by_play(rows):
    return {(row.hand, row.upcard, row.at_or_above, row.below): row.index for row in rows}


def test_effects_of_removal_match_farmers_analyser():
    one_deck = Rules(decks=1, dealer_hits_soft_17=True, double_after_split=False)
    ace, *_, five, _, _, _, _, ten = feltside.removal(one_deck).effects_pct
    assert (ace, five, ten) == pytest.approx((-0.5294964, 0.7439438, -0.5136526), abs=2e-6)


def test_each_system_has_its_published_correlations():
    published = {
        "hi-lo": (0.97, 0.76),
        "ko": (0.98, 0.78),
        "hi-opt-1": (0.88, 0.85),
        "hi-opt-2": (0.91, 0.91),
        "omega-2": (0.92, 0.85),
        "zen": (0.96, 0.85),
        "halves": (0.99, 0.72),
    }
    for rated in feltside.removal().systems:
        found = rated.betting_correlation, rated.insurance_correlation
        assert found == pytest.approx(published.pop(rated.system), abs=0.015), rated.title
    assert not published


def test_a_count_of_tens_is_perfect_for_insurance_and_aces_help_only_the_bets():
    assert feltside.removal(system=[2] * 9 + [-4.5]).chosen.insurance_correlation == pytest.approx(
        1
    )
    plain, aces = (
        feltside.removal(system=Count("hi-opt-2", ace_side_count=kept)).chosen
        for kept in (False, True)
    )
    assert aces.betting_correlation > 0.97 > 0.92 > plain.betting_correlation
    assert aces.insurance_correlation == plain.insurance_correlation


def test_hi_lo_is_within_one_of_the_illustrious_18(hi_lo):
    found = by_play(hi_lo)
    for play, index in by_play(ILLUSTRIOUS_18).items():
        assert abs(found[play] - index) <= 1, play
    assert [row.key for row in hi_lo[:2]] == [row.key for row in ILLUSTRIOUS_18[:2]]
    assert set(by_play(ILLUSTRIOUS_18)) <= set(by_play(hi_lo[:25]))
    assert not any("surrender" in row.plays for row in hi_lo)


def test_hi_lo_has_the_published_surrenders():
    found = by_play(feltside.indices(Rules(surrender=True)))
    published = {("hard 14", "10"): 3, ("hard 15", "10"): 0, ("hard 15", "9"): 2}
    assert {hand: found[*hand, "surrender", "play"] for hand in published} == published
    assert found["hard 15", "A", "surrender", "play"] in (1, 2)


def test_twice_the_tags_give_twice_the_indices(hi_lo):
    doubled = by_play(feltside.indices(system=[2 * tag for tag in Count().tags]))
    for play, index in by_play(hi_lo[:30]).items():
        assert abs(doubled[play] - 2 * index) <= 1, play


def test_an_unbalanced_index_is_a_running_count_that_moves_with_its_start():
    usual, from_zero = (feltside.indices(system=Count("ko", start)) for start in (None, 0))
    # KO's authors insure at +3 of their running count, which starts six decks at -20.
    assert usual[0].hand == "insurance"
    assert abs(usual[0].index - 3) <= 1
    assert by_play(from_zero) == {play: index + 20 for play, index in by_play(usual).items()}


def test_the_players_bets_change_the_ranking_and_never_an_index(hi_lo):
    only_high = feltside.indices(ramp=Ramp((RampStep(2, 100),), sit_out_below=2))
    assert by_play(only_high).items() < by_play(hi_lo).items()
    assert ("hard 13", "2", "stand", "hit") in by_play(hi_lo).keys() - by_play(only_high).keys()


@pytest.mark.parametrize(
    ("rules", "system"),
    [
        (Rules(charlie=5, early_surrender="any", hit_split_aces=True), "halves"),
        (
            Rules(decks=1, penetration=0.9, hole_card=False, double_on="10-11"),
            [0] * 4 + [5] + [0] * 5,
        ),
    ],
)
def test_odd_games_and_odd_tags_give_a_set_that_can_be_followed(rules, system):
    rows = feltside.indices(rules, system)
    check_indices(rows)
    assert len(rows) > 20
    if rules.double_on == "10-11":
        assert {row.hand for row in rows if "double" in row.plays} <= {
            "hard 10",
            "hard 11",
            "pair 5",
        }


def test_a_continuous_shuffler_leaves_nothing_to_count():
    with pytest.raises(Refusal) as refused:
        feltside.indices(Rules(continuous_shuffle=True))
    assert refused.value.code == "nothing_to_count"


@pytest.mark.parametrize(
    ("bet", "decks", "pays", "edge"),
    [
        ("perfect_pairs", 8, None, 4.0963855),
        ("21+3", 6, [9] * 5, 3.2385724),
        ("21+3", 6, None, 4.6209697),
        ("perfect_pairs", 1, [1000, -1, -1], 100),
    ],
)
def test_side_bets_have_their_published_edges(bet, decks, pays, edge):
    assert feltside.side_bet(bet, decks, pays).house_edge_pct == pytest.approx(edge, abs=1e-6)
