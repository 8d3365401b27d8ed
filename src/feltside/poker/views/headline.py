"""The one line that says what happens now."""

from feltside.poker.hand import legal
from feltside.poker.hand.games import describe_deal, describe_run_out
from feltside.poker.hand.state import Hand
from feltside.poker.handlers import buy_ins, clock
from feltside.poker.handlers.hands import next_hand
from feltside.poker.handlers.real_chips import book
from feltside.poker.handlers.real_chips.counting import why_not_balanced
from feltside.poker.handlers.real_chips.floor import needed_move
from feltside.poker.log.sentences import NIGHT_IS_OVER, describe_outcome
from feltside.poker.state import PokerState
from feltside.poker.table.button import Lineup
from feltside.poker.views.games import look_for
from feltside.refusal import sentence


def _to_deal(hand: Hand) -> str:
    deal = describe_deal(hand.game, hand.street, hand.boards)
    if hand.bomb_pot and hand.street == hand.game.rules.streets[1]:
        return f"Bomb pot! {hand.game.rules.deal} {deal}"
    return deal


def _in_hand(state: PokerState, hand: Hand) -> str:
    if hand.awaiting_first:
        return f"{_to_deal(hand)} {look_for(hand)}"
    if (player := hand.to_act) is None:
        return f"{describe_run_out(hand.game, hand.street, hand.boards)} Who wins?"
    name = state.name_at(player.seat)
    nobody_acted = all(each.bet_when_last_acted is None for each in hand.players)
    folded = hand.on_first_street and any(each.folded and not each.dead for each in hand.players)
    if nobody_acted and not folded and not hand.game.rules.upcards:
        return f"{_to_deal(hand)} {name} to act."
    owed = legal.to_call(hand, player)
    return f"{name} to act: {state.unit.show(owed)} to call." if owed else f"{name} to act."


def _next_hand(state: PokerState) -> str:
    if chooser := next_hand.chooser(state):
        game = next_hand.asked_for(state).game
        return f"{state.name_at(chooser)} chooses {game.name if game else 'the next game'}."
    if bomb_pot := next_hand.asked_for(state).bomb_pot:
        return f"Next: a bomb pot of {state.unit.show(bomb_pot)} each."
    if state.settings.mix or next_hand.asked_for(state).game:
        return f"Next: {next_hand.next_game(state).name}."
    return "Shuffle for the next hand."


def _tournament_winner(state: PokerState) -> str | None:
    left = [player for player in state.night.players.values() if state.chips(player.id)]
    if len(left) != 1:
        return None
    if any(buy_ins.on_offer(state, e) for e in state.table.seats if not state.chips(e.player)):
        return f"{state.label(left[0].id)} wins the tournament, unless someone buys back in."
    return f"{state.label(left[0].id)} wins the tournament."


def _with_real_chips(state: PokerState) -> str:
    if state.settings.tournament is None:
        if not state.started:
            return "Waiting for the first buy-in."
        if book.playing(state):
            return "Everyone cashes out as they leave."
        return sentence(why_not_balanced(state)) or "The count is done. Time to settle up."
    left = book.playing(state)
    if len(left) == 1 and state.tournament.knock_outs:
        return f"{state.label(left[0])} wins the tournament."
    if not state.tournament.clock.started:
        return "Waiting for the clock to start."
    if (floor := state.tournament.floor) and (move := needed_move(floor)):
        return f"A player must move from table {move.long} to table {move.short}."
    return "Time for a break." if clock.on_break(state) else "Cards are in the air."


def headline(state: PokerState, lineup: Lineup | None) -> str:
    if state.hand:
        return _in_hand(state, state.hand)
    if state.night.ended:
        return NIGHT_IS_OVER
    if state.settings.real_chips:
        return _with_real_chips(state)
    if (outcome := state.table.play.outcome) is None:
        return "Ready to start when everyone is in." if lineup else "It takes two to play."
    if state.settings.tournament and (won := _tournament_winner(state)):
        return won
    then = _next_hand(state) if lineup else "Waiting for two players with chips."
    then = "Time for a break." if clock.on_break(state) else then
    return f"{describe_outcome(outcome, state.unit)} {then}"
