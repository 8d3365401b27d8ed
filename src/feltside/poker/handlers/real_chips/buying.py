"""Buy-ins and cash-outs: entering them, asking for them, and putting them right."""

from typing import Final

from msgspec.structs import replace

from feltside.game import Actor, Context, Step
from feltside.poker.amounts import Chips, check_amount
from feltside.poker.commands import real_chips as commands
from feltside.poker.handlers import clock
from feltside.poker.handlers.buy_ins import usual_order
from feltside.poker.handlers.real_chips import book, floor
from feltside.poker.log import bank_facts as facts
from feltside.poker.log.events import note
from feltside.poker.night.chip_case import worth
from feltside.poker.night.entries import BankEntry, BuyKind, EntryKind, EntryRequest
from feltside.poker.night.state import Player
from feltside.poker.state import PokerState
from feltside.poker.tournament.entries import why_closed, why_no_more
from feltside.poker.tournament.settings import MAX_ENTRANTS
from feltside.refusal import Refusal, refuse
from feltside.text import clean_name

_MOST_REQUESTS: Final = MAX_ENTRANTS


def why_too_late(state: PokerState, kind: BuyKind) -> Refusal | None:
    terms = state.settings.tournament
    if terms is None:
        return None
    if kind != "buy_in":
        return why_closed(terms, kind, clock.level_number(state))
    # A clock that ran alone can gain its players at any time, until one of them is out.
    return (
        why_closed(terms, "late_entry", clock.level_number(state))
        if state.tournament.knock_outs
        else None
    )


def why_not_buy(
    state: PokerState, player: Player, status: book.Status, kind: BuyKind
) -> Refusal | None:
    """Whatever the time."""
    if (terms := state.settings.tournament) is None:
        return None
    if kind == "buy_in":
        entered = Refusal(f"{player.name} has already entered.", code="already_entered")
        return None if status == "not_in" else entered
    if status == "not_in":
        return Refusal(f"{player.name} has not entered.", code="not_entered")
    if kind == "re_entry":
        still_in = Refusal(f"{player.name} is still in the tournament.", code="still_in")
        return still_in if status == "playing" else None
    if status == "knocked_out":
        return Refusal(f"{player.name} is out of the tournament.", code="knocked_out")
    return why_no_more(terms, kind, player.name, player.account.add_ons, player.account.rebuys)


def why_full(state: PokerState) -> Refusal | None:
    most = state.settings.most_players
    if sum(each.account.bought > 0 for each in state.night.players.values()) < most:
        return None
    return Refusal(f"This game can have at most {most} players.", code="too_many_players")


def _size(state: PokerState, kind: BuyKind, chips: Chips | None) -> Chips:
    usual = state.settings.buy_in_chips if kind == "buy_in" else usual_order(state, kind).chips
    if chips is not None and chips != usual and state.settings.tournament:
        raise Refusal(f"That is always {usual:,} chips.", code="fixed_size")
    check_amount("A buy-in", usual if chips is None else chips, unit=state.unit)
    return usual if chips is None else chips


def _enter_buy(
    state: PokerState, player: Player, kind: BuyKind, chips: Chips, context: Context
) -> Step[PokerState]:
    status = book.statuses(state)[player.id]
    refuse(
        why_not_buy(state, player, status, kind)
        or (why_full(state) if status == "not_in" else None)
    )
    state = book.with_entry(state, player.id, kind, chips)
    state, seated = floor.follow_entries(state, context)
    return Step(state, [note(facts.BuyInEntered(player.id, player.name, kind, chips)), *seated])


def _ask(state: PokerState, player: Player, kind: EntryKind, chips: Chips) -> Step[PokerState]:
    others = state.night.without_request(player.id).requests
    if len(others) >= _MOST_REQUESTS:
        raise Refusal("Too many requests are waiting for the host.", code="too_many_requests")
    night = replace(state.night, requests=(*others, EntryRequest(player.id, kind, chips)))
    return Step(
        replace(state, night=night),
        [note(facts.EntryRequested(player.id, player.name, kind, chips))],
    )


def buy_chips(state: PokerState, command: commands.BuyChips, context: Context) -> Step[PokerState]:
    actor, is_tournament = context.actor, state.settings.tournament is not None
    player = book.controlled(state, command.player, actor)
    kind: BuyKind = command.kind if is_tournament else "buy_in"
    refuse(why_not_buy(state, player, book.statuses(state)[player.id], kind))
    if not (command.anyway and actor.is_host):
        refuse(why_too_late(state, kind))
    chips = _size(state, kind, command.chips)
    if actor.is_host or (is_tournament and kind == "buy_in"):
        return _enter_buy(state, player, kind, chips, context)
    return _ask(state, player, kind, chips)


def why_not_add(state: PokerState, actor: Actor, own: Player | None) -> Refusal | None:
    """Why a host cannot add a newcomer, or a guest themselves."""
    if state.night.ended:
        return Refusal("The night has ended.", code="night_ended")
    if own and not actor.is_host:
        return Refusal("You are in this game already.", code="already_seated")
    return why_full(state) or why_too_late(state, "buy_in")


