"""A career as it goes on: its start, its moves, the tables that open, and the waitress's part."""

from typing import Any, Final

from msgspec.structs import replace

from feltside.blackjack.casino.career import LADDER, LOWEST, STAKE, Career, Limits
from feltside.blackjack.casino.casinos import CasinoId
from feltside.blackjack.casino.service import WaitressVisit, sobered
from feltside.blackjack.casino.waitress_lines import Line
from feltside.blackjack.table import events
from feltside.blackjack.table.career import terms
from feltside.blackjack.table.career.commands import TableOpened
from feltside.blackjack.table.settings import terms_of
from feltside.blackjack.table.shoe_change import replace_shoe
from feltside.blackjack.table.state import Table
from feltside.blackjack.table.step_builder import StepBuilder, why_not_yet
from feltside.game import MemberId, Millis
from feltside.money import Cents, show_dollars
from feltside.refusal import Forbidden, Refusal, refuse

_AWAY: Final[Millis] = 3 * 3_600_000


def keeper(table: Table) -> MemberId | None:
    return table.player(table.career.player).member if table.career else None


def _change(step: StepBuilder, career: Career, **fields: Any) -> Career:
    career = replace(career, **fields)
    step.change(career=career)
    return career


def _own_career(step: StepBuilder) -> Career:
    if step.table.career is None:
        raise Refusal("This table is not a career.", code="no_career")
    if keeper(step.table) != step.context.actor.id:
        raise Forbidden("This is someone else's career.", code="not_your_career")
    return step.table.career


def _visit(step: StepBuilder, career: Career, line: Line) -> None:
    service = step.table.player(career.player).service
    if service.wanted:
        step.change_player(career.player, service=replace(service, visit=WaitressVisit(line)))


def _greet(step: StepBuilder, career: Career) -> None:
    """Refills that were ordered on another night, or in another casino, stop here."""
    service = sobered(step.table.player(career.player).service, step.context.now)
    step.change_player(career.player, service=replace(service, drink=None, refills=False))
    custom = career.custom_at(step.table.settings.casino)
    line: Line = "the_usual" if custom.drink else "welcome_back" if custom.rounds else "welcome"
    _visit(step, _change(step, career, seen_at=step.context.now), line)


def begin(step: StepBuilder, member: MemberId) -> None:
    table = step.table
    player = table.player_of(member)
    refuse(terms.why_not_begin(table, player) or why_not_yet(table, "make it your career"))
    if player:
        now, best = step.context.now, max(player.bankroll, STAKE)
        career = Career(player.id, began_at=now, best=best, seen_at=now, custom={})
        step.change(career=career)
        note_custom(step, rounds=player.stats.rounds)
        if not player.stats.rounds:
            _move(step, table.settings.casino, LOWEST)
        _visit(step, career, "welcome")


def arrive(step: StepBuilder) -> None:
    career = _own_career(step)
    if step.context.now - career.seen_at >= _AWAY and not step.table.live_round:
        _greet(step, career)


def why_not_move(table: Table, career: Career, limits: Limits) -> Refusal | None:
    if limits not in career.open_tables:
        return Refusal(
            f"It opens when your bankroll reaches {show_dollars(limits.opens_at)}.",
            code="table_not_open",
        )
    bankroll = table.player(career.player).bankroll
    if obstacle := why_not_yet(table, "move"):
        return obstacle
    if bankroll < limits.min_bet and limits != LOWEST:
        return Refusal(
            f"Your {show_dollars(bankroll)} is below its minimum bet.",
            code="bankroll_below_minimum",
        )
    return None


def move(step: StepBuilder, casino: CasinoId, min_bet: Cents) -> None:
    career, before = _own_career(step), step.table.settings
    limits = next((each for each in LADDER if each.min_bet == min_bet), None)
    if limits is None:
        minimums = ", ".join(show_dollars(each.min_bet) for each in LADDER)
        raise Refusal(f"The tables' minimum bets are {minimums}.", code="no_such_table")
    refuse(why_not_move(step.table, career, limits))
    _move(step, casino, limits)
    if casino != before.casino:
        _greet(step, career)


def _move(step: StepBuilder, casino: CasinoId, limits: Limits) -> None:
    before = step.table.settings
    if (casino, limits.min_bet) == (before.casino, before.min_bet):
        return
    settings = terms.settings_at(casino, limits, before)
    boxes = tuple(replace(box, bet=limits.min_bet, last_bet=None) for box in step.table.boxes)
    players = tuple(
        replace(each, last_net=None, service=replace(each.service, visit=None))
        for each in step.table.players
    )
    step.change(settings=settings, boxes=boxes, players=players, round=None)
    step.emit(events.SettingsChanged(terms_of(before), terms_of(settings)))
    replace_shoe(step)


def come_back(step: StepBuilder, career: Career) -> None:
    """After the house has staked a broke player again."""
    _move(step, step.table.settings.casino, LOWEST)
    step.change(boxes=tuple(replace(box, bet=LOWEST.min_bet) for box in step.table.boxes))
    _raise_best(step, career)
    _visit(step, career, "staked")


def note_custom(step: StepBuilder, rounds: int = 0) -> None:
    if career := step.table.career:
        casino = step.table.settings.casino
        custom = career.custom_at(casino)
        drink = step.table.player(career.player).service.drink or custom.drink
        custom = replace(custom, rounds=custom.rounds + rounds, drink=drink)
        _change(step, career, seen_at=step.context.now, custom=career.custom | {casino: custom})


def _raise_best(step: StepBuilder, career: Career) -> None:
    bankroll = step.table.player(career.player).bankroll
    known = len(career.open_tables)
    for limits in _change(step, career, best=max(career.best, bankroll)).open_tables[known:]:
        step.emit(TableOpened(limits.min_bet))
        _visit(step, career, "table_opened")


def round_ended(step: StepBuilder) -> None:
    """For a round that the career's player was dealt into."""
    note_custom(step, rounds=1)
    if career := step.table.career:
        _raise_best(step, career)


def why_not_part(table: Table, member: MemberId | None) -> Refusal | None:
    """Whatever would take a career from its player would also be a way out of its losses."""
    if table.career and member == keeper(table):
        return Refusal("A career stays with its player.", code="career_table")
    return None
