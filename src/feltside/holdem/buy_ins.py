"""Chips that come in after sitting down, and the host's corrections."""

from typing import Final

from msgspec.structs import replace

from feltside.game import Context, Step
from feltside.holdem import clock, commands, standings
from feltside.holdem.events import TableNote
from feltside.holdem.settings import Chips, check_amount
from feltside.holdem.state import (
    Player,
    Purchase,
    Request,
    Table,
    check_between_hands,
)
from feltside.holdem.words import counted
from feltside.money import MAX_AMOUNT
from feltside.refusal import Refusal, refuse

_NAMES: Final[dict[Purchase, str]] = {
    "rebuy": "a rebuy",
    "re_entry": "a re-entry",
    "add_on": "an add-on",
}


def check_totals(table: Table) -> None:
    settings = table.settings
    chips = sum(player.bought for player in (*table.players, *table.former))
    if settings.tournament:
        money = standings.prize_pool(table)
    else:
        money = chips * settings.buy_in_price // settings.buy_in_chips
    if max(chips, money) > MAX_AMOUNT:
        raise Refusal(f"A game's buy-ins can add up to at most {MAX_AMOUNT:,}, in chips or money.")


def _why_closed(table: Table, what: str, until: int) -> str | None:
    if not until:
        return f"This tournament has no {what}."
    if clock.level_number(table) > until:
        return f"The time for {what} ended with level {until}."
    return None


def why_not_enter(table: Table, player: Player | None = None) -> str | None:
    """Why a newcomer, or this player who has no seat, cannot take one."""
    tournament = table.settings.tournament
    if tournament is None or not table.started:
        return None
    if player and player.entries:
        return _why_closed(table, "re-entry", tournament.re_entry_until)
    return _why_closed(table, "late entry", tournament.late_entry_until)


def _why_not_buy(table: Table, player: Player, kind: Purchase) -> str | None:
    tournament = table.settings.tournament
    if tournament is None:
        return None if kind == "rebuy" else f"Only a tournament has {_NAMES[kind]}."
    if kind == "rebuy":
        return "A tournament has re-entries and add-ons in place of rebuys."
    if kind == "re_entry":
        if table.chips(player):
            return f"{player.name} is still in the tournament."
        return _why_closed(table, "re-entry", tournament.re_entry_until)
    if not table.chips(player):
        return f"{player.name} is out of the tournament."
    contender = table.play.hand and table.play.hand.contender(player.id)
    if contender and not contender.stack:
        return f"{player.name} is all-in, and can add on after this hand if still in."
    if player.add_ons:
        return f"{player.name} has had their add-on."
    return _why_closed(table, "add-ons", tournament.add_on_until)


def on_offer(table: Table, player: Player) -> Purchase | None:
    """What this player could buy now."""
    if table.ended:
        return None
    if table.settings.tournament is None:
        return "rebuy"
    kind: Purchase = "add_on" if table.chips(player) else "re_entry"
    return None if _why_not_buy(table, player, kind) else kind


def _size(table: Table, kind: Purchase) -> Chips:
    tournament = table.settings.tournament
    if tournament and kind == "add_on":
        return tournament.add_on_chips
    return table.settings.buy_in_chips


def _order(table: Table, player: Player, kind: Purchase, chips: Chips | None) -> Request:
    refuse(_why_not_buy(table, player, kind))
    size = _size(table, kind)
    if chips is None:
        return Request(kind, size)
    if kind != "rebuy" and chips != size:
        raise Refusal(f"{_NAMES[kind].capitalize()} is {counted(size, 'chip')}.")
    check_amount("A rebuy", chips)
    return Request(kind, chips)


def described(table: Table, player: Player, order: Request) -> str:
    what = "a top-up" if order.kind == "rebuy" and table.chips(player) else _NAMES[order.kind]
    return f"{what} of {counted(order.chips, 'chip')}"


def _changed(player: Player, order: Request, times: int) -> Player:
    return replace(
        player,
        bought=player.bought + times * order.chips,
        entries=player.entries + times * (order.kind == "re_entry"),
        add_ons=player.add_ons + times * (order.kind == "add_on"),
        request=None,
    )


def _grant(table: Table, player: Player, order: Request) -> Step[Table]:
    hand = table.play.hand
    when = ", from the next hand" if hand and hand.contender(player.id) else ""
    text = f"{player.name} has {described(table, player, order)}{when}."
    table = table.with_players(_changed(player, order, 1))
    check_totals(table)
    return Step(table, [TableNote(text, "buy_in")])


