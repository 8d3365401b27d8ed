"""Marking the rounds that a player has finished, against what they said they play."""

from collections.abc import Sequence

from feltside.blackjack.counting.strategy import Strategy
from feltside.blackjack.round.record import Choice, PlayedRound
from feltside.lab.coach.advice import advise
from feltside.lab.coach.bets import advise_bet
from feltside.lab.coach.counts import rows_for
from feltside.lab.coach.lessons import AdviceQuestion, BetQuestion, GradedChoice, GradedRound
from feltside.lab.coach.shoe_edge import shoe_edge


def grade_rounds(
    rounds: Sequence[PlayedRound], strategy: Strategy | None = None
) -> tuple[GradedRound, ...]:
    return tuple(_grade_round(played, strategy) for played in rounds)


def _grade_round(played: PlayedRound, strategy: Strategy | None) -> GradedRound:
    rules, opening = played.rules, played.opening
    graded = [_grade_choice(played, choice, strategy) for choice in played.choices]
    bet = None
    if strategy and strategy.ramp and opening:
        bet = advise_bet(BetQuestion(opening, strategy, played.bets, rules))
    edge = shoe_edge(rules, opening.unseen if opening else None)
    return GradedRound(
        round=played,
        choices=tuple(choice for choice, _ in graded),
        house_take=edge * played.bet - sum(gain for _, gain in graded),
        mistakes_cost=sum(choice.cost for choice, _ in graded),
        bet=bet,
    )


def _grade_choice(
    played: PlayedRound, choice: Choice, strategy: Strategy | None
) -> tuple[GradedChoice, float]:
    """With what it gains on basic strategy, in cents, before any mistake is paid for."""
    decision = choice.decision
    strategy = strategy and rows_for(strategy, decision)
    advice = advise(AdviceQuestion(decision, played.rules, strategy))
    options = {option.action: option for option in advice.options}
    chosen = options[choice.action]
    gain = max(chosen.ev, options[advice.play].ev) - options[advice.basic].ev
    graded = GradedChoice(
        choice=choice,
        kind=advice.kind,
        situation=advice.situation,
        basic=advice.basic,
        mistake=chosen.mistake,
        cost=chosen.cost,
        verdict=chosen.verdict,
        why=advice.why,
        play=advice.play,
        indices=strategy if advice.index else None,
    )
    return graded, gain * decision.stake
