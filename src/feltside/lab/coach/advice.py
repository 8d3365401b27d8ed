"""What each action on offer is worth, and how to judge the one that is chosen."""

from typing import Final, NamedTuple

from msgspec.structs import replace

from feltside.blackjack.counting.indices import IndexRow
from feltside.blackjack.counting.playbook import Playbook
from feltside.blackjack.round.record import Decision
from feltside.blackjack.rules.counting import Counts, full_shoe
from feltside.blackjack.rules.hand import is_pair, total_of, value_of
from feltside.blackjack.rules.house_rules import Action, Play, Rules
from feltside.blackjack.rules.payouts import INSURANCE_PAYS, insurance_cost
from feltside.blackjack.rules.plays import legal_plays
from feltside.cards import check_card
from feltside.lab.coach.counts import name_count, name_index
from feltside.lab.coach.lessons import ActionAdvice, Advice, AdviceQuestion, HandKind
from feltside.lab.coach.reasons import explain
from feltside.lab.composition import check_fits, count_cards
from feltside.lab.exact.chart import basic_play, basic_plays, strategy_chart
from feltside.lab.exact.odds import TooFewCards, check_hand, value_plays
from feltside.lab.wording import name_hand, name_total, name_upcard
from feltside.money import dollars, show_dollars
from feltside.refusal import Refusal

_DOING: Final[dict[Action, str]] = {
    "insure": "taking insurance",
    "decline_insurance": "declining insurance",
    "hit": "hitting",
    "stand": "standing",
    "double": "doubling",
    "split": "splitting",
    "surrender": "surrendering",
    "decline_surrender": "playing on",
}
_INSURANCE: Final = frozenset({"insure", "decline_insurance"})
_BEFORE_PEEK: Final = frozenset({"surrender", "decline_surrender"})
_TIE: Final = 1e-9
_RUNNING_DRY: Final = "The shoe may run out during this hand, so these values are for a full one."


class _Book(NamedTuple):
    """What the player's strategy says, and any better play that the cards left offer."""

    play: Action
    by_index: bool
    deviation: str | None


def advise(question: AdviceQuestion) -> Advice:
    rules, decision = question.rules, question.decision
    _check(rules, decision)
    if question.strategy:
        question.strategy.check()
    cards, upcard = decision.cards, decision.upcard
    unseen, caveat = decision.unseen, None
    try:
        values = _values(rules, decision, unseen)
    except TooFewCards:
        in_play = zip(full_shoe(rules.decks), count_cards((*cards, upcard)), strict=True)
        unseen, caveat = tuple(max(held - seen, 0) for held, seen in in_play), _RUNNING_DRY
        values = _values(rules, decision, unseen)

    kind = _kind(decision)
    basic: Action
    if kind == "insurance":
        basic, situation = "decline_insurance", "Insurance against an ace"
        why = (
            "Insurance only pays its way when over a third of the unseen cards are worth ten, "
            f"and here {unseen[9]} of {sum(unseen)} are."
        )
    else:
        charted = basic_play(rules, cards, upcard, _plays(rules, decision))
        basic = _as_offered(charted, decision)
        hand = name_hand(cards) if kind == "pairs" else name_total(cards)
        situation = f"{hand.capitalize()} against {name_upcard(upcard)}"
        why = explain(basic, cards, upcard, rules.charlie)

    play: Action = basic
    index = None
    if strategy := question.strategy:
        count = strategy.count.for_play(rules.decks, decision.unseen)
        play, index = _by_index(question, Playbook(strategy.indices), count) or (basic, None)
        if index:
            why = (
                f"You are at {name_count(strategy.count, count)}. Your index: {name_index(index)}."
            )

    # The player's own play goes first among equals.
    gains = {action: value - values[play] for action, value in values.items()}
    gains = {action: gain if abs(gain) > _TIE else 0.0 for action, gain in gains.items()}
    ranked = sorted(gains, key=lambda action: (-gains[action], action != play))
    best, deviation = ranked[0], None
    if best != play:
        margin = _amount(gains[best] * decision.stake)
        deviation = f"With the cards that are left, {_DOING[best]} is better by {margin}."
    book = _Book(play, index is not None, deviation)
    options = tuple(_judge(each, values[each], gains[each], book, decision) for each in ranked)
    return Advice(kind, situation, options, basic, why, best, deviation, caveat, play, index)


def _by_index(
    question: AdviceQuestion, playbook: Playbook, count: int
) -> tuple[Action, IndexRow] | None:
    """The play and the row that decided it, if one did."""
    at = question.decision
    if _kind(at) == "insurance":
        action: Action = "insure" if playbook.insures(count) else "decline_insurance"
        return (action, playbook.insurance) if playbook.insurance else None
    cell = basic_plays(strategy_chart(question.rules), at.cards, at.upcard)
    play, row = playbook.choose(at.cards, at.upcard, count, cell, _plays(question.rules, at))
    # Before the peek, a row about how to play on has yet to be read.
    if not row or ("decline_surrender" in at.actions and "surrender" not in row.plays | {play}):
        return None
    return _as_offered(play, at), row


