"""Questions on the count, the discard tray and bets."""

from math import floor
from random import Random
from typing import Final

from feltside.blackjack.rules.counting import HI_LO
from feltside.blackjack.rules.hand import value_of
from feltside.cards import DECK
from feltside.lab.school.course import DECKS, RAMP
from feltside.lab.school.exercise import AnswerOption, DiscardTray, Exercise, SchoolQuestion
from feltside.lab.wording import signed
from feltside.money import show_dollars

_TO_BUILD_A_COUNT: Final = 4
"""In half decks. No shoe has a running count of +23 after 26 cards."""


def _name_decks(decks: float) -> str:
    return f"{int(decks) or ''}{'½' if decks % 1 else ''}"


def _decks_left(random: Random, least_gone: int = 1) -> float:
    """`least_gone` is in half decks."""
    return random.randint(2, 2 * DECKS - least_gone) / 2


def _tray(left: float) -> DiscardTray:
    return DiscardTray(round(52 * (DECKS - left)), DECKS)


def _divide(running: int, left: float) -> str:
    exact = running / left
    quotient = f"{signed(running)} ÷ {_name_decks(left)} is"
    if exact % 1:
        return f"{quotient} {signed(round(exact, 2))}, which rounds down to {signed(floor(exact))}."
    return f"{quotient} {signed(exact)}."


def ask_running_count(random: Random) -> Exercise:
    start, cards = random.randint(-4, 4), tuple(random.sample(DECK, random.randint(5, 7)))
    tags = [HI_LO[value_of(card) - 1] for card in cards]
    count = start + sum(tags)
    question = SchoolQuestion(
        "What is the running count now?",
        field="Running count",
        dealt=cards,
        facts=(("Count so far", signed(start)),),
    )
    why = (
        f"The cards count {', '.join(map(signed, tags))}: from {signed(start)} to {signed(count)}."
    )
    topic = f"running/{start}/{count}"
    return Exercise(topic, question, signed(count), why, between=(count, count))


def ask_decks(random: Random) -> Exercise:
    left = _decks_left(random)
    question = SchoolQuestion(
        "How many decks are left to deal?", field="Decks left", tray=_tray(left)
    )
    why = f"The tray holds {_name_decks(DECKS - left)} of {DECKS}, leaving {_name_decks(left)}."
    between = (left - 0.5, left + 0.5)
    return Exercise(f"decks/{left}", question, _name_decks(left), why, between=between)


def ask_true_count(random: Random) -> Exercise:
    """Half the time the decks are judged from the tray, and half a deck either way is allowed."""
    left, judged = _decks_left(random, _TO_BUILD_A_COUNT), random.random() < 0.5
    running = round(left * random.uniform(-4, 6))
    facts = (("Running count", signed(running)), ("Decks left", _name_decks(left)))
    question = SchoolQuestion(
        "What is the true count?",
        field="True count",
        tray=_tray(left) if judged else None,
        facts=facts[:1] if judged else facts,
    )
    counts = [floor(running / (left + off)) for off in ((-0.5, 0, 0.5) if judged else (0,))]
    why = f"Decks left: {_name_decks(left)}. " * judged + _divide(running, left)
    answer, between = signed(floor(running / left)), (min(counts), max(counts))
    return Exercise(f"true/{running}/{left}", question, answer, why, between=between)


def ask_bet(random: Random) -> Exercise:
    left = _decks_left(random, _TO_BUILD_A_COUNT)
    count = random.choice((-2, 0, 1, 1, 2, 2, 3, 3, 4, 4, 6))
    running = random.choice([each for each in range(-20, 50) if each // left == count])
    bet = show_dollars(RAMP.step_at(count).bet)
    question = SchoolQuestion(
        "What do you bet?",
        tuple(AnswerOption(*[show_dollars(step.bet)] * 2) for step in RAMP.steps),
        tray=_tray(left),
        facts=(("Running count", signed(running)), ("Decks left", _name_decks(left))),
    )
    why = f"{_divide(running, left)} There the ramp bets {bet}."
    return Exercise(f"bet/{running}/{left}", question, bet, why, (bet,))
