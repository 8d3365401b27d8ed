"""Ending a night, and playing on after all."""

from msgspec.structs import replace

from feltside.game import Context, Step
from feltside.poker import commands, standings
from feltside.poker.handlers import clock
from feltside.poker.log.events import AgreedDeal, DealPrize, NightEnded, note
from feltside.poker.log.facts import NightReopened
from feltside.poker.state import PokerState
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
    return sum(state.chips(each.id) > 0 for each in standings.entrants(state))


def why_not_end(state: PokerState) -> Refusal | None:
    if reason := _why_not_stop(state):
        return reason
    if state.settings.tournament and _players_left(state) > 1:
        return Refusal("Play to a winner, or agree a deal.", code="no_winner_yet")
    return None


def why_not_agree_deal(state: PokerState) -> Refusal | None:
    if state.settings.tournament is None:
        return Refusal("Only a tournament has prizes to share.", code="not_a_tournament")
    if reason := _why_not_stop(state):
        return reason
    if _players_left(state) < 2:
        return Refusal("A deal needs two players with chips.", code="too_few_players")
    return None


def _end(state: PokerState, event: NightEnded, context: Context) -> Step[PokerState]:
    state = clock.paused(state, context.now)
    if state.settings.tournament:
        paid = standings.prize_percentages(state, len(standings.entrants(state)))
        state = replace(state, tournament=replace(state.tournament, paid_percentages=paid))
    state = replace(state, night=state.night.end())
    return Step(state, [event], new_decision=True, results_changed=True)


def end_night(state: PokerState, _: commands.EndNight, context: Context) -> Step[PokerState]:
    context.actor.require_host("end the night")
    refuse(why_not_end(state))
    return _end(state, NightEnded(), context)


def agree_deal(
    state: PokerState, command: commands.AgreeDeal, context: Context
) -> Step[PokerState]:
    context.actor.require_host("enter a deal")
    refuse(why_not_agree_deal(state))
    deal = PrizeDeal(command.method, standings.tournament_standings(state).deal(command.method))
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
