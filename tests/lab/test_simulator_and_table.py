"""The simulator against the table's own engine, round for round on the same shoes."""

from collections import Counter, defaultdict
from itertools import count, islice
from random import Random

import numpy as np
import pytest

from feltside.blackjack.counting.indices import HAND_NAMES, ILLUSTRIOUS_18, IndexRow
from feltside.blackjack.counting.playbook import Playbook
from feltside.blackjack.counting.strategy import Ramp, RampStep, Strategy
from feltside.blackjack.counting.systems import RANK_NAMES, Count
from feltside.blackjack.round import play
from feltside.blackjack.round.builder import RoundBuilder
from feltside.blackjack.round.results import result_of
from feltside.blackjack.round.state import Round, Spot
from feltside.blackjack.round.turn import decision_at, obstacles_at, turn_in
from feltside.blackjack.rules.hand import Hand
from feltside.blackjack.rules.plays import legal_plays
from feltside.blackjack.shoe.shoe import Shoe
from feltside.lab.composition import VALUE_RANKS, count_cards
from feltside.lab.exact.chart import basic_plays, strategy_chart
from feltside.lab.questions import SimulationQuestion
from feltside.lab.simulation.blocks import Simulator
from feltside.lab.simulation.game import COLUMNS, MOST_WON, SAT_OUT
from feltside.lab.simulation.shoes import SHOE, draw, new_shoe, shoe_key
from tests.lab.notation import house

OTHER, PLAYER = 1, 2
ROUNDS = 900
RICH = 10**9


def wild_indices(seed, around=0):
    """Rows of every kind, most of them bad advice, so that rare hands are played often."""
    dice = Random(seed)
    rows = [IndexRow("insurance", "A", around, *dice.sample(["insure", "decline"], 2))]
    for hand in sorted(HAND_NAMES - {"insurance"}):
        plays = ["hit", "hit", "stand", "double", *["split"] * 3 * hand.startswith("pair")]
        for upcard in RANK_NAMES:
            above, below = dice.sample(plays, 2)
            if above != below:
                rows.append(IndexRow(hand, upcard, around + dice.randint(-3, 3), above, below))
            if dice.random() < 0.2:
                rows.append(
                    IndexRow(hand, upcard, around + dice.randint(0, 4), "surrender", "play")
                )
    return tuple(rows)


def choose(rules, playbook, decision, at):
    cards, upcard, offered = decision.cards, decision.upcard, decision.actions
    if "insure" in offered:
        return "insure" if playbook.insures(at) else "decline_insurance"
    basic = basic_plays(strategy_chart(rules), cards, upcard)
    if "decline_surrender" in offered:
        wanted = playbook.choose(cards, upcard, at, basic, legal_plays(rules, cards, upcard)).play
        return "surrender" if wanted == "surrender" else "decline_surrender"
    return playbook.choose(cards, upcard, at, basic, offered).play


class Table:
    """Plays the simulator's shoes, with $1 on each box."""

    def __init__(self, simulator, monkeypatch):
        self.simulator, self.question = simulator, simulator.question
        self.rules, self.count = self.question.rules, self.question.strategy.count
        self.playbooks = {OTHER: Playbook(), PLAYER: Playbook(self.question.strategy.indices)}
        self.cards, self.refills = np.zeros(1, SHOE)[0], 0
        monkeypatch.setattr("feltside.blackjack.shoe.shoe.refill", self._refill)

    def _draw(self, cards):
        return [f"{VALUE_RANKS[draw(self.simulator.game, self.cards)]}S" for _ in range(cards)]

    def _refill(self, discards, decks, *_):
        self.cards["round_start"], self.refills = len(discards), self.refills + 1
        more = self._draw(len(discards) or 52 * decks)
        assert count_cards(more) == count_cards(discards or "A23456789TTTT" * 4 * decks)
        return more

    def rounds(self):
        """The count that each began at, and what it won in dimes, or None if it was sat out."""
        decks, ramp = self.rules.decks, self.question.ramp
        for number in count():
            new_shoe(self.simulator.game, self.cards, shoe_key(self.simulator.seed, number))
            shoe, playing = Shoe(1, decks, "", order="".join(self._draw(52 * decks))), False
            while shoe.dealt < self.rules.cut:
                at = self.count.for_bet(decks, shoe.remaining())
                playing = ramp.plays(at, playing)
                players = [OTHER] * self.question.other_players
                players += [PLAYER] * ramp.step_at(at).hands * playing
                builder = self._play(shoe, players or [PLAYER])
                shoe = builder.shoe
                yield at, result_of(builder.round, PLAYER).net // 10 if playing else None

    def _play(self, shoe, players):
        spots = tuple(Spot(seat, who, 100, (Hand(100),)) for seat, who in enumerate(players, 1))
        round_ = Round(1, self.rules, 1, shoe.dealt, spots)
        builder = RoundBuilder(round_, shoe, defaultdict(lambda: RICH), (), [])
        play.deal(builder)
        while not play.advance(builder):
            turn = turn_in(round_ := builder.round)
            decision = decision_at(
                round_, turn, builder.shoe, RICH, obstacles_at(round_, turn, RICH)
            )
            at = self.count.for_play(self.rules.decks, decision.unseen)
            playbook = self.playbooks[players[turn.spot]]
            play.act(builder, turn, choose(self.rules, playbook, decision, at))
        return builder


