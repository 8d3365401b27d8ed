"""Keeping a shared table moving: who is waited for, and for how long."""

from typing import Final

from feltside.blackjack.round.turn import turn_in
from feltside.blackjack.table import events
from feltside.blackjack.table.rounds import pass_turn, play_on, start_round
from feltside.blackjack.table.state import Lapse, Player, Table
from feltside.blackjack.table.step_builder import StepBuilder, why_not_yet
from feltside.game import MemberId
from feltside.refusal import Refusal, refuse

TIMEOUTS_TO_SIT_OUT: Final = 2


def awaited(table: Table) -> list[Player]:
    """Those who could play the next round and have not yet said so."""
    return [
        player
        for player in table.seated()
        if not (player.ready or player.sitting_out or player.bankroll < table.settings.min_bet)
    ]


def start_or_wait(step: StepBuilder) -> None:
    """Runs after every command: starts the round once all are ready, and sets the timer."""
    table = step.table
    if not table.live_round and any(player.ready for player in table.players):
        if awaited(table):
            _wait(step, table.settings.bet_seconds)
            return
        start_round(step)
    if step.table.live_round and len(step.table.seated()) > 1:
        if step.new_decision:
            step.change(deadline=None)
        _wait(step, table.settings.act_seconds)
    elif step.table.deadline is not None:
        step.change(deadline=None)


def why_not_watch(table: Table, member: MemberId) -> Refusal | None:
    if not any(table.player(box.player).computer for box in table.boxes):
        return Refusal("No computer player is seated.", code="no_computer_players")
    ready = [player for player in table.players if player.ready]
    if ready or any(player.member != member for player in awaited(table)):
        return Refusal("The next round is dealt when its players are ready.", code="others_playing")
    return why_not_yet(table, "watch another")


def watch_round(step: StepBuilder) -> None:
    refuse(why_not_watch(step.table, step.context.actor.id))
    start_round(step)


def _wait(step: StepBuilder, seconds: int) -> None:
    if step.table.deadline is None:
        step.change(deadline=step.context.now + seconds * 1000)


def _count_timeout(step: StepBuilder, player: Player, lapse: Lapse) -> None:
    out = player.timeouts + 1 >= TIMEOUTS_TO_SIT_OUT
    step.change_player(player.id, timeouts=player.timeouts + 1, sitting_out=out, lapse=lapse)
    if out:
        step.emit(events.SatOut(player.id, timed_out=True))


def time_up(step: StepBuilder) -> None:
    round_ = step.table.live_round
    if round_ is None:
        for player in awaited(step.table):
            step.emit(events.BetMissed(player.id))
            _count_timeout(step, player, Lapse("bet", step.table.rounds + 1))
        start_round(step)
    elif turn := turn_in(round_):
        lapse = Lapse("insurance" if round_.phase == "insurance" else "turn", round_.number)
        round_ = pass_turn(step, round_, turn)
        _count_timeout(step, step.table.player(round_.spots[turn.spot].player), lapse)
        play_on(step, round_)


def skip_absent(step: StepBuilder) -> None:
    """Moves on if the turn belongs to someone who has just been removed."""
    round_ = step.table.live_round
    turn = turn_in(round_) if round_ else None
    if round_ and turn and step.table.player(round_.spots[turn.spot].player).sitting_out:
        play_on(step, round_)
