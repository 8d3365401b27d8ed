"""Whether the chips that were counted match those that were bought, and what to do if not."""

from msgspec.structs import replace

from feltside.game import Context, Step
from feltside.poker import standings
from feltside.poker.commands.real_chips import ShareDifference
from feltside.poker.handlers.real_chips import book
from feltside.poker.log.bank_facts import DifferenceShared
from feltside.poker.log.events import note
from feltside.poker.night.count import off_by, sharing_weights
from feltside.poker.night.entries import Sharing
from feltside.poker.state import PokerState
from feltside.poker.words import listed
from feltside.refusal import Refusal, refuse


def _why_not_counted(state: PokerState) -> Refusal | None:
    waiting = book.playing(state)
    if not waiting:
        return None
    names = [state.night.players[each].name for each in waiting]
    who = listed(names) if len(names) <= 3 else f"{len(names)} players"
    return Refusal(
        f"{who} {'has' if len(names) == 1 else 'have'} not cashed out.", code="not_counted"
    )


def why_not_balanced(state: PokerState) -> Refusal | None:
    """Why a cash night with real chips cannot be settled yet."""
    if not state.settings.real_chips or state.settings.tournament:
        return None
    if reason := _why_not_counted(state):
        return reason
    if (off := off_by(standings.entrants(state))) and state.night.sharing is None:
        count = f"{state.unit.counted(abs(off))} {'over' if off > 0 else 'short'}"
        return Refusal(
            f"The count is {count}. Recount, or share the difference.", code="count_is_off"
        )
    return None


def share_difference(
    state: PokerState, command: ShareDifference, context: Context
) -> Step[PokerState]:
    context.actor.require_host("share the difference")
    if state.settings.tournament:
        raise Refusal("A tournament has no count.", code="not_a_cash_game")
    refuse(_why_not_counted(state))
    players, sharing, onto = standings.entrants(state), None, None
    if not (off := off_by(players)):
        raise Refusal("The count is right, so there is nothing to share.", code="no_change")
    if command.method:
        sharing = Sharing(command.method, command.player if command.method == "player" else None)
        if not any(sharing_weights(players, sharing.method, sharing.player)):
            raise Refusal("There is nobody to share it that way.", code="nobody_to_share")
        onto = None if sharing.player is None else book.named(state, sharing.player)
    state = replace(state, night=replace(state.night, sharing=sharing))
    return Step(state, [note(DifferenceShared(off, command.method, onto))])
