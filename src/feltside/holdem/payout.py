"""A payout before it is confirmed, while the winners are still being chosen."""

from feltside.game import Value
from feltside.holdem.events import PotShare
from feltside.holdem.play import hand_at_showdown
from feltside.holdem.pots import pots, split, winners_by_pot, winners_by_ranking
from feltside.holdem.settings import Chips, Seat
from feltside.holdem.state import Table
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
    """Whether `award_pots` would accept these winners."""


def preview_payout(table: Table, question: PayoutQuestion) -> PayoutPreview:
    hand = hand_at_showdown(table)
    if question.ranking and question.winners:
        raise Refusal("Give either the winners of each pot or a ranking, not both.")
    if question.ranking:
        winners = winners_by_ranking(table, hand, question.ranking)
    else:
        winners = winners_by_pot(table, hand, question.winners)
    payouts = [
        PotPayout(
            label=pot.label,
            amount=pot.amount,
            seats=pot.seats,
            winners=chosen,
            follows=len(pot.seats) == 1 or any(seat in pot.seats for seat in earlier),
            shares=split(table, hand, pot, chosen) if chosen else (),
        )
        for pot, chosen, earlier in zip(pots(hand), winners, [(), *winners], strict=False)
    ]
    return PayoutPreview(payouts, all(winners))