def add_player(
    state: PokerState, command: commands.AddPlayer, context: Context
) -> Step[PokerState]:
    actor, name = context.actor, clean_name(command.name)
    own = command.mine or not actor.is_host
    if own and state.night.played_by(actor.id):
        raise Refusal("You are in this game already.", code="already_seated")
    refuse(why_full(state))
    night, player = state.night.welcome(name, MAX_ENTRANTS)
    table = replace(state.table, last_seats=state.table.last_seats | {player.id: book.NO_SEAT})
    state = replace(state, night=night.link(player.id, actor.id) if own else night, table=table)
    return buy_chips(
        state, commands.BuyChips(player.id, "buy_in", command.chips, command.anyway), context
    )


def _corrected(state: PokerState, entry: BankEntry, chips: Chips) -> Step[PokerState]:
    if chips == entry.chips:
        return Step(state)
    player = state.night.players[state.night.person(entry.player)]
    entries = tuple(replace(e, chips=chips) if e is entry else e for e in state.night.entries)
    fact = facts.EntryCorrected(player.id, player.name, entry.kind, chips, entry.chips)
    return Step(book.with_entries(state, entries), [note(fact)])


def _last_entry(state: PokerState, player: Player) -> BankEntry:
    if state.settings.tournament:
        raise Refusal("Tournament chips are not cashed out.", code="not_a_cash_game")
    if not (entries := book.by_player(state).get(player.id)):
        raise Refusal(f"{player.name} has not bought in.", code="not_entered")
    return entries[-1]


def _enter_cash_out(state: PokerState, player: Player, chips: Chips) -> Step[PokerState]:
    if (last := _last_entry(state, player)).kind == "cash_out":
        return _corrected(_without_request(state, player), last, chips)
    fact = facts.CashOutEntered(player.id, player.name, "cash_out", chips)
    return Step(book.with_entry(state, player.id, "cash_out", chips), [note(fact)])


def cash_out(state: PokerState, command: commands.CashOut, context: Context) -> Step[PokerState]:
    player = book.controlled(state, command.player, context.actor)
    _last_entry(state, player)
    if (command.chips is None) == (command.counts is None):
        raise Refusal("Give either the total or the count of each colour.", code="total_or_counts")
    chips = command.chips or worth(state.settings.chip_case, command.counts or {})
    check_amount("A cash-out", chips, 0, unit=state.unit)
    if context.actor.is_host:
        return _enter_cash_out(state, player, chips)
    return _ask(state, player, "cash_out", chips)


def _without_request(state: PokerState, player: Player) -> PokerState:
    return replace(state, night=state.night.without_request(player.id))


def answer_entry(
    state: PokerState, command: commands.AnswerEntry, context: Context
) -> Step[PokerState]:
    player = book.controlled(state, command.player, context.actor)
    request = next((each for each in state.night.requests if each.player == player.id), None)
    if request is None:
        raise Refusal(f"{player.name} is not asking for anything.", code="no_request")
    if not command.approve:
        withdrawn = player.member == context.actor.id
        fact = facts.EntryDeclined(player.id, player.name, request.kind, request.chips, withdrawn)
        return Step(book.without_passer_by(_without_request(state, player), player), [note(fact)])
    context.actor.require_host("approve a request")
    if command.chips not in (None, request.chips):
        message = f"{player.name} now asks for {state.unit.counted(request.chips)}."
        raise Refusal(message, code="request_changed")
    if request.kind == "cash_out":
        return _enter_cash_out(state, player, request.chips)
    # It counts from the asking, so the time is not checked again.
    chips = _size(state, request.kind, None if state.settings.tournament else request.chips)
    return _enter_buy(state, player, request.kind, chips, context)


def _entry(state: PokerState, id_: int, context: Context) -> BankEntry:
    context.actor.require_host("correct an entry")
    for entry in state.night.entries:
        if entry.id == id_:
            return entry
    raise Refusal("That entry is no longer in the book.", code="no_such_entry")


def correct_entry(
    state: PokerState, command: commands.CorrectEntry, context: Context
) -> Step[PokerState]:
    entry = _entry(state, command.entry, context)
    if state.settings.tournament:
        raise Refusal("A tournament’s entries have fixed sizes. Take it back.", code="fixed_size")
    check_amount("The amount", command.chips, int(entry.kind != "cash_out"), unit=state.unit)
    return _corrected(state, entry, command.chips)


def why_not_take_back(
    player: Player, entry: BankEntry, theirs: list[BankEntry], is_out: bool
) -> Refusal | None:
    if entry is theirs[0] and len(theirs) > 1 and theirs[1].kind != "buy_in":
        message = f"Take back {player.name}’s {facts.ENTRY_NAMES[theirs[1].kind]} first."
        return Refusal(message, code="later_entries")
    if entry.kind in ("buy_in", "re_entry") and is_out:
        return Refusal(f"Take back {player.name}’s knock-out first.", code="later_entries")
    return None


def take_back_entry(
    state: PokerState, command: commands.TakeBackEntry, context: Context
) -> Step[PokerState]:
    entry = _entry(state, command.entry, context)
    player = state.night.players[state.night.person(entry.player)]
    refuse(
        why_not_take_back(
            player, entry, book.by_player(state)[player.id], player.id in state.knocked_out()
        )
    )
    state = book.with_entries(state, tuple(e for e in state.night.entries if e is not entry))
    if state.tournament.knock_outs and not book.playing(state):
        raise Refusal("That would leave nobody in the tournament.", code="nobody_left")
    state, moved = floor.follow_entries(state, context)
    fact = facts.EntryTakenBack(player.id, player.name, entry.kind, entry.chips)
    return Step(book.without_passer_by(state, player), [note(fact), *moved])
