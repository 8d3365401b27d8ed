"""Index plays for any system and rules, from exact values.

An endless shoe is solved at a dozen tilts, which gives how a play's advantage moves with the count.
The real shoe is solved once, which gives what the hand's own cards add to that: the reason why one
deck's indices are not six decks'.
"""

from collections.abc import Iterator
from typing import Final, NamedTuple

import numpy as np

from feltside.blackjack.counting.indices import INSURANCE, IndexPlay, IndexRow
from feltside.blackjack.counting.strategy import Ramp
from feltside.blackjack.counting.systems import RANK_NAMES
from feltside.blackjack.rules.house_rules import Play
from feltside.blackjack.rules.payouts import INSURANCE_PAYS
from feltside.lab.counting.questions import IndicesQuestion, RankedIndices
from feltside.lab.counting.tilt import (
    MOST_TILT,
    SHARES,
    CountsMet,
    counts_met,
    expected_shoe,
    tilt_tags,
)
from feltside.lab.exact.chart import pair_plays, reached_hands, strategy_chart, total_plays
from feltside.lab.exact.fresh_shoe import PAIRS, solve_column
from feltside.lab.exact.hands import HANDS, Flags, Floats, Ints
from feltside.refusal import Refusal

_TILTS: Final = np.linspace(-MOST_TILT, MOST_TILT, 13)
_USUAL_BETS: Final[Floats] = np.array([1.0, 2.0, 4.0, 8.0])
"""At a Hi-Lo true count of 1 or less, 2, 3, and 4 or more."""
_ON_A_TOTAL: Final[tuple[Play, ...]] = ("stand", "hit", "double")
_TOTALS: Final = {
    (points, soft): np.flatnonzero((HANDS.points == points) & (HANDS.soft == soft))
    for soft, lowest in ((False, 5), (True, 13))
    for points in range(lowest, 21)
}


class _Departure(NamedTuple):
    """Another play than basic strategy's. The arrays follow `_TILTS`."""

    hand: str
    upcard: int
    basic: IndexPlay
    other: IndexPlay
    advantage: Floats
    chance: Floats
    """That a round brings this decision."""
    spills: tuple[Floats, Floats] = (0 * _TILTS, 0 * _TILTS)
    """What else the row does to a round, where it says `basic` and where it says `other`.

    It is also followed with three cards or more, where the chart may know better: near a Charlie.
    """


def find_indices(question: IndicesQuestion) -> RankedIndices:
    return next(filter(None, indices_in_steps(question)))


def indices_in_steps(question: IndicesQuestion) -> Iterator[RankedIndices | None]:
    """None after each upcard, so that a worker can let others through; and then the answer."""
    question.check()
    question.rules.check()
    if question.ramp:
        question.ramp.check()
    if question.rules.continuous_shuffle:
        raise Refusal(
            "A continuous shuffler takes the cards back after every round, so there is nothing "
            "to count.",
            code="nothing_to_count",
        )
    solved = _Shoes(question)
    met = counts_met(question, question.rules)
    staked = met.chances * _bets(question.ramp, met)
    best: dict[tuple[str, str, bool], tuple[float, IndexRow]] = {}
    for upcard in range(10):
        for departure in solved.departures(upcard):
            if found := _index_of(departure, met, staked):
                key = found[1].key
                best[key] = max(found, best.get(key, found), key=lambda each: each[0])
        yield None
    ranked = sorted(best.values(), key=lambda each: -each[0])
    yield RankedIndices(tuple(row for _, row in ranked), tuple(gain for gain, _ in ranked))


def _bets(ramp: Ramp | None, met: CountsMet) -> Floats:
    if ramp is None:
        return np.take(_USUAL_BETS, met.tilts.astype(np.int64) - 1, mode="clip")
    steps = [(ramp.step_at(count), ramp.plays(count, True)) for count in met.counts.tolist()]
    return np.array([step.bet * step.hands * plays for step, plays in steps], dtype=np.float64)


