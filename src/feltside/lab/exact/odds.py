"""What each play of one hand is worth."""

from collections.abc import Sequence

import numpy as np

from feltside.blackjack.rules.counting import Counts
from feltside.blackjack.rules.hand import is_natural, total_of, value_of
from feltside.blackjack.rules.house_rules import Play, Rules
from feltside.blackjack.rules.payouts import net_per_unit
from feltside.blackjack.rules.plays import legal_plays
from feltside.lab.composition import check_fits, count_cards, points_in, read_rank, shoe_without
from feltside.lab.exact.dealer import NO_CARD, dealer_showing, runs_out
from feltside.lab.exact.hands import HANDS, Ints, hand_of
from feltside.lab.exact.solver import DOUBLE, HIT, STAND, played_on, solve
from feltside.lab.exact.splits import resplits_allowed, value_split
from feltside.lab.questions import Odds, OddsQuestion
from feltside.lab.wording import name_hand
from feltside.refusal import Refusal


class TooFewCards(Refusal):
    """The shoe could run dry, and what follows depends on the discards."""

    def __init__(self, message: str) -> None:
        super().__init__(message, code="too_few_cards")


def odds(question: OddsQuestion) -> Odds:
    rules = question.rules
    rules.check()
    cards, upcard = tuple(map(read_rank, question.hand)), read_rank(question.upcard)
    check_hand(cards)
    unseen = question.unseen or shoe_without(rules.decks, (*cards, upcard))
    check_fits(rules.decks, unseen, count_cards((*cards, upcard)))
    if is_natural(cards):
        ev: dict[Play, float] = {"stand": _value_blackjack(rules, upcard, unseen)}
    else:
        ev = value_plays(rules, cards, upcard, unseen, legal_plays(rules, cards, upcard))
    return Odds(ev=ev, best=max(ev, key=ev.__getitem__), hand=name_hand(cards), unseen=unseen)


def check_hand(cards: Sequence[str]) -> None:
    if len(cards) < 2:
        raise Refusal("A hand needs at least two cards.", code="hand_too_short")
    if (points := total_of(cards).points) > 21:
        raise Refusal(
            f"That hand is bust at {points}, so there is nothing left to decide.",
            code="hand_is_bust",
        )


def value_plays(
    rules: Rules, cards: Sequence[str], upcard: str, unseen: Counts, plays: Sequence[Play]
) -> dict[Play, float]:
    """Given that a peek finds no blackjack, unless an early surrender is among the plays."""
    up, first, hand = value_of(upcard) - 1, value_of(cards[0]) - 1, hand_of(cards)
    dealer = dealer_showing(rules, up)
    left = np.array(unseen, dtype=np.int64)
    shoe = left + HANDS.counts[hand]
    if "split" in plays:
        _check_enough_to_split(rules, up, first, unseen)
    # A split needs the best play of every hand that holds one of the pair.
    solved = solve(HANDS, dealer, shoe, hand_of(cards[:1]) if "split" in plays else hand)
    if "split" not in plays and points_in(unseen) < 38:
        _check_enough(rules, up, shoe, solved.possible)
    chance = played_on(dealer, left)
    early = "surrender" in plays and rules.surrenders_early(up + 1)
    if chance == 0 and rules.hole_card and not early:
        raise Refusal(
            "Every unseen card gives the dealer blackjack, so this hand is never played.",
            code="dealer_always_has_blackjack",
        )

    stand, hit, double = solved.values[[STAND, HIT, DOUBLE], hand].tolist()
    values = {"stand": stand, "hit": hit, "double": double}
    if "split" in plays:
        values["split"] = value_split(rules, dealer, shoe, first, solved.values)
    if early or chance == 0:
        values = {play: value - (1 - chance) for play, value in values.items()}
    else:
        values = {play: value / chance for play, value in values.items()}
    values["surrender"] = net_per_unit("surrender", rules)
    return {play: values[play] for play in plays}


def _value_blackjack(rules: Rules, upcard: str, unseen: Counts) -> float:
    if not any(unseen):
        raise TooFewCards("There are too few cards to finish the hand: the dealer needs one more.")
    pays = net_per_unit("blackjack", rules)
    pushing = dealer_showing(rules, value_of(upcard) - 1).blackjack_card
    if rules.hole_card or pushing == NO_CARD:
        return pays
    return pays * (1 - unseen[pushing] / sum(unseen))


def _check_enough(rules: Rules, upcard: int, shoe: Ints, possible: Ints) -> None:
    for left in (shoe - HANDS.counts[possible]).tolist():
        if runs_out(rules, upcard, tuple(left)):
            raise TooFewCards("There are too few cards to finish the hand: they could run out.")
    # The last card is the dealer's: a hand that is still open needs one of its own.
    if (shoe.sum() - HANDS.size[possible[HANDS.points[possible] < 21]] < 2).any():
        raise TooFewCards("There are too few cards to finish the hand: they could run out.")


def _check_enough_to_split(rules: Rules, upcard: int, card: int, unseen: Counts) -> None:
    hands = 2 + min(resplits_allowed(rules, card), unseen[card])
    # Each hand may draw a ten to 16, and split aces must also be able to hit unsplit.
    most = 25 - card if card or rules.hit_split_aces else 10
    if points_in(unseen) < hands * most + 26 - upcard:
        raise TooFewCards("There are too few cards to finish the hands if this pair is split.")
