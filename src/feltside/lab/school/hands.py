"""Hands to play: by basic strategy, by an index, or again after a mistake at a table."""

from random import Random
from typing import Final, cast, get_args

from msgspec.structs import replace

from feltside.blackjack.counting.indices import ILLUSTRIOUS_18, INSURANCE
from feltside.blackjack.rules.house_rules import Action, Rules
from feltside.blackjack.rules.plays import legal_plays
from feltside.lab.coach.advice import advise
from feltside.lab.coach.counts import name_index
from feltside.lab.coach.drills import dealt, starting_ranks, two_ranks_of, with_suits
from feltside.lab.coach.lessons import AdviceQuestion, DrillKind
from feltside.lab.coach.review import topic_of
from feltside.lab.composition import VALUE_RANKS
from feltside.lab.exact.chart import basic_play
from feltside.lab.school.course import Line
from feltside.lab.school.exercise import AnswerOption, Exercise, SchoolQuestion
from feltside.lab.wording import name_hand, name_rules, name_upcard, signed
from feltside.money import show_dollars

_WITH_SURRENDER: Final = Rules(surrender=True)
_NEAR_SURRENDER: Final = ("T4", "T5", "T6", "96", "97", "88", "T7")
_PLAYS: Final[dict[DrillKind, tuple[Action, ...]]] = {
    "hard": ("hit", "stand", "double"),
    "soft": ("hit", "stand", "double"),
    "pairs": ("split", "split", "split", "hit", "hit", "stand", "double"),
}


def _label(action: Action) -> str:
    return {"decline_insurance": "No insurance", "decline_surrender": "Play on"}.get(
        action, action.capitalize()
    )


def _options(actions: tuple[Action, ...]) -> tuple[AnswerOption, ...]:
    return tuple(AnswerOption(each, _label(each)) for each in get_args(Action) if each in actions)


def ask_hand(asked: AdviceQuestion) -> Exercise:
    advice, at, rules = advise(asked), asked.decision, asked.rules
    facts: tuple[Line, ...] = ()
    if asked.strategy and advice.index:
        count = asked.strategy.count
        name = "True count" if count.balanced else "Running count"
        facts = ((name, signed(count.for_play(rules.decks, at.unseen))),)
    question = SchoolQuestion(
        advice.situation,
        _options(at.actions),
        hand=at.cards,
        dealer=(at.upcard, None) if rules.hole_card else (at.upcard,),
        facts=facts,
        rules_in_words=f"A {show_dollars(at.stake)} bet; {name_rules(rules)}",
    )
    accepted = tuple(option.action for option in advice.options if not option.mistake)
    topic = topic_of(advice.kind, at, advice.play)
    return Exercise(topic, question, _label(advice.play), advice.why, accepted, advice=advice)


def ask_drill(kind: DrillKind, rules: Rules, random: Random) -> Exercise:
    ranks = [*starting_ranks(kind, random), random.choice(VALUE_RANKS)]
    return ask_hand(dealt(rules, ranks, random))


def ask_chart(kind: DrillKind, random: Random) -> Exercise:
    """The play is drawn first, so that no one answer gets through a test."""
    rules, wanted = Rules(), random.choice(_PLAYS[kind])
    while True:
        cards, upcard = starting_ranks(kind, random), random.choice(VALUE_RANKS)
        if basic_play(rules, cards, upcard, legal_plays(rules, cards)) == wanted:
            return ask_hand(dealt(rules, [*cards, upcard], random))


def ask_surrender(random: Random) -> Exercise:
    rules, wanted = _WITH_SURRENDER, random.random() < 0.5
    while True:
        cards, upcard = random.choice(_NEAR_SURRENDER), random.choice("89TA")
        if (basic_play(rules, cards, upcard, legal_plays(rules, cards)) == "surrender") == wanted:
            return ask_hand(dealt(rules, [*cards, upcard], random))


def ask_index(random: Random) -> Exercise:
    row = random.choice(ILLUSTRIOUS_18)
    count = row.index + random.choice((-2, -1, -1, 0, 0, 1))
    kind, _, total = row.hand.partition(" ")
    ranks = ["T", "T"] if kind == "pair" else two_ranks_of(int(total or 17), random)
    *cards, upcard = with_suits([*ranks, row.upcard.replace("10", "T")], random)
    play = cast(Action, row.play_at(count).replace("decline", "decline_insurance"))
    question = SchoolQuestion(
        f"{name_hand(cards).capitalize()} against {name_upcard(upcard)}",
        _options(legal_plays(Rules(), cards)),
        hand=tuple(cards),
        dealer=(upcard, None),
        facts=(("True count", signed(count)),),
    )
    if row.hand == INSURANCE:
        options = _options(("insure", "decline_insurance"))
        question = replace(question, prompt="Insurance against an ace", options=options)
    why = f"The true count is {signed(count)}. The index: {name_index(row)}."
    return Exercise(f"index/{row.hand}/{row.upcard}/{play}", question, _label(play), why, (play,))