def _plays(rules: Rules, decision: Decision) -> list[Play]:
    """Those on offer; or before the peek, all that playing on can lead to."""
    legal = legal_plays(rules, decision.cards, decision.upcard)
    return [play for play in legal if {play, "decline_surrender"} & {*decision.actions}]


def _as_offered(play: Play, decision: Decision) -> Action:
    early = "decline_surrender" in decision.actions
    return "decline_surrender" if early and play != "surrender" else play


def _kind(decision: Decision) -> HandKind:
    if _INSURANCE.intersection(decision.actions):
        return "insurance"
    early = "decline_surrender" in decision.actions
    if "split" in decision.actions or (early and is_pair(decision.cards)):
        return "pairs"
    return "soft" if total_of(decision.cards).soft else "hard"


def _values(rules: Rules, decision: Decision, unseen: Counts) -> dict[Action, float]:
    if _kind(decision) == "insurance":
        if not any(unseen):
            raise TooFewCards("No card is left for the dealer.")
        cost = insurance_cost(dollars(1)) / dollars(1)
        insured = cost * ((INSURANCE_PAYS + 1) * unseen[9] / sum(unseen) - 1)
        return {action: insured if action == "insure" else 0.0 for action in decision.actions}
    # For a split, the limits are the hands that the seat may still open and can pay for.
    splits = max(1, min(rules.max_hands - decision.hands, decision.spare_stakes))
    doubles = rules.double_after_split and decision.spare_stakes > 1
    rules = replace(rules, max_hands=splits + 1, double_after_split=doubles)
    values = value_plays(rules, decision.cards, decision.upcard, unseen, _plays(rules, decision))
    if "decline_surrender" in decision.actions:
        return {"surrender": values.pop("surrender"), "decline_surrender": max(values.values())}
    return {play: values[play] for play in values}


def _judge(action: Action, ev: float, gain: float, book: _Book, at: Decision) -> ActionAdvice:
    doing, by_the_book = _DOING[action].capitalize(), _DOING[book.play]
    margin = _amount(abs(gain) * at.stake)
    source = "your index" if book.by_index else "basic strategy"
    if action == book.play and book.deviation:
        verdict = f"{doing} follows {source}, so it is no mistake. {book.deviation}"
    elif action == book.play:
        verdict = f"{doing} is right: that is {source}."
    elif gain < 0:
        verdict = f"{doing} costs {margin} on average, compared with {by_the_book}."
    elif book.by_index:
        verdict = f"Your index calls for {by_the_book}. This time, missing it cost nothing."
    elif gain > 0:
        verdict = (
            f"Well spotted: with these cards {_DOING[action]} beats {by_the_book} by {margin}."
        )
    else:
        verdict = f"{doing} is just as good as {by_the_book} with these cards."
    mistake = gain < 0 or (book.by_index and action != book.play)
    cost = round(max(0.0, -gain) * at.stake)
    return ActionAdvice(action, ev, round(ev * at.stake), mistake, cost, verdict)


def _amount(cents: float) -> str:
    return show_dollars(round(cents)) if round(cents) else "less than a cent"


def _check(rules: Rules, decision: Decision) -> None:
    """A decision comes from a browser, so it may be one that no table could offer."""
    rules.check()
    for card in (*decision.cards, decision.upcard):
        check_card(card)
    check_hand(decision.cards)
    # A round that uses up the whole shoe is finished from a second one.
    check_fits(rules.decks, [count // 2 for count in decision.unseen])
    actions = set(decision.actions)
    if actions & _INSURANCE:
        if actions != _INSURANCE or value_of(decision.upcard) != 1:
            raise Refusal(
                "Insurance is offered under an ace, to take or decline, and by itself.",
                code="impossible_insurance",
            )
    elif "decline_surrender" in actions:
        asked = rules.asks_before_peek(value_of(decision.upcard))
        if actions != _BEFORE_PEEK or not asked or "surrender" not in _plays(rules, decision):
            raise Refusal(
                "Early surrender is offered before a peek, to take or decline, and by itself.",
                code="impossible_surrender",
            )
    elif illegal := actions.difference(legal_plays(rules, decision.cards, decision.upcard)):
        raise Refusal(
            f"These rules do not let {name_hand(decision.cards)} {min(illegal)}.",
            code="play_not_allowed",
        )
    elif "stand" not in actions:
        raise Refusal("Standing is always among a hand's actions.", code="stand_missing")
    elif total_of(decision.cards).points == 21:
        raise Refusal(
            "A hand of 21 ends by itself, so there is nothing to decide.", code="hand_finished"
        )
