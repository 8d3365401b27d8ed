"""The cards on the felt, as everyone may see them."""

from functools import lru_cache

from feltside.blackjack.round.record import Decision
from feltside.blackjack.round.state import Round, Spot
from feltside.blackjack.round.turn import decision_at, obstacles_at, turn_in
from feltside.blackjack.rules.hand import Hand, Outcome, is_natural, total_of
from feltside.blackjack.rules.house_rules import Action, BlackjackPays
from feltside.blackjack.rules.payouts import insurance_cost, insurance_net, settle_hands
from feltside.blackjack.table.state import Table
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
    bet: Cents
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
    blackjack_pays: BlackjackPays
    hole_card: bool
    charlie: int
    original_bets_only: bool
    """These four are as the round was played, whatever the table's rules have become since."""


class BlackjackTurn(Value, frozen=True):
    seat: int
    hand: int
    player: PlayerId
    actions: tuple[Action, ...]
    why_not: dict[Action, str]
    insurance_cost: Cents | None
    decision: Decision
    """What the coach needs, all of it public."""


def _hand_view(
    hand: Hand, outcome: Outcome | None = None, net: Cents | None = None
) -> BlackjackHandView:
    points, soft = hand.total
    return BlackjackHandView(
        cards=hand.cards,
        total=points,
        soft=soft,
        stake=hand.stake,
        doubled=hand.doubled,
        blackjack=points == 21 and hand.is_blackjack,
        bust=points > 21,
        outcome=outcome,
        net=net,
    )


# A command changes one spot, and its view shows them all.
@lru_cache(maxsize=8192)
def _spot_in_play(
    seat: int, player: PlayerId, bet: Cents, hands: tuple[Hand, ...], insurance: Cents
) -> SpotView:
    return SpotView(seat, player, bet, tuple(map(_hand_view, hands)), insurance, None)


def _spot_settled(spot: Spot, round_: Round) -> SpotView:
    settled = settle_hands(spot.hands, round_.dealer, round_.rules)
    return SpotView(
        seat=spot.seat,
        player=spot.player,
        bet=spot.bet,
        hands=tuple(_hand_view(hand, *end) for hand, end in zip(spot.hands, settled, strict=True)),
        insurance=spot.insurance,
        insurance_net=insurance_net(spot.insurance, round_.dealer) if spot.insurance else None,
    )


# It stays on the felt through every bet for the next.
@lru_cache(maxsize=1024)
def _settled_view(round_: Round) -> RoundView:
    return _with_spots(round_, [_spot_settled(spot, round_) for spot in round_.spots])


def round_view(round_: Round) -> RoundView:
    if round_.phase == "settled":
        return _settled_view(round_)
    spots = [_spot_in_play(s.seat, s.player, s.bet, s.hands, s.insurance) for s in round_.spots]
    return _with_spots(round_, spots)


def _with_spots(round_: Round, spots: list[SpotView]) -> RoundView:
    drawn: list[Card | None] = list(round_.drawn)
    if round_.hole_hidden:
        drawn[2 * len(spots) + 1] = None
    shown = round_.dealer[:1] if round_.hole_hidden else round_.dealer
    points, soft = total_of(shown)
    return RoundView(
        number=round_.number,
        dealer=DealerView(
            cards=(*shown, None) if round_.hole_hidden else shown,
            total=points,
            soft=soft,
            blackjack=is_natural(shown),
            bust=points > 21,
        ),
        spots=tuple(spots),
        settled=round_.phase == "settled",
        shoe=round_.shoe,
        first_position=round_.first_position,
        drawn=tuple(drawn),
        blackjack_pays=round_.rules.blackjack_pays,
        hole_card=round_.rules.hole_card,
        charlie=round_.rules.charlie,
        original_bets_only=round_.rules.original_bets_only,
    )


def turn_view(table: Table) -> BlackjackTurn | None:
    round_ = table.live_round
    turn = turn_in(round_) if round_ else None
    if round_ is None or turn is None:
        return None
    spot = round_.spots[turn.spot]
    bankroll = table.player(spot.player).bankroll
    blocked = obstacles_at(round_, turn, bankroll)
    decision = decision_at(round_, turn, table.shoe, bankroll, blocked)
    return BlackjackTurn(
        seat=spot.seat,
        hand=turn.hand,
        player=spot.player,
        actions=decision.actions,
        why_not={action: str(obstacle) for action, obstacle in blocked.items() if obstacle},
        insurance_cost=insurance_cost(spot.bet) if round_.phase == "insurance" else None,
        decision=decision,
    )
