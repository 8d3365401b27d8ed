"""A round, from the bets going out to the dealer's last card."""

from typing import Final

from msgspec.structs import replace

from feltside.blackjack.round import dealing, events
from feltside.blackjack.round.builder import RoundBuilder, with_item
from feltside.blackjack.round.record import Choice
from feltside.blackjack.round.state import Spot
from feltside.blackjack.round.turn import Turn, decision_at, obstacles_at, turn_in
from feltside.blackjack.rules.hand import is_natural, total_of, value_of
from feltside.blackjack.rules.house_rules import Action
from feltside.blackjack.rules.payouts import insurance_cost
from feltside.blackjack.rules.plays import why_not_split
from feltside.money import Cents
from feltside.refusal import Refusal, refuse

_WITHOUT_A_CHOICE: Final[dict[str, Action]] = {
    "insurance": "decline_insurance",
    "surrender": "decline_surrender",
    "playing": "stand",
}


def deal(builder: RoundBuilder) -> None:
    """Takes the bets, and deals the first cards."""
    spots = builder.round.spots
    builder.emit(events.RoundStarted(builder.round.number))
    for spot in spots:
        _stake(builder, spot, spot.bet)

    for place in range(len(spots)):
        dealing.deal_to_hand(builder, place, 0)
    dealing.deal_to_dealer(builder)
    for place in range(len(spots)):
        dealing.deal_to_hand(builder, place, 0)
    if builder.round.rules.hole_card:
        dealing.deal_hole_card(builder)

    builder.change_round(phase="insurance")
    if value_of(builder.round.dealer[0]) == 1:
        for place in range(len(spots)):
            builder.change_spot(place, insurance_open=True)


def act(builder: RoundBuilder, turn: Turn, action: Action) -> None:
    """A player's own choice."""
    round_ = builder.round
    spot = round_.spots[turn.spot]
    bankroll = builder.bankrolls[spot.player]
    blocked = obstacles_at(round_, turn, bankroll)
    if action not in blocked:
        if round_.phase == "insurance":
            raise Refusal("Take or decline insurance first.", code="insurance_first")
        if round_.phase == "surrender":
            raise Refusal("Surrender or play on first.", code="surrender_first")
        if action == "decline_surrender":
            raise Refusal("No early surrender is offered.", code="no_early_surrender_offered")
        raise Refusal("No insurance is offered.", code="no_insurance_offered")
    refuse(blocked[action])
    choice = Choice(decision_at(round_, turn, builder.shoe, bankroll, blocked), action)
    builder.change_spot(turn.spot, choices=(*spot.choices, choice))
    _carry_out(builder, turn, action, timed_out=False)


def pass_turn(builder: RoundBuilder, turn: Turn) -> None:
    """What happens for a player who does not choose."""
    _carry_out(builder, turn, _WITHOUT_A_CHOICE[builder.round.phase], timed_out=True)


def _stake(builder: RoundBuilder, spot: Spot, amount: Cents) -> None:
    bankroll = builder.bankrolls[spot.player] = builder.bankrolls[spot.player] - amount
    builder.emit(events.Staked(spot.seat, spot.player, amount, bankroll))


def _carry_out(builder: RoundBuilder, turn: Turn, action: Action, timed_out: bool) -> None:
    spot = builder.round.spots[turn.spot]
    hand = spot.hands[turn.hand]
    builder.emit(events.Acted(spot.seat, turn.hand, action, timed_out))
    match action:
        case "insure":
            cost = insurance_cost(spot.bet)
            _stake(builder, spot, cost)
            builder.change_spot(turn.spot, insurance=cost, insurance_open=False)
        case "decline_insurance":
            builder.change_spot(turn.spot, insurance_open=False)
        case "hit":
            dealing.deal_to_hand(builder, *turn)
        case "stand":
            builder.change_hand(*turn, finished=True)
        case "double":
            _stake(builder, spot, hand.stake)
            dealing.deal_to_hand(builder, *turn)
            builder.change_hand(*turn, stake=2 * hand.stake, doubled=True, finished=True)
        case "split":
            _stake(builder, spot, hand.stake)
            halves = [replace(hand, cards=(card,), from_split=True) for card in hand.cards]
            builder.change_spot(turn.spot, hands=with_item(spot.hands, turn.hand, *halves))
            builder.emit(events.HandSplit(spot.seat, turn.hand, *halves[0].total))
        case "surrender":
            builder.change_hand(*turn, surrendered=True, finished=True)
            builder.change_spot(turn.spot, surrender_open=False)
        case "decline_surrender":
            builder.change_spot(turn.spot, surrender_open=False)


def advance(builder: RoundBuilder) -> bool:
    """Does all that needs nobody's choice. True if the round is then over, and can be paid."""
    if builder.round.phase == "insurance":
        if _awaits_insurance(builder):
            return False
        builder.change_round(phase="surrender")
        if builder.round.rules.asks_before_peek(value_of(builder.round.dealer[0])):
            for place, spot in enumerate(builder.round.spots):
                builder.change_spot(place, surrender_open=not spot.hands[0].finished)
    if builder.round.phase == "surrender":
        if _awaits_surrender(builder):
            return False
        builder.change_round(phase="playing")
        if _peek_finds_blackjack(builder):
            dealing.turn_hole_card(builder)
            return True
    if _awaits_play(builder):
        return False
    _play_dealer(builder)
    return True


def _awaits_insurance(builder: RoundBuilder) -> bool:
    while turn := turn_in(builder.round):
        spot = builder.round.spots[turn.spot]
        if builder.bankrolls[spot.player] < insurance_cost(spot.bet):
            builder.change_spot(turn.spot, insurance_open=False)
        elif spot.player in builder.absent:
            pass_turn(builder, turn)
        else:
            return True
    return False


def _awaits_surrender(builder: RoundBuilder) -> bool:
    while turn := turn_in(builder.round):
        if builder.round.spots[turn.spot].player not in builder.absent:
            return True
        pass_turn(builder, turn)
    return False


def _peek_finds_blackjack(builder: RoundBuilder) -> bool:
    round_ = builder.round
    if not round_.hole_hidden or value_of(round_.dealer[0]) not in (1, 10):
        return False
    blackjack = is_natural(round_.dealer)
    builder.emit(events.DealerPeeked(blackjack))
    return blackjack


def _awaits_play(builder: RoundBuilder) -> bool:
    rules = builder.round.rules
    while turn := turn_in(builder.round):
        spot = builder.round.spots[turn.spot]
        hand = spot.hands[turn.hand]
        if len(hand.cards) == 1:
            dealing.deal_to_hand(builder, *turn)
        elif (
            hand.is_split_ace
            and not rules.hit_split_aces
            and why_not_split(rules, hand, len(spot.hands), builder.bankrolls[spot.player])
        ):
            builder.change_hand(*turn, finished=True)
        elif spot.player in builder.absent:
            pass_turn(builder, turn)
        else:
            return True
    return False


def _play_dealer(builder: RoundBuilder) -> None:
    if builder.round.hole_hidden:
        dealing.turn_hole_card(builder)
    else:
        dealing.deal_to_dealer(builder)
    rules = builder.round.rules
    contested = any(
        not (hand.is_bust or hand.surrendered or hand.is_blackjack)
        and not rules.is_charlie(len(hand.cards))
        for spot in builder.round.spots
        for hand in spot.hands
    )
    while contested and rules.dealer_draws(*total_of(builder.round.dealer)):
        dealing.deal_to_dealer(builder)
