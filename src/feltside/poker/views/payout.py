"""A payout before it is confirmed, while the winners are still being chosen."""

from collections.abc import Iterable, Sequence
from itertools import chain

from feltside.game import Value
from feltside.poker.amounts import Chips
from feltside.poker.hand.pots import (
    HandPot,
    Winners,
    pot_label,
    pots,
    winners_by_pot,
    winners_by_ranking,
)
from feltside.poker.hand.state import Hand, Seat, SeatRefusal
from feltside.poker.handlers.payout import hand_at_showdown, named_shares
from feltside.poker.log.events import PotShare
from feltside.poker.state import PokerState
from feltside.refusal import Refusal


class PayoutQuestion(Value, frozen=True):
    """Either the winners tapped so far for each pot, or a ranking from "who wins?"."""

    winners: tuple[tuple[Seat, ...], ...] = ()
    ranking: tuple[tuple[Seat, ...], ...] = ()


class PotPayout(Value, frozen=True):
    label: str
    amount: Chips
    seats: tuple[Seat, ...]
    winners: tuple[Seat, ...]
    follows: bool
    """There is no choice here: the winners follow from an earlier pot, or one seat can win."""
    shares: tuple[PotShare, ...]


class PayoutPreview(Value, frozen=True):
    pots: list[PotPayout]
    complete: bool
    """Whether `award_pots` would accept the `winners` of these pots."""


def _follows(pot: HandPot, earlier: Iterable[Seat]) -> bool:
    return any(seat in pot.seats for seat in earlier)


def _still_open(hand: Hand, tapped: Sequence[tuple[Seat, ...]]) -> Winners:
    """A tap on a side pot is set aside while that pot holds the winner of an earlier one."""
    kept = list(tapped)
    for index, pot in enumerate(pots(hand)[: len(kept)]):
        if _follows(pot, chain(*kept[:index])):
            kept[index] = ()
    return kept


def _winners(hand: Hand, question: PayoutQuestion) -> Winners:
    if question.ranking and question.winners:
        message = "Give either the winners of each pot or a ranking, not both."
        raise Refusal(message, code="winners_and_ranking")
    if question.ranking:
        return winners_by_ranking(hand, question.ranking)
    return winners_by_pot(hand, _still_open(hand, question.winners))


def preview_payout(state: PokerState, question: PayoutQuestion) -> PayoutPreview:
    hand = hand_at_showdown(state)
    try:
        winners = _winners(hand, question)
    except SeatRefusal as refusal:
        raise refusal.naming(state.name_at(refusal.seat)) from None
    payouts = [
        PotPayout(
            label=pot_label(pot.number),
            amount=pot.amount,
            seats=pot.seats,
            winners=chosen,
            follows=len(pot.seats) == 1 or _follows(pot, earlier),
            shares=named_shares(state, hand, pot, chosen) if chosen else (),
        )
        for pot, chosen, earlier in zip(pots(hand), winners, [(), *winners], strict=False)
    ]
    return PayoutPreview(payouts, all(winners))
