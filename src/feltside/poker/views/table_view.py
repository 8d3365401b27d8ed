"""The night as everyone may see it."""

from typing import Final

from feltside.poker import standings
from feltside.poker.hand.pots import pot_label, pots
from feltside.poker.hand.streets import STREETS
from feltside.poker.handlers import buy_ins, ending
from feltside.poker.handlers.hands import dealing, next_hand, undo
from feltside.poker.log.events import HoldemPositions
from feltside.poker.log.facts import ChipsRequested
from feltside.poker.log.notes import describe_fact
from feltside.poker.log.sentences import describe_step
from feltside.poker.state import PokerState
from feltside.poker.views import games
from feltside.poker.views.headline import headline
from feltside.poker.views.real_chips import real_chips_view
from feltside.poker.views.seats import seat_views
from feltside.poker.views.tournament import tournament_view
from feltside.poker.views.turn import turn_view
from feltside.poker.views.types import AwayPlayer, ChipRequest, HoldemPhase, HoldemTableView, Pot
from feltside.refusal import sentence

_STAGES: Final[dict[HoldemPhase, str]] = {
    "not_started": "Not started",
    **{street: facts.label for street, facts in STREETS.items()},
    "showdown": "Showdown",
    "between_hands": "Wait for new game",
}


def _phase(state: PokerState) -> HoldemPhase:
    if (hand := state.hand) is None:
        return "between_hands" if state.started else "not_started"
    return "showdown" if hand.at_showdown else hand.street


def _requests(state: PokerState) -> list[ChipRequest]:
    found, players = [], state.night.players
    for seated in state.table.seats:
        if order := players[seated.player].account.request:
            asked = ChipsRequested(*buy_ins.purchase_facts(state, players[seated.player], order))
            text, price = describe_fact(asked, state.unit), buy_ins.price_of(state, order)
            found.append(ChipRequest(seated.seat, order.kind, order.chips, text, price))
    return found


def _away(state: PokerState) -> list[AwayPlayer]:
    labels, players = state.labels(), state.night.players
    return [
        AwayPlayer(id_, players[id_].name, labels[id_], players[id_].account.withdrawn)
        for id_ in state.table.last_seats
    ]


def table_view(state: PokerState) -> HoldemTableView:
    hand, play, settings, phase = state.hand, state.table.play, state.settings, _phase(state)
    lineup = None if hand or state.night.ended else next_hand.next_lineup(state)
    positions = hand.positions if hand else play.positions
    if positions is None and play.hands and lineup:
        # Every hand so far has left the button where it was.
        positions = lineup.positions
    game = hand.game if hand else next_hand.next_game(state)
    why_not_undo, next_stakes = undo.why_not_undo(state), next_hand.next_stakes(state, game)
    stakes = hand.stakes if hand else next_stakes
    max_raises = hand.max_raises if hand else settings.max_raises
    return HoldemTableView(
        phase=phase,
        stage=_STAGES[phase],
        headline=headline(state, lineup),
        ended=state.night.ended,
        hand=state.hand_number,
        seat_count=settings.seats,
        seats=seat_views(state, lineup),
        positions=HoldemPositions.of(positions) if positions else None,
        next_positions=HoldemPositions.of(lineup.positions) if lineup else None,
        turn=turn_view(hand, state.unit) if hand else None,
        pots=[Pot(pot_label(e.number), e.amount, e.seats) for e in pots(hand)] if hand else [],
        pot=hand.pot if hand else 0,
        shown=hand.shown if hand else None,
        stakes=stakes,
        next_stakes=next_stakes,
        buy_in_price=settings.buy_in_price,
        buy_in_chips=settings.buy_in_chips,
        currency=state.currency,
        missed_blinds=settings.missed_blinds,
        requests=_requests(state),
        ledger=standings.ledger(state),
        away=_away(state) if state.table.last_seats and not settings.real_chips else [],
        undo=describe_step(play.last_step.step, state.unit)
        if play.last_step and not why_not_undo
        else None,
        why_not_undo=sentence(why_not_undo),
        why_not_start=sentence(dealing.why_not_start(state, lineup)),
        why_not_end=sentence(ending.why_not_end(state)),
        tournament=tournament_view(state, settings.tournament, game)
        if settings.tournament
        else None,
        in_money=settings.in_money,
        real_chips=real_chips_view(state) if settings.real_chips else None,
        playing=games.game_view(game, stakes, max_raises, state.unit),
        mix_kind=settings.mix.kind if settings.mix else None,
        rotation=None if settings.real_chips else games.rotation_view(state, lineup),
        this_hand=games.hand_view(state, hand) if hand else None,
        next_hand=games.next_hand_view(state, lineup),
        money_version=state.night.money.version,
    )
