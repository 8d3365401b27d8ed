"""Chips that come in after sitting down."""

from fractions import Fraction

from msgspec.structs import replace

from feltside.game import Context, PlayerId, Step
from feltside.money import MAX_AMOUNT
from feltside.poker import commands, standings
from feltside.poker.amounts import Chips, check_amount
from feltside.poker.handlers import clock
from feltside.poker.log import facts
from feltside.poker.log.events import note
from feltside.poker.log.notes import PURCHASES, describe_purchase
from feltside.poker.night.bank import Order, Purchase
from feltside.poker.night.state import Player
from feltside.poker.state import PokerState
from feltside.poker.table.state import SeatedPlayer
from feltside.poker.tournament.entries import why_closed
from feltside.poker.words import counted
from feltside.refusal import Refusal, refuse


def check_totals(state: PokerState) -> None:
    settings = state.settings
    chips = sum(player.account.bought for player in state.night.players.values())
    if settings.tournament:
        money = standings.prize_pool(state)
    else:
        money = chips * settings.buy_in_price // settings.buy_in_chips
    if max(chips, money) > MAX_AMOUNT:
        message = f"A game's buy-ins can add up to at most {MAX_AMOUNT:,}, in chips or money."
        raise Refusal(message, code="buy_ins_too_large")


def why_not_enter(state: PokerState, player: Player | None = None) -> Refusal | None:
    """Why a newcomer, or this player who has no seat, cannot take one."""
    terms = state.settings.tournament
    if terms is None or not state.started:
        return None
    returning = player is not None and player.account.entries > 0
    return why_closed(terms, "re_entry" if returning else "late_entry", clock.level_number(state))


def _why_not_add_on(state: PokerState, seated: SeatedPlayer) -> Refusal | None:
    player, dealt = state.player(seated), state.hand.at(seated.seat) if state.hand else None
    if not state.chips(player.id):
        return Refusal(f"{player.name} is out of the tournament.", code="knocked_out")
    if dealt and not dealt.stack:
        message = f"{player.name} is all-in, and can add on after this hand if still in."
        return Refusal(message, code="all_in")
    if player.account.add_ons:
        return Refusal(f"{player.name} has had their add-on.", code="add_on_taken")
    return None


def _why_not_buy(
    state: PokerState, seated: SeatedPlayer, kind: Purchase, asked_in: int | None = None
) -> Refusal | None:
    terms = state.settings.tournament
    if terms is None:
        if kind == "rebuy":
            return None
        return Refusal(f"Only a tournament has {PURCHASES[kind]}.", code="not_a_tournament")
    if kind == "rebuy":
        message = "A tournament has re-entries and add-ons in place of rebuys."
        return Refusal(message, code="no_rebuys")
    if state.player(seated).account.withdrawn:
        return Refusal("That entry was taken back.", code="entry_taken_back")
    if kind == "re_entry" and state.chips(seated.player):
        return Refusal(f"{state.player(seated).name} is still in the tournament.", code="still_in")
    if kind == "add_on" and (reason := _why_not_add_on(state, seated)):
        return reason
    return why_closed(terms, kind, asked_in or clock.level_number(state))


def on_offer(state: PokerState, seated: SeatedPlayer) -> Purchase | None:
    """What this player could buy now."""
    if state.night.ended:
        return None
    if state.settings.tournament is None:
        return "rebuy"
    kind: Purchase = "add_on" if state.chips(seated.player) else "re_entry"
    return None if _why_not_buy(state, seated, kind) else kind


def usual_order(state: PokerState, kind: Purchase) -> Order:
    terms = state.settings.tournament
    if terms and kind == "add_on":
        return Order(kind, terms.add_on_chips)
    return Order(kind, state.settings.buy_in_chips)


def price_of(state: PokerState, order: Order) -> int:
    """To the nearest cent. The ledger rounds once for the whole table, so it may differ by one."""
    settings = state.settings
    if settings.tournament and order.kind == "add_on":
        return settings.tournament.add_on_price
    return round(Fraction(order.chips * settings.buy_in_price, settings.buy_in_chips))


def _order(
    state: PokerState,
    seated: SeatedPlayer,
    kind: Purchase,
    chips: Chips | None,
    asked_in: int | None = None,
) -> Order:
    refuse(_why_not_buy(state, seated, kind, asked_in))
    usual = usual_order(state, kind)
    if chips is None:
        return usual
    if kind != "rebuy" and chips != usual.chips:
        message = f"{PURCHASES[kind].capitalize()} is {counted(usual.chips, 'chip')}."
        raise Refusal(message, code="fixed_size")
    check_amount("A rebuy", chips)
    return replace(usual, chips=chips)


def purchase_facts(
    state: PokerState, player: Player, order: Order
) -> tuple[PlayerId, str, Purchase, Chips, bool]:
    """The fields of a `PurchaseFact`."""
    top_up = order.kind == "rebuy" and state.chips(player.id) > 0
    return player.id, player.name, order.kind, order.chips, top_up


def _grant(state: PokerState, seated: SeatedPlayer, order: Order) -> Step[PokerState]:
    player, in_hand = state.player(seated), seated.player in state.table.play.dealt_to
    bought = facts.ChipsBought(*purchase_facts(state, player, order), in_hand)
    state = state.with_account(player.id, player.account.buy(order))
    check_totals(state)
    return Step(state, [note(bought)])


def rebuy(state: PokerState, command: commands.Rebuy, context: Context) -> Step[PokerState]:
    context.actor.require_host(f"grant {PURCHASES[command.kind]}")
    seated = state.at(command.seat)
    return _grant(state, seated, _order(state, seated, command.kind, command.chips))


def request_chips(
    state: PokerState, command: commands.RequestChips, context: Context
) -> Step[PokerState]:
    seated, player = state.controlled(command.seat, context.actor)
    order = _order(state, seated, command.kind, command.chips)
    if state.settings.tournament:
        order = replace(order, level=clock.level_number(state))
    asked = facts.ChipsRequested(*purchase_facts(state, player, order))
    return Step(
        state.with_account(player.id, replace(player.account, request=order)), [note(asked)]
    )


def answer_request(
    state: PokerState, command: commands.AnswerRequest, context: Context
) -> Step[PokerState]:
    seated, player = state.controlled(command.seat, context.actor)
    if (order := player.account.request) is None:
        raise Refusal(f"{player.name} is not asking for chips.", code="no_request")
    asked = purchase_facts(state, player, order)
    if not command.approve:
        closed = facts.RequestClosed(*asked, withdrawn=player.member == context.actor.id)
        return Step(
            state.with_account(player.id, replace(player.account, request=None)), [note(closed)]
        )
    context.actor.require_host("approve a request")
    if command.chips not in (None, order.chips):
        message = f"{player.name} now asks for {describe_purchase(facts.ChipsRequested(*asked))}."
        raise Refusal(message, code="request_changed")
    return _grant(state, seated, _order(state, seated, order.kind, order.chips, order.level))
