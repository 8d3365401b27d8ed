"""What a player's ramp asks them to bet, and how to judge what they did bet."""

from collections.abc import Sequence

from feltside.blackjack.counting.strategy import Ramp
from feltside.blackjack.round.record import Opening
from feltside.blackjack.rules.house_rules import SEATS
from feltside.lab.coach.counts import name_count
from feltside.lab.coach.lessons import BetAdvice, BetQuestion
from feltside.lab.coach.shoe_edge import shoe_edge
from feltside.lab.composition import check_fits
from feltside.money import Cents, show_dollars


def check_and_advise_bet(question: BetQuestion) -> BetAdvice:
    question.rules.check()
    question.strategy.check()
    check_fits(question.rules.decks, question.opening.unseen)
    return advise_bet(question)


def advise_bet(question: BetQuestion) -> BetAdvice:
    strategy, opening, bets = question.strategy, question.opening, question.bets
    count = strategy.count.for_bet(question.rules.decks, opening.unseen)
    edge = -shoe_edge(question.rules, opening.unseen)
    situation = f"Betting at {name_count(strategy.count, count)}"
    why = f"This shoe favours {'you' if edge > 0 else 'the house'} by about {abs(edge):.1%}."
    if strategy.ramp is None:
        verdict = "You follow no ramp, so any bet will do."
        return BetAdvice(situation, count, 100 * edge, None, "Any bet", why, False, 0, verdict)

    wanted = _ramp_bets(strategy.ramp, count, opening)
    play = f"Bet {_name_bets(wanted)}" if wanted else "Sit out"
    # A ramp follows its player to every table, and may be meant for a far larger bankroll.
    affordable = max(opening.bankroll // 200 * 100, opening.min_bet)
    covered = sum(wanted) <= affordable
    if covered:
        mistake = bool(bets) and bets != wanted
    else:
        mistake = edge > 0 and bets == (opening.min_bet,) != (affordable,)
    cost = max(0, round((min(sum(wanted), affordable) - sum(bets)) * edge)) if mistake else 0
    if not covered:
        verdict = f"Your ramp says to {play.lower()}, which leaves too little to double or split."
        if mistake:
            verdict += f" Still, raise your {_name_bets(bets)} in a shoe that favours you."
        play = f"Bet up to {show_dollars(affordable)}" if edge > 0 else "Bet the minimum"
        why = why if bets else f"{verdict} {why}"
    elif not bets:
        verdict = f"Your ramp says to {play.lower()}."
    elif not mistake:
        verdict = f"Betting {_name_bets(bets)} is right: that is your ramp."
    else:
        verdict = f"You bet {_name_bets(bets)}, and your ramp says to {play.lower()}."
        if cost:
            verdict += f" That costs {show_dollars(cost)} on average."
        elif sum(bets) > sum(wanted):
            verdict += " That is more risk than you planned."
    return BetAdvice(situation, count, 100 * edge, wanted, play, why, mistake, cost, verdict)


def _ramp_bets(ramp: Ramp, count: int, opening: Opening) -> tuple[Cents, ...]:
    """As near as this table allows. Alone, a player must bet for any cards to be dealt."""
    if opening.other_boxes and not ramp.plays(count, opening.stayed):
        return ()
    step = ramp.step_at(count)
    bet = min(max(step.bet // 100 * 100, opening.min_bet), opening.max_bet)
    return (bet,) * max(1, min(step.hands, SEATS - opening.other_boxes))


def _name_bets(bets: Sequence[Cents]) -> str:
    if len(bets) > 1 and len(set(bets)) == 1:
        return f"{show_dollars(bets[0])} on each of {len(bets)} seats"
    return " and ".join(map(show_dollars, bets))
