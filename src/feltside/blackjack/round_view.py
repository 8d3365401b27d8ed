"""The cards on the felt, as everyone may see them."""

from feltside.blackjack import legal
from feltside.blackjack.hand import Hand, Outcome, is_natural, total_of
from feltside.blackjack.payouts import hand_net, insurance_net, outcome_of
from feltside.blackjack.record import Decision
from feltside.blackjack.rules import Action
from feltside.blackjack.state import Round, Spot, Table
from feltside.cards import Card
from feltside.game import PlayerId, Value
from feltside.money import Cents


class BlackjackHandView(Value, frozen=True):
    cards: tuple[Card, ...]
    total: int
    soft: bool
    stake: Cents
    doubled: bool
    blackjack: bool
    bust: bool
    outcome: Outcome | None
    net: Cents | None


class SpotView(Value, frozen=True):
    seat: int
    player: PlayerId
    hands: tuple[BlackjackHandView, ...]
    insurance: Cents
    insurance_net: Cents | None


class DealerView(Value, frozen=True):
    cards: tuple[Card | None, ...]
    """None is the hole card."""
    total: int
    soft: bool
    blackjack: bool
    bust: bool


class RoundView(Value, frozen=True):
    number: int
    dealer: DealerView
    spots: tuple[SpotView, ...]
    settled: bool
    shoe: int
    first_position: int
    drawn: tuple[Card | None, ...]
    """This round's cards as they left that shoe, from `first_position`: a receipt's evidence."""


class BlackjackTurn(Value, frozen=True):
    seat: int
    hand: int
    player: PlayerId
    actions: tuple[Action, ...]
    why_not: dict[Action, str]
    insurance_cost: Cents | None
    decision: Decision
    """What the coach needs, all of it public."""


def _hand_view(hand: Hand, round_: Round) -> BlackjackHandView:
    points, soft = hand.total
    outcome = outcome_of(hand, round_) if round_.phase == "settled" else None
    return BlackjackHandView(
        cards=hand.cards,
        total=points,
        soft=soft,
        stake=hand.stake,
        doubled=hand.doubled,
        blackjack=points == 21 and hand.is_blackjack,
        bust=points > 21,
        outcome=outcome,
        net=hand_net(hand, outcome, round_) if outcome else None,
    )


def _spot_view(spot: Spot, round_: Round) -> SpotView:
    paid = spot.insurance and round_.phase == "settled"
    return SpotView(
        seat=spot.seat,
        player=spot.player,
        hands=tuple(_hand_view(hand, round_) for hand in spot.hands),
        insurance=spot.insurance,
        insurance_net=insurance_net(spot, round_) if paid else None,
    )


def round_view(round_: Round) -> RoundView:
    shown = round_.dealer[:1] if round_.hole_hidden else round_.dealer
    points, soft = total_of(shown)
    hole_at = 2 * len(round_.spots) + 1 if round_.hole_hidden else None
    return RoundView(
        number=round_.number,
        dealer=DealerView(
            cards=(*shown, None) if round_.hole_hidden else shown,
            total=points,
            soft=soft,
            blackjack=is_natural(shown),
            bust=points > 21,
        ),
        spots=tuple(_spot_view(spot, round_) for spot in round_.spots),
        settled=round_.phase == "settled",
        shoe=round_.shoe,
        first_position=round_.first_position,
        drawn=tuple(None if at == hole_at else card for at, card in enumerate(round_.drawn)),
    )


def turn_view(table: Table) -> BlackjackTurn | None:
    round_ = table.live_round
    turn = legal.turn_in(round_) if round_ else None
    if round_ is None or turn is None:
        return None
    spot = round_.spots[turn.spot]
    blocked = legal.obstacles(table, round_, turn)
    decision = legal.decision_at(table, round_, turn, blocked)
    return BlackjackTurn(
        seat=spot.seat,
        hand=turn.hand,
        player=spot.player,
        actions=decision.actions,
        why_not={action: obstacle for action, obstacle in blocked.items() if obstacle},
        insurance_cost=spot.bet // 2 if round_.phase == "insurance" else None,
        decision=decision,
    )
