"""Whose turn it is and what they may do. Views and commands both ask here."""

from typing import Final, NamedTuple

from feltside.blackjack.round.record import Decision
from feltside.blackjack.rules.hand import Hand, value_of
from feltside.blackjack.rules.house_rules import Action, Rules
from feltside.blackjack.state import Player, Round, Spot, Table
from feltside.money import Cents, show_dollars

_MOST_SPARE_STAKES: Final = 7


class Turn(NamedTuple):
    spot: int
    hand: int


def turn_in(round_: Round) -> Turn | None:
    for place, spot in enumerate(round_.spots):
        if round_.phase == "insurance":
            if spot.insurance_open:
                return Turn(place, 0)
            continue
        for index, hand in enumerate(spot.hands):
            if not hand.finished:
                return Turn(place, index)
    return None


def _short_of(bankroll: Cents, stake: Cents, doing: str) -> str | None:
    if bankroll >= stake:
        return None
    return f"{doing} takes another {show_dollars(stake)}; the bankroll is {show_dollars(bankroll)}."


def why_not_split(rules: Rules, spot: Spot, hand: Hand, bankroll: Cents) -> str | None:
    if not hand.is_pair:
        return "Only two cards of equal value can be split."
    if hand.is_split_ace and not rules.resplit_aces:
        return "Aces cannot be split again at this table."
    if len(spot.hands) >= rules.max_hands:
        return f"A seat can hold at most {rules.max_hands} hands."
    return _short_of(bankroll, hand.stake, "Splitting")


def _why_not_double(rules: Rules, hand: Hand, bankroll: Cents) -> str | None:
    if len(hand.cards) != 2:
        return "Only the first two cards can be doubled."
    if hand.from_split and not rules.double_after_split:
        return "This table has no doubling after a split."
    if not rules.doubles(*hand.total):
        return f"This table doubles only on hard {rules.double_on.replace('-', ' to ')}."
    return _short_of(bankroll, hand.stake, "Doubling")


def _why_not_surrender(rules: Rules, hand: Hand) -> str | None:
    if not rules.surrender:
        return "This table has no surrender."
    if hand.from_split or len(hand.cards) != 2:
        return "Only the first two cards can be surrendered, and not after a split."
    return None


def obstacles(table: Table, round_: Round, turn: Turn) -> dict[Action, str | None]:
    """For each action of this kind of turn, what stands in its way: None if it is legal."""
    if round_.phase == "insurance":
        return {"insure": None, "decline_insurance": None}
    spot = round_.spots[turn.spot]
    hand = spot.hands[turn.hand]
    bankroll = table.player(spot.player).bankroll
    one_card = "A split ace gets one card only." if hand.is_split_ace else None
    return {
        "hit": one_card,
        "stand": None,
        "double": one_card or _why_not_double(round_.rules, hand, bankroll),
        "split": why_not_split(round_.rules, spot, hand, bankroll),
        "surrender": _why_not_surrender(round_.rules, hand),
    }


def why_not_deal(table: Table, player: Player | None) -> str | None:
    if table.live_round:
        return "A round is in play."
    if player is None or not (bets := table.bets_of(player)):
        return "Take a seat first."
    if player.bankroll >= bets:
        return None
    bankroll = show_dollars(player.bankroll)
    if player.bankroll < table.settings.min_bet:
        minimum = show_dollars(table.settings.min_bet)
        return f"Your {bankroll} is below the {minimum} minimum bet."
    return f"Your {bankroll} does not cover {show_dollars(bets)} in bets."


def unseen_cards(table: Table) -> list[int]:
    """Counts by value of all that no player has seen. The hole card is one of them."""
    counts = table.shoe.remaining()
    if table.round and table.round.hole_hidden:
        counts[value_of(table.round.dealer[1]) - 1] += 1
    return counts


def decision_at(
    table: Table, round_: Round, turn: Turn, blocked: dict[Action, str | None]
) -> Decision:
    spot = round_.spots[turn.spot]
    hand = spot.hands[turn.hand]
    return Decision(
        cards=hand.cards,
        upcard=round_.dealer[0],
        unseen=tuple(unseen_cards(table)),
        actions=tuple(action for action, obstacle in blocked.items() if obstacle is None),
        stake=hand.stake,
        hands=len(spot.hands),
        spare_stakes=min(table.player(spot.player).bankroll // hand.stake, _MOST_SPARE_STAKES),
    )
