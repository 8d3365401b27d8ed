"""Who is who across a season. Stored results are facts, so merges apply as they are read."""

from collections.abc import Callable, Iterable, Sequence

from feltside.game import Identity, PlayerId, Record
from feltside.poker.records.results import NightResults, results_so_far
from feltside.poker.state import PokerState
from feltside.text import tell_apart


def follow_merges(
    merges: Iterable[tuple[PlayerId, PlayerId | None]],
) -> Callable[[PlayerId], PlayerId]:
    """The id under which a player now goes. A later word outranks an earlier one."""
    merged: dict[PlayerId, PlayerId] = {}

    def person(player: PlayerId) -> PlayerId:
        while player in merged:
            player = merged[player]
        return player

    for player, into in merges:
        merged.pop(player, None)
        if into is not None and person(into) != player:
            merged[player] = into
    return person


def person_behind(nights: Iterable[NightResults]) -> Callable[[PlayerId], PlayerId]:
    in_order = sorted(nights, key=lambda night: night.at)
    return follow_merges(pair for night in in_order for pair in night.merged)


def nights_in(records: Sequence[Record]) -> list[NightResults]:
    return sorted((e for e in records if isinstance(e, NightResults)), key=lambda night: night.at)


def absentees(state: PokerState, records: Sequence[Record]) -> list[Identity]:
    nights = [each for each in nights_in(records) if each.at != state.night.opened_at]
    person = person_behind([*nights, results_so_far(state)])
    here = {*state.night.players, *map(person, state.night.players)}
    lines = [each for night in nights for each in night.players]
    names = {person(each.player): each.name for each in lines if person(each.player) not in here}
    tonight = {id_: state.night.players[id_].name for id_ in state.seat_numbers()}
    labels = tell_apart(names | tonight, lambda _: None)
    return [Identity(id_, name, labels[id_], None, "absent") for id_, name in names.items()]
