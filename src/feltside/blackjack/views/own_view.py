"""What one member sees beyond the table: their money, their options and their drink."""

from typing import Literal

from feltside.blackjack.casino.service import WaitressVisit, sobers_at, tipsiness
from feltside.blackjack.casino.waitress_lines import waitress_says
from feltside.blackjack.table.career.terms import why_not_begin
from feltside.blackjack.table.seating import (
    why_not_buy_in,
    why_not_deal,
    why_not_leave,
    why_not_start_over,
)
from feltside.blackjack.table.state import Player, SessionStats, Table
from feltside.blackjack.table.timers import why_not_watch
from feltside.blackjack.views.career_view import CareerView, career_view
from feltside.game import Actor, Millis, PlayerId, Value
from feltside.money import Cents
from feltside.refusal import sentence


class Visit(Value, frozen=True):
    """The waitress is at this player's side."""

    kind: Literal["offer", "served", "news"]
    says: str
    tip: Cents = 0
    usual: str | None = None
    """The drink that she offers a regular."""


class ServiceView(Value, frozen=True):
    wanted: bool
    drink: str | None
    refills: bool
    served: int
    visit: Visit | None
    tipsiness: int
    """As of the last deal or drink."""
    sobers_at: tuple[Millis, ...]
    """It falls by one at each of these times."""


class BlackjackSelf(Value, frozen=True):
    player: PlayerId
    seats: tuple[int, ...]
    total_bet: Cents
    """At stake in this round, or put out for the next."""
    highest_bet: Cents
    """The most that one box may bet now; below the minimum when the player is broke."""
    affordable_bet: Cents | None
    """When the bets are not covered: the most that each of these boxes could bet instead."""
    last_net: Cents | None
    may_start_over: bool
    may_buy_in: bool
    why_not_leave: str | None
    tally: SessionStats
    service: ServiceView


class BlackjackOwnView(Value, frozen=True):
    bankroll: Cents
    why_not_deal: str | None
    why_not_watch: str | None
    me: BlackjackSelf | None
    """None until the member first sits."""
    career: CareerView | None
    """Set at a career's table, for onlookers too."""
    why_not_career: str | None
    """Null if the table is on terms that let it become the viewer's career."""


def _visit(visit: WaitressVisit, table: Table) -> Visit:
    casino = table.settings.casino
    says = waitress_says(casino, visit.line)
    match visit.line:
        case "on_the_house" | "serving" | "no_tip":
            return Visit("served", says, visit.tip)
        case "first_offer" | "offer":
            return Visit("offer", says)
        case "the_usual" if table.career:
            return Visit("offer", says, usual=table.career.custom_at(casino).drink)
        case _:
            return Visit("news", says)


def _self(table: Table, player: Player) -> BlackjackSelf:
    service, round_ = player.service, table.live_round
    bets = {box.seat: box.bet for box in table.boxes if box.player == player.id}
    total_bet, affordable = sum(bets.values()), None
    if round_:
        total_bet = sum([s.staked for s in round_.spots if s.player == player.id]) or total_bet
    elif total_bet > player.bankroll:
        each = player.bankroll // len(bets) // 100 * 100
        affordable = each if each >= table.settings.min_bet else None
    return BlackjackSelf(
        player=player.id,
        seats=tuple(bets),
        total_bet=total_bet,
        highest_bet=min(player.bankroll // 100 * 100, table.settings.max_bet),
        affordable_bet=affordable,
        last_net=player.last_net,
        may_start_over=why_not_start_over(table, player) is None,
        may_buy_in=why_not_buy_in(table, player) is None,
        why_not_leave=sentence(why_not_leave(table, bets)),
        tally=player.stats,
        service=ServiceView(
            wanted=service.wanted,
            drink=service.drink,
            refills=service.refills,
            served=service.served,
            visit=_visit(service.visit, table) if service.visit else None,
            tipsiness=tipsiness(service),
            sobers_at=sobers_at(service) if service.alcohol else (),
        ),
    )


def own_view(table: Table, viewer: Actor) -> BlackjackOwnView:
    player = table.player_of(viewer.id)
    return BlackjackOwnView(
        bankroll=player.bankroll if player else table.settings.starting_cash,
        why_not_deal=sentence(why_not_deal(table, player)),
        why_not_watch=sentence(why_not_watch(table, viewer.id)),
        me=_self(table, player) if player else None,
        career=career_view(table, table.career) if table.career else None,
        why_not_career=sentence(why_not_begin(table, player)),
    )
