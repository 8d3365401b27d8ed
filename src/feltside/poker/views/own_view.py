"""What one member sees beyond the table: their seat, and what they may do."""

from feltside.game import Actor
from feltside.poker.hand import legal
from feltside.poker.hand.state import Hand, Seat
from feltside.poker.handlers import seating
from feltside.poker.handlers.hands import dealing, next_hand, payout, play
from feltside.poker.handlers.real_chips.buying import why_not_add
from feltside.poker.state import PokerState, may_act_for
from feltside.poker.table.ahead import why_not_call_ahead
from feltside.poker.views.types import HoldemOwnView
from feltside.refusal import sentence


def _folds_the_host_may_see(state: PokerState, hand: Hand, host: Actor) -> list[Seat]:
    """The host often plays too, so a fold asked for on a rival's own phone stays secret."""
    return [
        each.seat
        for each in state.table.seats
        if each.fold_ahead_by is not None
        and (each.fold_ahead_by == host.id or state.player(each).member is None)
        and (dealt := hand.at(each.seat))
        and not dealt.folded
    ]


def _with_real_chips(state: PokerState, actor: Actor) -> HoldemOwnView:
    player = state.night.played_by(actor.id)
    return HoldemOwnView(
        my_player=player.id if player else None,
        my_seat=None,
        my_to_call=0,
        may_manage=actor.is_host,
        may_act=False,
        may_start=actor.is_host,
        may_award=False,
        may_fold_ahead=False,
        folding_ahead=False,
        seats_folding_ahead=[],
        acting_ahead=None,
        why_not_call_ahead=None,
        may_name_first=False,
        may_choose_game=False,
        may_run_it=False,
        may_move=actor.is_host,
        why_not_sit=sentence(why_not_add(state, actor, player)),
    )


def own_view(state: PokerState, actor: Actor) -> HoldemOwnView:
    if state.settings.real_chips:
        return _with_real_chips(state, actor)
    seated, hand, host = state.seat_of_member(actor.id), state.hand, actor.is_host
    to_act = hand.to_act if hand else None
    ahead, owed, why_not_call = False, 0, None
    if hand and not hand.at_showdown and seated and (dealt := hand.at(seated.seat)):
        ahead = dealt is not to_act and legal.can_fold_ahead(hand, dealt)
        owed = 0 if dealt.folded else legal.to_call(hand, dealt)
        why_not_call = why_not_call_ahead(hand, dealt) if ahead else None
    return HoldemOwnView(
        my_player=seated.player if seated else None,
        my_seat=seated.seat if seated else None,
        my_to_call=owed,
        may_manage=host,
        may_act=to_act is not None and may_act_for(actor, seated, to_act.seat),
        may_start=dealing.why_may_not_start(state, actor, seated) is None,
        may_award=payout.why_may_not_award(actor, seated) is None,
        may_fold_ahead=ahead,
        folding_ahead=ahead and seated is not None and seated.fold_ahead_by is not None,
        seats_folding_ahead=_folds_the_host_may_see(state, hand, actor) if host and hand else [],
        acting_ahead=seated.ahead.action if ahead and seated and seated.ahead else None,
        why_not_call_ahead=sentence(why_not_call),
        may_name_first=hand is not None
        and hand.awaiting_first
        and not play.why_may_not_name_first(hand, actor, seated),
        may_choose_game=hand is None and not next_hand.why_may_not_choose(state, actor, seated),
        may_run_it=hand is not None
        and hand.at_showdown
        and not payout.why_may_not_run_it(state, hand, actor, seated),
        may_move=seating.why_not_move(state, actor) is None,
        why_not_sit=sentence(seating.why_not_sit(state, actor, seated)),
    )
