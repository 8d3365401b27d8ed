"""Hands to practise on."""

from random import Random
from typing import Final

from feltside.blackjack.round.record import Decision
from feltside.blackjack.rules.house_rules import Rules
from feltside.blackjack.rules.plays import legal_plays
from feltside.cards import DECK, Card
from feltside.lab.coach.advice import advise
from feltside.lab.coach.lessons import AdviceQuestion, Drill, DrillKind, DrillQuestion
from feltside.lab.composition import VALUE_RANKS, shoe_without
from feltside.lab.wording import name_rules
from feltside.money import dollars

_STAKE: Final = dollars(10)
# Below 8 and above 17 there is nothing to learn.
_HARD_TOTALS: Final = range(8, 18)


def new_drill(question: DrillQuestion) -> Drill:
    """Every total is as likely as any other, so the rare hands get their practice too."""
    rules, random = question.rules, Random(question.seed)
    ranks = [*starting_ranks(question.kind, random), random.choice(VALUE_RANKS)]
    return drill_on(dealt(rules, ranks, random))


def dealt(rules: Rules, ranks: list[str], random: Random) -> AdviceQuestion:
    """The hand's ranks and then the upcard's, from a full shoe."""
    *cards, upcard = with_suits(ranks, random)
    decision = Decision(
        cards=tuple(cards),
        upcard=upcard,
        unseen=shoe_without(rules.decks, ranks),
        actions=legal_plays(rules, cards, upcard),
        stake=_STAKE,
    )
    return AdviceQuestion(decision, rules)


def drill_on(question: AdviceQuestion) -> Drill:
    return Drill(question.rules, name_rules(question.rules), question.decision, advise(question))


def starting_ranks(kind: DrillKind, random: Random) -> list[str]:
    if kind == "pairs":
        return [random.choice(VALUE_RANKS)] * 2
    if kind == "soft":
        return random.sample(["A", random.choice("23456789")], 2)
    return two_ranks_of(random.choice(_HARD_TOTALS), random)


def two_ranks_of(total: int, random: Random) -> list[str]:
    """A hard total that is no pair."""
    first = random.choice([v for v in range(2, 11) if 2 <= total - v <= 10 and 2 * v != total])
    return [VALUE_RANKS[first - 1], VALUE_RANKS[total - first - 1]]


def with_suits(ranks: list[str], random: Random) -> list[Card]:
    cards: list[Card] = []
    for rank in ranks:
        alike = "TJQK" if rank == "T" else rank
        cards.append(random.choice([c for c in DECK if c[0] in alike and c not in cards]))
    return cards