def _index_of(play: _Departure, met: CountsMet, staked: Floats) -> tuple[float, IndexRow] | None:
    """What the departure wins in 100 rounds, and its row. None if no row would win anything."""
    advantage = np.interp(met.tilts, _TILTS, play.advantage)
    better = advantage[np.abs(met.tilts) < MOST_TILT] > 0
    if better.all() or not better.any():
        return None
    rising = play.advantage[-1] > play.advantage[0]
    # The count from which the upper play wins most. Bets are left out: they must not move an index.
    worth = met.chances * advantage * (1 if rising else -1)
    place = int(np.argmin(np.cumsum(worth))) + 1
    if place == len(met.counts):
        return None
    departs = slice(place, None) if rising else slice(place)
    gains, departing = (np.interp(met.tilts, _TILTS, spill) for spill in play.spills)
    departing += np.interp(met.tilts, _TILTS, play.chance) * advantage
    gains[departs] = departing[departs]
    if (gain := 100 * float(staked @ gains)) <= 0:
        return None
    upper, lower = (play.other, play.basic) if rising else (play.basic, play.other)
    row = IndexRow(play.hand, RANK_NAMES[play.upcard], int(met.counts[place]), upper, lower)
    return gain, row


class _Shoes:
    def __init__(self, question: IndicesQuestion) -> None:
        self.rules, self.tags = question.rules, tilt_tags(question)
        self.chart = strategy_chart(self.rules)
        self.tilted = [expected_shoe(self.tags, tilt) for tilt in _TILTS]
        self.shares = np.array(self.tilted) / np.sum(self.tilted, axis=1, keepdims=True)

    def departures(self, upcard: int) -> Iterator[_Departure]:
        if upcard == 0:
            yield self._insurance()
        column = _Upcard(self, upcard)
        yield from column.totals()
        yield from column.pairs()

    def _insurance(self) -> _Departure:
        unseen = 52 * self.rules.decks - 1
        tens = self.shares[:, 9]
        real = SHARES[9] * (unseen + 1) / unseen
        tens = tens + real - np.interp(52 * self.tags[0] / unseen, _TILTS, tens)
        advantage = ((INSURANCE_PAYS + 1) * tens - 1) / 2
        return _Departure(INSURANCE, 0, "decline", "insure", advantage, self.shares[:, 0])


