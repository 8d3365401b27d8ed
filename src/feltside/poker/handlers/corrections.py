"""The host's corrections. Each moves chips between players or amends a buy-in, so none is lost."""

from msgspec.structs import replace

from feltside.game import Context, Step
from feltside.poker import commands
from feltside.poker.amounts import Chips, check_amount
from feltside.poker.hand.state import Seat
from feltside.poker.handlers.buy_ins import check_totals, purchase_facts, usual_order
from feltside.poker.log import facts
from feltside.poker.log.events import note
from feltside.poker.log.notes import PURCHASES
from feltside.poker.night.state import Player
from feltside.poker.state import PokerState
from feltside.poker.words import counted
from feltside.refusal import Refusal


def _to_correct(state: PokerState, seat: Seat, context: Context) -> Player:
    context.actor.require_host("correct a stack")
    state.check_between_hands("correct a stack")
    if not state.started:
        raise Refusal("Before the start, edit the seat instead.", code="not_started")
    return state.player(state.at(seat))


def _check_holds(state: PokerState, player: Player, chips: Chips) -> None:
    if chips > (held := state.chips(player.id)):
        raise Refusal(f"{player.name} has only {counted(held, 'chip')}.", code="not_enough_chips")


def transfer_chips(
    state: PokerState, command: commands.TransferChips, context: Context
) -> Step[PokerState]:
    giver, taker = _to_correct(state, command.seat, context), state.player(state.at(command.to))
    chips = command.chips
    if giver is taker:
        raise Refusal("A transfer needs two different seats.", code="same_player")
    check_amount("A transfer", chips)
    _check_holds(state, giver, chips)
    if state.settings.tournament and (chips == state.chips(giver.id) or not state.chips(taker.id)):
        message = "A transfer cannot knock a player out or bring one back. Undo the hand."
        raise Refusal(message, code="changes_a_place")
    state = state.with_account(giver.id, giver.account.correct(-chips))
    state = state.with_account(taker.id, taker.account.correct(chips))
    moved = facts.ChipsTransferred(giver.id, giver.name, taker.id, taker.name, chips)
    return Step(state, [note(moved)])


def amend_buy_in(
    state: PokerState, command: commands.AmendBuyIn, context: Context
) -> Step[PokerState]:
    player = _to_correct(state, command.seat, context)
    if state.settings.tournament:
        message = "Tournament buy-ins are fixed. Refund a re-entry or an add-on instead."
        raise Refusal(message, code="fixed_size")
    check_amount("A buy-in", command.bought)
    if command.bought == (was := player.account.bought):
        raise Refusal(f"{player.name}’s buy-ins already come to {was:,}.", code="no_change")
    _check_holds(state, player, was - command.bought)
    state = state.with_account(player.id, replace(player.account, bought=command.bought))
    check_totals(state)
    return Step(state, [note(facts.BuyInAmended(player.id, player.name, command.bought, was))])


def refund(
    state: PokerState, command: commands.RefundPurchase, context: Context
) -> Step[PokerState]:
    player, kind = _to_correct(state, command.seat, context), command.kind
    if kind == "rebuy":
        raise Refusal("To take back a rebuy, amend the buy-in.", code="amend_instead")
    if not (player.account.add_ons if kind == "add_on" else player.account.entries > 1):
        raise Refusal(f"{player.name} has not bought {PURCHASES[kind]}.", code="not_bought")
    order = usual_order(state, kind)
    _check_holds(state, player, order.chips)
    state = state.with_account(player.id, player.account.refund(order))
    if not any(state.chips(each.player) for each in state.table.seats):
        raise Refusal("That would leave nobody with chips.", code="nobody_left")
    return Step(state, [note(facts.PurchaseRefunded(*purchase_facts(state, player, order)))])
