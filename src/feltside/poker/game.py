"""Poker as a room sees it. On the wire the game is called ``holdem``."""

from collections.abc import Sequence
from typing import Final, get_args

from feltside.game import (
    Context,
    Game,
    Identity,
    Presence,
    Record,
)
from feltside.poker.dispatch import MEMBER_COMMANDS, apply
from feltside.poker.handlers import merging, opening
from feltside.poker.handlers.hands import undo
from feltside.poker.handlers.real_chips.book import statuses
from feltside.poker.log.events import HoldemEvent
from feltside.poker.log.sentences import with_words
from feltside.poker.night.state import FIRST_CLUB_PLAYER
from feltside.poker.records.people import absentees, nights_in
from feltside.poker.records.results import NightResults, final_results
from feltside.poker.settings import HoldemSettings
from feltside.poker.state import PokerState
from feltside.poker.table.state import UndoableState
from feltside.poker.upgrade import upgrade
from feltside.poker.views.own_view import own_view
from feltside.poker.views.table_view import table_view
from feltside.poker.views.types import HoldemOwnView, HoldemTableView


def _identities(state: PokerState) -> list[Identity]:
    players, away = state.night.players, state.table.last_seats
    if state.settings.real_chips:
        away = {id_: 0 for id_, status in statuses(state).items() if status != "playing"}
    found = []
    for id_, label in state.labels().items():
        player = players[id_]
        presence: Presence = (
            "seated" if id_ not in away else "left" if player.account.bought else "absent"
        )
        found.append(Identity(id_, player.name, label, player.member, presence))
    return found


def _again(last: PokerState, context: Context, results: Sequence[Record]) -> PokerState:
    ids = [each.player for night in nights_in(results) for each in night.players]
    ids += [id_ for night in nights_in(results) for pair in night.merged for id_ in pair if id_]
    return opening.again(last, context, max((e for e in ids if e < FIRST_CLUB_PLAYER), default=0))


POKER: Final = Game(
    name="holdem",
    settings_type=HoldemSettings,
    state_type=PokerState,
    table_view_type=HoldemTableView,
    own_view_type=HoldemOwnView,
    command_types=MEMBER_COMMANDS,
    event_types=get_args(HoldemEvent),
    record_types=(NightResults,),
    checkpoint_type=UndoableState,
    open=opening.open_night,
    apply=apply,
    table_view=table_view,
    own_view=own_view,
    identities=_identities,
    merges=merging.merges,
    played=lambda state: state.started,
    due=lambda state: state.tournament.clock.ends_at,
    upgrade=upgrade,
    with_words=with_words,
    results=final_results,
    checkpoint_needed=undo.checkpoint_needed,
    again=_again,
    absentees=absentees,
)
