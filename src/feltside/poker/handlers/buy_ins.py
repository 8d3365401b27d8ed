"""Chips that come in after sitting down."""

from fractions import Fraction

from msgspec.structs import replace

from feltside.game import Context, PlayerId, Step
from feltside.money import MAX_AMOUNT
from feltside.poker import standings
from feltside.poker.amounts import Chips, check_amount
from feltside.poker.commands import table as commands
from feltside.poker.handlers import clock
from feltside.poker.log import facts
from feltside.poker.log.events import note
from feltside.poker.log.notes import PURCHASES, describe_purchase
from feltside.poker.night.bank import Order, Purchase
from feltside.poker.night.state import Player
from feltside.poker.state import PokerState
from feltside.poker.table.state import SeatedPlayer
from feltside.poker.tournament.entries import why_closed, why_no_more
from feltside.poker.tournament.settings import TournamentSettings
from feltside.poker.words import counted
from feltside.refusal import Refusal, refuse


def check_totals(state: PokerState) -> None:
    settings = state.settings
    chips = sum(player.account.bought for player in state.night.players.values())
    if settings.tournament:
        money = sum(standings.entry_fees(state, each) for each in state.night.players.values())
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


def _why_not_top_up(
    state: PokerState, seated: SeatedPlayer, terms: TournamentSettings, kind: Purchase
) -> Refusal | None:
    player, dealt = state.player(seated), state.hand.at(seated.seat) if state.hand else None
    chips, account = state.chips(player.id), player.account
    if kind == "rebuy" and terms.rebuy_until and chips > state.settings.buy_in_chips:
        message = f"{player.name} has more than a starting stack, and cannot rebuy."
        return Refusal(message, code="too_many_chips")
    if kind == "add_on" and not chips:
        return Refusal(f"{player.name} is out of the tournament.", code="knocked_out")
    if dealt and not dealt.stack:
        message = f"{player.name} is all-in, and must wait for the end of this hand."
        return Refusal(message, code="all_in")
    return why_no_more(terms, kind, player.name, account.add_ons, account.rebuys)


def _why_not_buy(
    state: PokerState, seated: SeatedPlayer, kind: Purchase, asked_in: int | None = None
) -> Refusal | None:
    terms = state.settings.tournament
    if terms is None:
        if kind == "rebuy":
            return None
        return Refusal(f"Only a tournament has {PURCHASES[kind]}.", code="not_a_tournament")
    if state.player(seated).account.withdrawn:
        return Refusal("That entry was taken back.", code="entry_taken_back")
    if kind == "re_entry" and state.chips(seated.player):
        return Refusal(f"{state.player(seated).name} is still in the tournament.", code="still_in")
    if kind != "re_entry" and (reason := _why_not_top_up(state, seated, terms, kind)):
        return reason
    return why_closed(terms, kind, asked_in or clock.level_number(state))


def on_offer(state: PokerState, seated: SeatedPlayer) -> tuple[Purchase, ...]:
    """What this player could buy now, the likeliest first."""
    if state.night.ended:
        return ()
    if (terms := state.settings.tournament) is None:
        return ("rebuy",)
    kinds: tuple[Purchase, ...] = (
        ("add_on", "rebuy") if state.chips(seated.player) else ("rebuy", "re_entry")
    )
    sold = [kind for kind in kinds if getattr(terms, f"{kind}_until")]
    return tuple(kind for kind in sold if not _why_not_buy(state, seated, kind))


def usual_order(state: PokerState, kind: Purchase) -> Order:
    terms = state.settings.tournament
    if terms and kind == "add_on":
        return Order(kind, terms.add_on_chips)
    if terms and kind == "rebuy":
        return Order(kind, terms.rebuy_chips)
    return Order(kind, state.settings.buy_in_chips)


def price_of(state: PokerState, order: Order) -> int:
    """To the nearest cent. The ledger rounds once for the whole table, so it may differ by one."""
    settings = state.settings
    if terms := settings.tournament:
        extras = {"add_on": terms.add_on_price, "rebuy": terms.rebuy_price}
        return extras.get(order.kind, settings.buy_in_price + terms.bounty)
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
    if state.settings.tournament and chips != usual.chips:
        message = f"{PURCHASES[kind].capitalize()} is {counted(usual.chips, 'chip')}."
        raise Refusal(message, code="fixed_size")
    check_amount("A rebuy", chips, unit=state.unit)
    return replace(usual, chips=chips)


def purchase_facts(
    state: PokerState, player: Player, order: Order
) -> tuple[PlayerId, str, Purchase, Chips, bool]:
    """The fields of a `PurchaseFact`."""
    top_up = not state.settings.tournament and state.chips(player.id) > 0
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
        wanted = describe_purchase(facts.ChipsRequested(*asked), state.unit)
        raise Refusal(f"{player.name} now asks for {wanted}.", code="request_changed")
    return _grant(state, seated, _order(state, seated, order.kind, order.chips, order.level))
