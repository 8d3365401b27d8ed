"""A payout before it is confirmed, while the winners are still being chosen."""

from collections.abc import Iterable, Sequence
from itertools import chain

from feltside.game import Value
from feltside.holdem.events import PotShare
from feltside.holdem.play import hand_at_showdown
from feltside.holdem.pots import Pot, Winners, pots, split, winners_by_pot, winners_by_ranking
from feltside.holdem.settings import Chips, Seat
from feltside.holdem.state import Hand, Table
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


def _follows(pot: Pot, earlier: Iterable[Seat]) -> bool:
    return any(seat in pot.seats for seat in earlier)


def _still_open(hand: Hand, tapped: Sequence[tuple[Seat, ...]]) -> Winners:
    """A tap on a side pot is set aside while that pot holds the winner of an earlier one."""
    kept = list(tapped)
    for index, pot in enumerate(pots(hand)[: len(kept)]):
        if _follows(pot, chain(*kept[:index])):
            kept[index] = ()
    return kept


def preview_payout(table: Table, question: PayoutQuestion) -> PayoutPreview:
    hand = hand_at_showdown(table)
    if question.ranking and question.winners:
        raise Refusal("Give either the winners of each pot or a ranking, not both.")
    if question.ranking:
        winners = winners_by_ranking(table, hand, question.ranking)
    else:
        winners = winners_by_pot(table, hand, _still_open(hand, question.winners))
    payouts = [
        PotPayout(
            label=pot.label,
            amount=pot.amount,
            seats=pot.seats,
            winners=chosen,
            follows=len(pot.seats) == 1 or _follows(pot, earlier),
            shares=split(table, hand, pot, chosen) if chosen else (),
        )
        for pot, chosen, earlier in zip(pots(hand), winners, [(), *winners], strict=False)
    ]
    return PayoutPreview(payouts, all(winners))
