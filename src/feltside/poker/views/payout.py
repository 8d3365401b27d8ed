"""A payout before it is confirmed, while the winners are still being chosen."""

from collections import Counter
from collections.abc import Sequence

from feltside.game import Value
from feltside.poker.amounts import Chips
from feltside.poker.hand import payouts
from feltside.poker.hand.payouts import BoardRanking, Half, PotPart, Results, Tiers
from feltside.poker.hand.pots import HandPot, Winners, pot_label, pots
from feltside.poker.hand.state import Hand, Seat, SeatRefusal
from feltside.poker.handlers.hands.payout import hand_at_showdown, named_shares
from feltside.poker.log.events import PotShare
from feltside.poker.state import PokerState
from feltside.refusal import Refusal


class PayoutQuestion(Value, frozen=True):
    """Either the winners tapped so far, as `award_pots` takes them, or what `award` takes."""

    winners: Tiers = ()
    ranking: Tiers = ()
    low: Tiers = ()
    boards: tuple[BoardRanking, ...] = ()


class PotPayout(Value, frozen=True):
    """A pot, or one part of it."""

    label: str
    """The pot's."""
    amount: Chips
    """A low has 0 until it has a winner, and the high has it all."""
    seats: tuple[Seat, ...]
    winners: tuple[Seat, ...]
    follows: bool
    """There is no choice here: the winners follow from an earlier pot, or one seat can win."""
    shares: tuple[PotShare, ...]
    board: int | None
    half: Half | None


class SeatTotal(Value, frozen=True):
    seat: Seat
    name: str
    chips: Chips


class PayoutPreview(Value, frozen=True):
    pots: list[PotPayout]
    """Main pot first. They come round again for the low, and for each further board."""
    complete: bool
    """Whether `award_pots` would accept the `winners` of these pots."""
    totals: list[SeatTotal]
    """What each winner would take in all, most first."""


def _follows(pot: HandPot, earlier: Winners, half: Half | None) -> bool:
    """Where an earlier pot has no low, no later one has."""
    if len(pot.seats) == 1 or (half == "low" and earlier and not earlier[-1]):
        return True
    return any(seat in pot.seats for winners in earlier for seat in winners)


def _still_open(all_pots: Sequence[HandPot], tapped: Winners, half: Half | None) -> Winners:
    """A tap on a side pot is set aside while an earlier pot decides it."""
    kept: Winners = []
    for pot, seats in zip(all_pots, tapped, strict=False):
        carried = tuple(seat for seat in pot.seats if kept and seat in kept[-1])
        kept.append(carried if kept and _follows(pot, kept, half) else seats)
    return kept


def _results(hand: Hand, question: PayoutQuestion) -> Results:
    if not (question.ranking or question.low or question.boards):
        tapped, all_pots = payouts.by_contest(hand, question.winners), pots(hand)
        return payouts.by_pot(
            hand, {each: _still_open(all_pots, tapped[each], each.half) for each in tapped}
        )
    if question.winners:
        message = "Give either the winners of each pot or a ranking, not both."
        raise Refusal(message, code="winners_and_ranking")
    return payouts.by_ranking(hand, question.ranking, question.low, question.boards)


def _payout(state: PokerState, hand: Hand, part: PotPart, results: Results) -> PotPayout:
    earlier = results[part.contest][: part.pot.number or 0]
    return PotPayout(
        pot_label(part.pot.number),
        part.amount,
        part.pot.seats,
        part.winners,
        _follows(part.pot, earlier, part.contest.half),
        named_shares(state, hand, part) if part.winners else (),
        *part.contest,
    )


def preview_payout(state: PokerState, question: PayoutQuestion) -> PayoutPreview:
    hand = hand_at_showdown(state)
    try:
        results = _results(hand, question)
    except SeatRefusal as refusal:
        raise refusal.naming(state.name_at(refusal.seat)) from None
    found = [_payout(state, hand, each, results) for each in payouts.divide(pots(hand), results)]
    totals: Counter[Seat] = Counter()
    for each in found:
        totals.update({share.seat: share.chips for share in each.shares})
    return PayoutPreview(
        found,
        all(each.winners or each.half == "low" for each in found),
        [SeatTotal(seat, state.name_at(seat), chips) for seat, chips in totals.most_common()],
    )
