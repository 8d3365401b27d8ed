"""A round, from the bets going out to the dealer's last card."""

from msgspec.structs import replace

from feltside.blackjack import dealing, drinks, events, legal
from feltside.blackjack.draft import StepBuilder, with_item
from feltside.blackjack.legal import Turn
from feltside.blackjack.round.record import Choice
from feltside.blackjack.rules.hand import Hand, is_natural, total_of, value_of
from feltside.blackjack.rules.house_rules import Action
from feltside.blackjack.settle import settle
from feltside.blackjack.state import Round, Spot
from feltside.money import Cents
from feltside.refusal import Forbidden, Refusal, refuse


def start_round(draft: StepBuilder) -> None:
    """Deals to everyone who is ready."""
    table = draft.table
    playing = [player for player in table.seated() if player.ready]
    if not table.shoe.order:
        draft.change(shoe=table.shoe.shuffle([player.seed for player in playing if player.seed]))
    spots = tuple(
        Spot(box.seat, box.player, box.bet, (Hand(box.bet),))
        for box in table.boxes
        if table.player(box.player).ready
    )
    number = table.rounds + 1
    draft.change(
        rounds=number, round=Round(number, table.rules, table.shoe.number, table.shoe.dealt, spots)
    )
    draft.change(players=tuple(replace(player, last_net=None) for player in table.players))
    draft.clear_readiness()
    drinks.round_starts(draft)
    draft.emit(events.RoundStarted(number))
    for spot in spots:
        _stake(draft, spot, spot.bet)

    for place in range(len(spots)):
        dealing.deal_to_hand(draft, place, 0)
    dealing.deal_to_dealer(draft)
    for place in range(len(spots)):
        dealing.deal_to_hand(draft, place, 0)
    if table.rules.hole_card:
        dealing.deal_hole_card(draft)

    draft.change_round(phase="insurance")
    if value_of(draft.round.dealer[0]) == 1:
        for place in range(len(spots)):
            draft.change_spot(place, insurance_open=True)
    advance(draft)


def act(draft: StepBuilder, action: Action) -> None:
    """A member's own choice."""
    round_ = draft.table.live_round
    turn = legal.turn_in(round_) if round_ else None
    if round_ is None or turn is None:
        raise Refusal("No hand is in play. Deal first.")
    spot = round_.spots[turn.spot]
    player = draft.table.player(spot.player)
    if player.member != draft.context.actor.id:
        raise Forbidden(f"It is {player.name}'s turn, in seat {spot.seat}.")
    blocked = legal.obstacles(draft.table, round_, turn)
    if action not in blocked:
        insuring = round_.phase == "insurance"
        raise Refusal(
            "Take or decline insurance first." if insuring else "No insurance is offered."
        )
    refuse(blocked[action])
    choice = Choice(legal.decision_at(draft.table, round_, turn, blocked), action)
    draft.change_spot(turn.spot, choices=(*spot.choices, choice))
    draft.change_player(player.id, timeouts=0)
    _carry_out(draft, turn, action, timed_out=False)
    advance(draft)


def pass_turn(draft: StepBuilder, turn: Turn) -> None:
    """What happens for a player who does not choose."""
    action: Action = "decline_insurance" if draft.round.phase == "insurance" else "stand"
    _carry_out(draft, turn, action, timed_out=True)


def _stake(draft: StepBuilder, spot: Spot, amount: Cents) -> None:
    bankroll = draft.table.player(spot.player).bankroll - amount
    draft.change_player(spot.player, bankroll=bankroll)
    draft.emit(events.Staked(spot.seat, spot.player, amount, bankroll))


def _carry_out(draft: StepBuilder, turn: Turn, action: Action, timed_out: bool) -> None:
    spot = draft.round.spots[turn.spot]
    hand = spot.hands[turn.hand]
    draft.emit(events.Acted(spot.seat, turn.hand, action, timed_out))
    match action:
        case "insure":
            _stake(draft, spot, spot.bet // 2)
            draft.change_spot(turn.spot, insurance=spot.bet // 2, insurance_open=False)
        case "decline_insurance":
            draft.change_spot(turn.spot, insurance_open=False)
        case "hit":
            dealing.deal_to_hand(draft, *turn)
        case "stand":
            draft.change_hand(*turn, finished=True)
        case "double":
            _stake(draft, spot, hand.stake)
            dealing.deal_to_hand(draft, *turn)
            draft.change_hand(*turn, stake=2 * hand.stake, doubled=True, finished=True)
        case "split":
            _stake(draft, spot, hand.stake)
            halves = [replace(hand, cards=(card,), from_split=True) for card in hand.cards]
            draft.change_spot(turn.spot, hands=with_item(spot.hands, turn.hand, *halves))
            draft.emit(events.HandSplit(spot.seat, turn.hand, *halves[0].total))
        case "surrender":
            draft.change_hand(*turn, surrendered=True, finished=True)


def advance(draft: StepBuilder) -> None:
    """Does all that needs nobody's choice, up to the next decision or the end of the round."""
    draft.new_decision = True
    if draft.round.phase == "insurance":
        if _awaits_insurance(draft):
            return
        draft.change_round(phase="playing")
        if _peek_finds_blackjack(draft):
            dealing.turn_hole_card(draft)
            settle(draft)
            return
    if not _awaits_play(draft):
        _play_dealer(draft)
        settle(draft)


def _awaits_insurance(draft: StepBuilder) -> bool:
    while turn := legal.turn_in(draft.round):
        spot = draft.round.spots[turn.spot]
        player = draft.table.player(spot.player)
        if player.bankroll < spot.bet // 2:
            draft.change_spot(turn.spot, insurance_open=False)
        elif player.sitting_out:
            pass_turn(draft, turn)
        else:
            return True
    return False


def _peek_finds_blackjack(draft: StepBuilder) -> bool:
    round_ = draft.round
    if not round_.hole_hidden or value_of(round_.dealer[0]) not in (1, 10):
        return False
    blackjack = is_natural(round_.dealer)
    draft.emit(events.DealerPeeked(blackjack))
    return blackjack


def _awaits_play(draft: StepBuilder) -> bool:
    while turn := legal.turn_in(draft.round):
        spot = draft.round.spots[turn.spot]
        hand = spot.hands[turn.hand]
        player = draft.table.player(spot.player)
        if len(hand.cards) == 1:
            dealing.deal_to_hand(draft, *turn)
        elif hand.is_split_ace and legal.why_not_split(
            draft.round.rules, spot, hand, player.bankroll
        ):
            draft.change_hand(*turn, finished=True)
        elif player.sitting_out:
            pass_turn(draft, turn)
        else:
            return True
    return False


def _play_dealer(draft: StepBuilder) -> None:
    if draft.round.hole_hidden:
        dealing.turn_hole_card(draft)
    else:
        dealing.deal_to_dealer(draft)
    contested = any(
        not (hand.is_bust or hand.surrendered or hand.is_blackjack)
        for spot in draft.round.spots
        for hand in spot.hands
    )
    while contested and draft.round.rules.dealer_draws(*total_of(draft.round.dealer)):
        dealing.deal_to_dealer(draft)
