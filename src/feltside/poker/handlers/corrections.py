"""The host's corrections. Each moves chips between players or amends a buy-in, so none is lost."""

from msgspec.structs import replace

from feltside.game import Context, PlayerId, Step
from feltside.poker import standings
from feltside.poker.amounts import Chips, check_amount
from feltside.poker.commands import table as commands
from feltside.poker.hand.state import Seat
from feltside.poker.handlers.buy_ins import check_totals, purchase_facts, usual_order
from feltside.poker.handlers.leaving import between_hands, cash_out
from feltside.poker.log import facts
from feltside.poker.log.events import note
from feltside.poker.log.notes import PURCHASES
from feltside.poker.night.state import Player
from feltside.poker.state import PokerState
from feltside.refusal import Refusal


def _check_may_correct(state: PokerState, context: Context) -> None:
    context.actor.require_host("make a correction")
    state.check_between_hands("make a correction")
    if not state.started:
        raise Refusal("Before the start, edit the seat instead.", code="not_started")


def _to_correct(state: PokerState, seat: Seat, context: Context) -> Player:
    _check_may_correct(state, context)
    return state.player(state.at(seat))


def _entrant(state: PokerState, player: PlayerId) -> Player:
    for each in standings.entrants(state):
        if each.id == player:
            return each
    raise Refusal("That player has no buy-in in this game.", code="no_such_player")


def _check_holds(state: PokerState, player: Player, chips: Chips) -> None:
    if chips > (held := state.chips(player.id)):
        raise Refusal(
            f"{player.name} has only {state.unit.counted(held)}.", code="not_enough_chips"
        )


def _check_someone_is_left(state: PokerState) -> None:
    if not any(state.chips(each.id) for each in standings.entrants(state)):
        raise Refusal("That would leave nobody with chips.", code="nobody_left")


def transfer_chips(
    state: PokerState, command: commands.TransferChips, context: Context
) -> Step[PokerState]:
    giver, taker = _to_correct(state, command.seat, context), state.player(state.at(command.to))
    chips = command.chips
    if giver is taker:
        raise Refusal("A transfer needs two different seats.", code="same_player")
    check_amount("A transfer", chips, unit=state.unit)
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
    check_amount("A buy-in", command.bought, unit=state.unit)
    if command.bought == (was := player.account.bought):
        raise Refusal(
            f"{player.name}’s buy-ins already come to {state.unit.show(was)}.", code="no_change"
        )
    _check_holds(state, player, was - command.bought)
    state = state.with_account(player.id, replace(player.account, bought=command.bought))
    check_totals(state)
    return Step(state, [note(facts.BuyInAmended(player.id, player.name, command.bought, was))])


def refund(
    state: PokerState, command: commands.RefundPurchase, context: Context
) -> Step[PokerState]:
    player, kind = _to_correct(state, command.seat, context), command.kind
    if kind == "rebuy" and not state.settings.tournament:
        raise Refusal("To take back a rebuy, correct the buy-in.", code="amend_instead")
    account = player.account
    bought = {"add_on": account.add_ons, "rebuy": account.rebuys, "re_entry": account.entries - 1}
    if bought[kind] < 1:
        raise Refusal(f"{player.name} has not bought {PURCHASES[kind]}.", code="not_bought")
    order = usual_order(state, kind)
    _check_holds(state, player, order.chips)
    state = state.with_account(player.id, player.account.refund(order))
    _check_someone_is_left(state)
    return Step(state, [note(facts.PurchaseRefunded(*purchase_facts(state, player, order)))])


def correct_cash_out(
    state: PokerState, command: commands.CorrectCashOut, context: Context
) -> Step[PokerState]:
    _check_may_correct(state, context)
    if state.settings.tournament:
        raise Refusal("Tournament chips are not cashed out.", code="not_a_cash_game")
    player, other = _entrant(state, command.player), _entrant(state, command.other)
    if player.id not in state.table.last_seats:
        raise Refusal(f"{player.name} has not left. Move the chips instead.", code="not_away")
    if player is other:
        raise Refusal("The difference must be someone else’s.", code="same_player")
    check_amount("A cash-out", command.chips, 0, unit=state.unit)
    if not (more := command.chips - (was := player.account.cashed)):
        raise Refusal(
            f"{player.name}’s cash-out is already {state.unit.show(was)}.", code="no_change"
        )
    theirs = other.account.correct(-more)
    if other.id not in state.table.last_seats:
        _check_holds(state, other, more)
    elif more > theirs.cashed:
        message = f"{other.name} left with only {state.unit.counted(theirs.cashed)}."
        raise Refusal(message, code="not_enough_chips")
    else:
        theirs = theirs.cash_out(-more)
    state = state.with_account(player.id, player.account.correct(more).cash_out(more))
    corrected = facts.CashOutCorrected(
        player.id, player.name, command.chips, was, other.id, other.name
    )
    return Step(state.with_account(other.id, theirs), [note(corrected)])


def cancel_entry(
    state: PokerState, command: commands.CancelEntry, context: Context
) -> Step[PokerState]:
    """The stack leaves play. Blinds that it has posted stay with whoever won them."""
    _check_may_correct(state, context)
    if state.settings.tournament is None:
        raise Refusal("Only a tournament has entries.", code="not_a_tournament")
    player, table = _entrant(state, command.player), state.table
    if state.chips(player.id) > player.account.bought:
        message = f"{player.name} has won chips. Move them back, or undo the hand, first."
        raise Refusal(message, code="has_won_chips")
    state = state.with_account(player.id, replace(player.account, withdrawn=True))
    _check_someone_is_left(state)
    if player.id in table.last_seats:
        return Step(state, [note(facts.EntryCancelled(player.id, player.name, 0))])
    present = next(each for each in (*table.seats, *table.waiting) if each.player == player.id)
    state, cancelled = cash_out(state, present, context.version)
    state, seated = between_hands(state, context.version)
    return Step(state, [cancelled, *seated])