def rebuy(table: Table, command: commands.Rebuy, context: Context) -> Step[Table]:
    context.actor.require_host(f"grant {_NAMES[command.kind]}")
    player = table.at(command.seat)
    return _grant(table, player, _order(table, player, command.kind, command.chips))


def request_chips(table: Table, command: commands.RequestChips, context: Context) -> Step[Table]:
    player = table.controlled(command.seat, context.actor)
    order = _order(table, player, command.kind, command.chips)
    text = f"{player.name} asks for {described(table, player, order)}."
    return Step(table.with_players(replace(player, request=order)), [TableNote(text, "request")])


def answer_request(table: Table, command: commands.AnswerRequest, context: Context) -> Step[Table]:
    player = table.controlled(command.seat, context.actor)
    if (order := player.request) is None:
        raise Refusal(f"{player.name} is not asking for chips.")
    if not command.approve:
        verb = "withdrawn" if player.member == context.actor.id else "declined"
        text = f"{player.name}’s request for {described(table, player, order)} is {verb}."
        return Step(table.with_players(replace(player, request=None)), [TableNote(text, "request")])
    context.actor.require_host("approve a request")
    if command.chips not in (None, order.chips):
        raise Refusal(f"{player.name} now asks for {described(table, player, order)}.")
    return _grant(table, player, _order(table, player, order.kind, order.chips))


def _to_correct(table: Table, seat: int, context: Context) -> Player:
    context.actor.require_host("correct a stack")
    check_between_hands(table, "correct a stack")
    if not table.started:
        raise Refusal("Before the start, edit the seat instead.")
    return table.at(seat)


def _check_holds(table: Table, player: Player, chips: Chips) -> None:
    if chips > table.chips(player):
        raise Refusal(f"{player.name} has only {counted(table.chips(player), 'chip')}.")


def transfer_chips(table: Table, command: commands.TransferChips, context: Context) -> Step[Table]:
    giver, taker = _to_correct(table, command.seat, context), table.at(command.to)
    chips = command.chips
    if giver is taker:
        raise Refusal("A transfer needs two different seats.")
    check_amount("A transfer", chips)
    _check_holds(table, giver, chips)
    if table.settings.tournament and (chips == table.chips(giver) or not table.chips(taker)):
        raise Refusal("A transfer cannot knock a player out or bring one back. Undo the hand.")
    table = table.with_players(
        replace(giver, corrected=giver.corrected - chips),
        replace(taker, corrected=taker.corrected + chips),
    )
    text = f"Correction: the host moves {counted(chips, 'chip')} from {giver.name} to {taker.name}."
    return Step(table, [TableNote(text, "correction")])


def amend_buy_in(table: Table, command: commands.AmendBuyIn, context: Context) -> Step[Table]:
    player = _to_correct(table, command.seat, context)
    if table.settings.tournament:
        raise Refusal("Tournament buy-ins are fixed. Refund a re-entry or an add-on instead.")
    check_amount("A buy-in", command.bought)
    if command.bought == player.bought:
        raise Refusal(f"{player.name}’s buy-ins already come to {player.bought:,}.")
    _check_holds(table, player, player.bought - command.bought)
    table = table.with_players(replace(player, bought=command.bought))
    check_totals(table)
    text = f"Correction: {player.name} bought {command.bought:,} chips, not {player.bought:,}."
    return Step(table, [TableNote(text, "correction")])


def refund(table: Table, command: commands.RefundPurchase, context: Context) -> Step[Table]:
    player, kind = _to_correct(table, command.seat, context), command.kind
    if kind == "rebuy":
        raise Refusal("To take back a rebuy, amend the buy-in.")
    if not (player.add_ons if kind == "add_on" else player.entries > 1):
        raise Refusal(f"{player.name} has not bought {_NAMES[kind]}.")
    order = Request(kind, _size(table, kind))
    _check_holds(table, player, order.chips)
    table = table.with_players(_changed(player, order, -1))
    if not any(table.chips(each) for each in table.players):
        raise Refusal("That would leave nobody with chips.")
    text = f"Correction: {player.name} is refunded {described(table, player, order)}."
    return Step(table, [TableNote(text, "correction")])
