"""Keeping a shared table moving: who is waited for, and for how long."""

from typing import Final

from feltside.blackjack import events, legal
from feltside.blackjack.draft import StepBuilder
from feltside.blackjack.round.play import advance, pass_turn, start_round
from feltside.blackjack.state import Player, Table

TIMEOUTS_TO_SIT_OUT: Final = 2


def awaited(table: Table) -> list[Player]:
    """Those who could play the next round and have not yet said so."""
    return [
        player
        for player in table.seated()
        if not (player.ready or player.sitting_out or player.bankroll < table.settings.min_bet)
    ]


def keep_pace(draft: StepBuilder) -> None:
    """Runs after every command: starts the round once all are ready, and sets the timer."""
    table = draft.table
    if not table.live_round and any(player.ready for player in table.players):
        if awaited(table):
            _wait(draft, table.settings.bet_seconds)
            return
        start_round(draft)
    if draft.table.live_round and len(draft.table.seated()) > 1:
        if draft.new_decision:
            draft.change(deadline=None)
        _wait(draft, table.settings.act_seconds)
    elif draft.table.deadline is not None:
        draft.change(deadline=None)


def _wait(draft: StepBuilder, seconds: int) -> None:
    if draft.table.deadline is None:
        draft.change(deadline=draft.context.now + seconds * 1000)


def _count_timeout(draft: StepBuilder, player: Player) -> None:
    out = player.timeouts + 1 >= TIMEOUTS_TO_SIT_OUT
    draft.change_player(player.id, timeouts=player.timeouts + 1, sitting_out=out)
    if out:
        draft.emit(events.SatOut(player.id, timed_out=True))


def time_up(draft: StepBuilder) -> None:
    round_ = draft.table.live_round
    if round_ is None:
        for player in awaited(draft.table):
            _count_timeout(draft, player)
        start_round(draft)
    elif turn := legal.turn_in(round_):
        pass_turn(draft, turn)
        _count_timeout(draft, draft.table.player(round_.spots[turn.spot].player))
        advance(draft)


def skip_absent(draft: StepBuilder) -> None:
    """Moves on if the turn belongs to someone who has just been removed."""
    round_ = draft.table.live_round
    turn = legal.turn_in(round_) if round_ else None
    if round_ and turn and draft.table.player(round_.spots[turn.spot].player).sitting_out:
        advance(draft)