class _Upcard:
    """Arrays have a row for each tilt and a last one for the real shoe, and a column a hand."""

    def __init__(self, shoes: _Shoes, upcard: int) -> None:
        self.shoes, self.upcard = shoes, upcard
        columns = [solve_column(shoes.rules, upcard, shoe) for shoe in (*shoes.tilted, None)]
        self.values = {
            play: np.array([column.values[play] for column in columns])
            for play in columns[0].values
        }
        self.dealt = np.array([column.dealt for column in columns])
        self.reached = np.array([reached_hands(column) for column in columns])
        self.best = np.max(list(self.values.values()), axis=0)

    def totals(self) -> Iterator[_Departure]:
        chart, up = self.shoes.chart, self.upcard + 1
        split = [PAIRS[card] for card in range(10) if "split" in pair_plays(chart, card + 1, up)]
        for (points, soft), every in _TOTALS.items():
            name = f"{'soft' if soft else 'hard'} {points}"
            every = every[~np.isin(every, split) & np.isfinite(self.values["hit"][-1, every])]
            first = every[HANDS.size[every] == 2]
            plays = total_plays(chart, points, soft, up)
            basic = next(play for play in plays if play != "surrender")
            spill = self._spills(every[HANDS.size[every] > 2], points, soft)
            for other in (play for play in _ON_A_TOTAL if play != basic):
                doubling = "double" in (basic, other)
                # Between hit and stand, the advantage already counts the longer hands.
                spills = spill[basic], spill[other if doubling else basic]
                for found in self._between(name, first if doubling else every, basic, other):
                    yield found._replace(spills=spills)
            yield from self._surrender(name, first, plays)

    def pairs(self) -> Iterator[_Departure]:
        for card, pair in enumerate(PAIRS):
            name, hands = f"pair {RANK_NAMES[card]}", np.array([pair])
            plays = pair_plays(self.shoes.chart, card + 1, self.upcard + 1)
            basic = next(play for play in plays if play != "surrender")
            for other in _ON_A_TOTAL if basic == "split" else ("split",):
                yield from self._between(name, hands, basic, other)
            if basic == "split":
                yield from self._surrender(name, hands, plays)

    def _spills(self, hands: Ints, points: int, soft: bool) -> dict[Play, Floats]:
        """What it does to a round if these hands, too long to double, always make one play."""
        chart, up = self.shoes.chart, self.upcard + 1
        hits = np.full(len(hands), total_plays(chart, points, soft, up)[-1] == "hit")
        for near in chart.charlie:
            for row in near.soft if soft else near.hard:
                if int(row.hand) == points:
                    hits[HANDS.size[hands] == near.cards] = row.cells[up - 2].plays[-1] == "hit"
        chance = self.reached[:-1, hands] * self.shoes.shares[:, [self.upcard]]
        hitting = chance * (self.values["hit"][:-1, hands] - self.values["stand"][:-1, hands])
        return {"hit": hitting @ ~hits, "stand": -hitting @ hits, "double": 0 * _TILTS}

    def _between(self, name: str, hands: Ints, basic: Play, other: Play) -> Iterator[_Departure]:
        values = self.values[basic][:, hands], self.values[other][:, hands]
        # A hand that is surrendered never comes to this decision.
        comes = self.values["surrender"][:, hands] < self.best[:, hands]
        held = (self.dealt if "split" in (basic, other) else self.reached)[:, hands]
        yield from self._compare(name, hands, (basic, other), values, held, comes)

    def _surrender(self, name: str, hands: Ints, plays: tuple[Play, ...]) -> Iterator[_Departure]:
        kept = (*_ON_A_TOTAL, "split") if name.startswith("pair") else _ON_A_TOTAL
        playing = np.max([self.values[play][:, hands] for play in kept], axis=0)
        names: tuple[IndexPlay, IndexPlay] = ("play", "surrender")
        values = playing, self.values["surrender"][:, hands]
        if plays[0] == "surrender":
            names, values = names[::-1], values[::-1]
        yield from self._compare(name, hands, names, values, self.dealt[:, hands], True)

    def _compare(
        self,
        name: str,
        hands: Ints,
        plays: tuple[IndexPlay, IndexPlay],
        values: tuple[Floats, Floats],
        held: Floats,
        comes: Flags | bool,
    ) -> Iterator[_Departure]:
        """`held` is the chance of each hand, and `values` what the two plays are worth to it."""
        chance = held * comes
        # Where every such hand is surrendered, the row still serves a player who does not.
        weights = chance[-1] if chance[-1].any() else held[-1]
        met = weights > 0
        if not met.any() or not np.isfinite([each[-1, met] for each in values]).all():
            return
        hands, weights = hands[met], weights[met] / weights.sum()
        advantage = (values[1][:, met] - values[0][:, met]) @ weights
        # The count already holds these cards, so only what it misses of their effect is added.
        tags, unseen = self.shoes.tags, 52 * self.shoes.rules.decks - 1 - HANDS.size[hands]
        own_tilt = 52 * (HANDS.counts[hands] @ tags + tags[self.upcard]) / unseen
        missed = advantage[-1] - np.interp(own_tilt, _TILTS, advantage[:-1]) @ weights
        a_round = chance[:-1].sum(axis=1) * self.shoes.shares[:, self.upcard]
        yield _Departure(name, self.upcard, *plays, advantage[:-1] + missed, a_round)
