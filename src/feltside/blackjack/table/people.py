"""Who the table's players are: passers-by leave no trace, and two can be merged into one."""

from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from feltside.blackjack.round.builder import with_item
from feltside.blackjack.table.state import Merger, Player, SessionStats, Table
from feltside.blackjack.table.step_builder import StepBuilder
from feltside.game import Identity, Merge, Merged, PlayerId, Presence, Unmerge
from feltside.refusal import Refusal
from feltside.text import tell_apart

MAX_PLAYERS: Final = 40

_TOTALS: Final = ("bankroll", "bought_in", "buy_ins", "winnings", "tips")
_COUNTS: Final = ("rounds", "won", "pushed", "lost", "blackjacks")


def _put(step: StepBuilder, player: Player) -> None:
    step.change(players=with_item(step.table.players, player.id - 1, player))


def _vacant(player_id: PlayerId) -> Player:
    return Player(player_id, None, "", bankroll=0, bought_in=0, buy_ins=0)


def enrol(step: StepBuilder) -> Player:
    table, actor, cash = step.table, step.context.actor, step.table.settings.starting_cash
    if table.career:
        raise Refusal(
            "This table is someone's career, and seats nobody else. You can watch.",
            code="career_table",
        )
    merged = {each.before.id for each in table.merges}
    free = [each.id for each in table.players if each.is_vacant and each.id not in merged]
    if not free and len(table.players) - len(table.computers) >= MAX_PLAYERS:
        raise Refusal(
            f"{MAX_PLAYERS} people have played at this table. Open a new one.",
            code="too_many_players",
        )
    player = Player(free[0] if free else len(table.players) + 1, actor.id, actor.name, cash, cash)
    if free:
        _put(step, player)
    else:
        step.change(players=(*table.players, player))
    return player


def _in_round(table: Table, player_id: PlayerId) -> bool:
    round_ = table.live_round
    return round_ is not None and any(spot.player == player_id for spot in round_.spots)


def _has_played(table: Table, player: Player) -> bool:
    return bool(player.stats.rounds or player.tips or _in_round(table, player.id))


def forget_if_passing(step: StepBuilder, player_id: PlayerId) -> None:
    """Someone who has no seat and never played takes no place, and has no line in the standings."""
    table, player = step.table, step.table.player(player_id)
    in_a_merge = any(each.into == player_id for each in table.merges)
    if not (table.boxes_of(player) or _has_played(table, player) or in_a_merge or table.career):
        _put(step, _vacant(player_id))


def identities(table: Table) -> list[Identity]:
    seats = {box.player: box.seat for box in reversed(table.boxes)}
    players = [each for each in table.players if each.buy_ins and not each.computer]
    labels = tell_apart({each.id: each.name for each in players}, seats.get)

    def presence(player: Player) -> Presence:
        return (
            "seated" if player.id in seats else "left" if _has_played(table, player) else "absent"
        )

    return [Identity(e.id, e.name, labels[e.id], e.member, presence(e)) for e in players]


def merges(table: Table) -> list[Merged]:
    return [
        Merged(each.before.id, each.before.name, each.into, each.before.member, each.into_member)
        for each in table.merges
        if not table.player(each.into).is_vacant
    ]


def _check_between_hands(table: Table, players: Iterable[Player]) -> None:
    for player in players:
        if _in_round(table, player.id):
            message = f"{player.name}'s bet is in play. Try again when the round ends."
            raise Refusal(message, code="bet_in_play")


def _plus(player: Player, other: Player, sign: int) -> Player:
    totals = {name: getattr(player, name) + sign * getattr(other, name) for name in _TOTALS}
    counts = {n: getattr(player.stats, n) + sign * getattr(other.stats, n) for n in _COUNTS}
    best = max(player.stats.best_round, other.stats.best_round)
    return replace(player, **totals, stats=SessionStats(**counts, best_round=best))


def merge(step: StepBuilder, command: Merge) -> None:
    """Starting cash that was never played with is handed back, and not added."""
    table = step.table
    source, into = table.player(command.player), table.player(command.into)
    adds = _has_played(table, source)
    _check_between_hands(table, (source, into) if adds else ())
    replaces = adds and not _has_played(table, into)
    whole = _plus(_plus(into, into, -1) if replaces else into, source, 1) if adds else into
    theirs = table.boxes_of(source)
    boxes = [box for box in table.boxes if box not in theirs]
    if not table.boxes_of(into):
        boxes += [replace(box, player=into.id) for box in theirs]
    merger = Merger(source, into.id, into.member, tuple(theirs), adds, into if replaces else None)
    step.change(
        boxes=tuple(sorted(boxes, key=lambda box: box.seat)), merges=(*table.merges, merger)
    )
    _put(step, _vacant(source.id))
    _put(step, replace(whole, member=command.member, ready=False, sitting_out=False, timeouts=0))


def unmerge(step: StepBuilder, command: Unmerge) -> None:
    """They get back what they brought, or as much of it as is left."""
    table = step.table
    merger = next(each for each in table.merges if each.before.id == command.player)
    source, into = merger.before, table.player(merger.into)
    _check_between_hands(table, (into,))
    if merger.added:
        into = _plus(into, source, -1)
        if merger.unplayed:
            into = _plus(into, merger.unplayed, 1)
        short = max(-into.bankroll, 0)
        into = replace(into, bankroll=into.bankroll + short, winnings=into.winnings + short)
        source = replace(source, bankroll=source.bankroll - short, winnings=source.winnings - short)
    holders = {box.seat: box.player for box in table.boxes}
    back = {box.seat: box for box in merger.boxes if holders.get(box.seat, into.id) == into.id}
    # Nobody could play a seat that has no device.
    stay = [box for box in table.boxes if box.player != into.id or command.into_member]
    boxes = {box.seat: box for box in stay} | (back if command.member else {})
    step.change(
        boxes=tuple(boxes[seat] for seat in sorted(boxes)),
        merges=tuple(each for each in table.merges if each is not merger),
    )
    for player, member in ((source, command.member), (into, command.into_member)):
        _put(step, replace(player, member=member, ready=False, sitting_out=member is None))
