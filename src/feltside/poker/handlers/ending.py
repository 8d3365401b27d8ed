"""Ending a night, and playing on after all."""

from collections.abc import Mapping

from msgspec.structs import replace

from feltside.game import Context, PlayerId, Step
from feltside.poker import standings
from feltside.poker.amounts import Chips, check_amount
from feltside.poker.commands import table as commands
from feltside.poker.handlers import clock
from feltside.poker.handlers.real_chips.counting import why_not_balanced
from feltside.poker.log.events import AgreedDeal, DealPrize, NightEnded, note
from feltside.poker.log.facts import NightReopened
from feltside.poker.state import PokerState
from feltside.poker.tournament.icm import MOST_IN_A_DEAL
from feltside.poker.tournament.standings import Standings
from feltside.poker.tournament.state import PrizeDeal
from feltside.refusal import Refusal, refuse


def _why_not_stop(state: PokerState) -> Refusal | None:
    if state.night.ended:
        return Refusal("The night has ended.", code="night_ended")
    if state.hand:
        return Refusal("Finish or void this hand first.", code="hand_in_play")
    if not any(player.account.bought for player in state.night.players.values()):
        return Refusal("Nobody has bought in yet.", code="no_buy_ins")
    return None


def _players_left(state: PokerState) -> int:
    return len(standings.tournament_standings(state).survivors)


def why_not_end(state: PokerState) -> Refusal | None:
    if reason := _why_not_stop(state):
        return reason
    if state.settings.tournament and _players_left(state) > 1:
        return Refusal("Play to a winner, or agree a deal.", code="no_winner_yet")
    return why_not_balanced(state)


def why_not_agree_deal(state: PokerState) -> Refusal | None:
    if state.settings.tournament is None:
        return Refusal("Only a tournament has prizes to share.", code="not_a_tournament")
    if reason := _why_not_stop(state):
        return reason
    if (left := _players_left(state)) < 2:
        return Refusal("A deal needs two players with chips.", code="too_few_players")
    if left > MOST_IN_A_DEAL:
        return Refusal(f"A deal needs {MOST_IN_A_DEAL} players or fewer.", code="too_many_players")
    return None


def _end(state: PokerState, event: NightEnded, context: Context) -> Step[PokerState]:
    state = clock.paused(state, context.now)
    if state.settings.tournament:
        paid = standings.prize_percentages(state)
        state = replace(state, tournament=replace(state.tournament, paid_percentages=paid))
    state = replace(state, night=state.night.end())
    return Step(state, [event], new_decision=True, results_changed=True)


def end_night(state: PokerState, _: commands.EndNight, context: Context) -> Step[PokerState]:
    context.actor.require_host("end the night")
    refuse(why_not_end(state))
    return _end(state, NightEnded(), context)


def counted_standings(state: PokerState, stacks: Mapping[PlayerId, Chips] | None) -> Standings:
    """With real chips a deal needs the stacks of all who are left. On screen they are known."""
    field = standings.tournament_standings(state)
    if not state.settings.real_chips:
        return field
    if stacks is None or set(stacks) != {each.player for each in field.survivors}:
        raise Refusal("Count the stack of each player who is left.", code="stacks_needed")
    for stack in stacks.values():
        check_amount("A stack", stack, 1, 10**10)
    return standings.tournament_standings(state, stacks)


def _deal(state: PokerState, command: commands.AgreeDeal) -> PrizeDeal:
    if command.method != "typed":
        return PrizeDeal(
            command.method,
            counted_standings(state, command.stacks).deal(command.method),
            command.stacks if state.settings.real_chips else None,
        )
    field, typed = standings.tournament_standings(state), command.prizes or {}
    if set(typed) != {each.player for each in field.survivors}:
        raise Refusal("Give a prize for each player who is left.", code="prizes_needed")
    for prize in typed.values():
        check_amount("A prize", prize, 0, unit=state.currency.unit)
    if (total := sum(typed.values())) != (to_share := sum(field.prizes[: len(typed)])):
        show = state.currency.show
        message = f"That comes to {show(total)}, and there is {show(to_share)} to share."
        raise Refusal(message, code="prizes_do_not_add_up")
    # With no count of real chips, a larger prize is a better place.
    order = {player: prize + 1 for player, prize in typed.items()}
    return PrizeDeal("typed", typed, order if state.settings.real_chips else None)


def agree_deal(
    state: PokerState, command: commands.AgreeDeal, context: Context
) -> Step[PokerState]:
    context.actor.require_host("enter a deal")
    refuse(why_not_agree_deal(state))
    deal = _deal(state, command)
    players = state.night.players
    prizes = tuple(DealPrize(id_, players[id_].name, prize) for id_, prize in deal.prizes.items())
    state = replace(state, tournament=replace(state.tournament, deal=deal))
    return _end(state, NightEnded(AgreedDeal(deal.method, state.currency, prizes)), context)


def reopen_night(state: PokerState, _: commands.ReopenNight, context: Context) -> Step[PokerState]:
    context.actor.require_host("reopen the night")
    if not state.night.ended:
        raise Refusal("The night has not ended.", code="night_not_ended")
    reopened = NightReopened(deal_cancelled=state.tournament.deal is not None)
    state = replace(
        state,
        night=replace(state.night, ended=False),
        tournament=replace(state.tournament, deal=None, paid_percentages=()),
    )
    return Step(state, [note(reopened)], new_decision=True, results_changed=True)
