"""Marking the rounds that a player has finished."""

from collections.abc import Sequence
from functools import lru_cache

from feltside.blackjack.round.record import Choice, PlayedRound
from feltside.blackjack.rules.house_rules import Rules
from feltside.lab.coach.advice import advise
from feltside.lab.coach.lessons import AdviceQuestion, GradedChoice, GradedRound
from feltside.lab.exact.fresh_shoe import house_edge

_house_edge = lru_cache(maxsize=256)(house_edge)


def grade_rounds(rounds: Sequence[PlayedRound]) -> tuple[GradedRound, ...]:
    return tuple(map(_grade_round, rounds))


def _grade_round(played: PlayedRound) -> GradedRound:
    choices = tuple(_grade_choice(played.rules, choice) for choice in played.choices)
    return GradedRound(
        round=played,
        choices=choices,
        house_take=_house_edge(played.rules) * played.bet,
        mistakes_cost=sum(choice.cost for choice in choices),
    )


def _grade_choice(rules: Rules, choice: Choice) -> GradedChoice:
    advice = advise(AdviceQuestion(choice.decision, rules))
    chosen = next(option for option in advice.options if option.action == choice.action)
    return GradedChoice(
        choice=choice,
        kind=advice.kind,
        situation=advice.situation,
        basic=advice.basic,
        mistake=chosen.mistake,
        cost=chosen.cost,
        verdict=chosen.verdict,
        why=advice.why,
    )