def simulated(simulator):
    rows, columns = np.divmod(simulator.deal(0, ROUNDS)[0].astype(int), COLUMNS)
    return [
        (simulator.counts[row], None if column == SAT_OUT else column - MOST_WON)
        for row, column in zip(rows.tolist(), columns.tolist(), strict=True)
    ]


def compare(monkeypatch, rules, penetration, strategy, others=0):
    rules = house(rules, penetration=penetration)
    simulator = Simulator(SimulationQuestion(rules, strategy=strategy, other_players=others), 7)
    table = Table(simulator, monkeypatch)
    at_the_table = list(islice(table.rounds(), ROUNDS))
    assert simulated(simulator) == at_the_table
    assert len(Counter(won for _, won in at_the_table)) > 6
    return simulator, table, at_the_table


WONGING = Ramp((RampStep(0, 1),), sit_out_below=-1, enter_at=1)
TWO_WHEN_HIGH = Ramp((RampStep(0, 1), RampStep(1, 2, hands=2)), sit_out_below=-3)


@pytest.mark.parametrize(
    ("rules", "penetration", "strategy"),
    [
        ("6D S17", 0.75, Strategy()),
        ("6D S17", 0.75, Strategy(indices=ILLUSTRIOUS_18, ramp=WONGING)),
        ("8D H17 LS RSA 7CC", 0.9, Strategy(Count("zen", rounding="truncate"), wild_indices(1))),
        ("2D H17 NDAS 6:5 SP2 ES10 LS", 0.6, Strategy(Count("ko"), wild_indices(2))),
        ("4D ENHC D9 RSA SP3 ES10 7:5", 0.25, Strategy(Count("halves"), wild_indices(3))),
        ("1D H17 OBO HSA RSA 5CC", 0.9, Strategy(Count(deck_estimate="half"), wild_indices(4))),
        ("1D S17 ES D10 6CC 2:1", 0.9, Strategy(Count("omega-2"), wild_indices(5), WONGING)),
        ("6D CSM ENHC HSA 5CC ES 1:1", 0.75, Strategy(indices=wild_indices(6))),
    ],
)
def test_one_box_in_lanes_and_card_by_card(monkeypatch, rules, penetration, strategy):
    simulator, table, at_the_table = compare(monkeypatch, rules, penetration, strategy)
    assert simulator.steps
    assert bool(table.refills) == rules.startswith("1D")
    simulator.steps = None
    assert simulated(simulator) == at_the_table


@pytest.mark.parametrize(
    ("rules", "strategy"),
    [
        ("1D CSM H17 RSA", Strategy()),
        ("8D CSM LS 7CC", Strategy(Count("ko"), wild_indices(8, around=-28))),
        ("2D CSM", Strategy(ramp=WONGING)),
    ],
)
def test_a_continuous_shufflers_top_cards_are_those_of_the_whole_shoe(rules, strategy):
    simulator = Simulator(SimulationQuestion(house(rules), strategy=strategy), 7)
    assert simulator.steps
    from_the_top = simulator.deal(3, 50_001)[0]
    simulator.steps = None
    assert np.array_equal(from_the_top, simulator.deal(3, 50_001)[0])


@pytest.mark.parametrize(
    ("rules", "count_", "others"),
    [
        ("6D H17 ES 5CC", Count("hi-opt-2", deck_estimate="whole", ace_side_count=True), 0),
        ("2D OBO ES10 HSA", Count((0, 1, 1, 1, 1, 1, 0.5, 0, 0, -1), -2, ace_side_count=True), 2),
        ("1D LS RSA", Count(), 5),
    ],
)
def test_two_boxes_and_other_players(monkeypatch, rules, count_, others):
    compare(monkeypatch, rules, 0.9, Strategy(count_, wild_indices(7), TWO_WHEN_HIGH), others)
