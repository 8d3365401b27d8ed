"""The words for each fact in a `table_note`."""

from typing import Final, assert_never

from feltside.poker.log import facts
from feltside.poker.night.bank import Purchase
from feltside.poker.words import counted, listed

PURCHASES: Final[dict[Purchase, str]] = {
    "rebuy": "a rebuy",
    "re_entry": "a re-entry",
    "add_on": "an add-on",
}
_SEAT_CHANGES: Final[dict[facts.SeatChange, str]] = {
    "sits_out": "{} sits out.",
    "sits_out_after_hand": "{} sits out after this hand.",
    "absent": "{} is absent: they still post, and their hands are dead.",
    "back": "{} is back in the game.",
    "will_post": "{} will post any missed blinds.",
    "will_wait": "{} will wait for the big blind.",
    "will_leave": "{} will leave after this hand.",
    "new_device": "{} now plays from another device.",
    "host_plays": "The host plays {}.",
    "host_stops_playing": "The host no longer plays {}.",
    "given_button": "The host gives {} the button.",
    "waits_for_seat": "{} gives up a seat for now, and gets the next one that is free.",
}
_CLOCK_CHANGES: Final = {
    "paused": "The clock is paused.",
    "resumed": "The clock runs again.",
    "paused_by_outage": "The server was off, so the clock is paused where it was.",
}


def describe_purchase(fact: facts.PurchaseFact) -> str:
    what = "a top-up" if fact.top_up else PURCHASES[fact.purchase]
    return f"{what} of {counted(fact.chips, 'chip')}"


def _settings(new: facts.SettingsEdited) -> str:
    found = []
    if new.seats:
        found.append(f"the table has {new.seats} seats")
    if new.stakes:
        found.append(f"the blinds are {new.stakes} from the next hand")
    if buy_in := new.buy_in:
        found.append(f"a buy-in is {buy_in.currency.show(buy_in.price)} for {buy_in.chips:,} chips")
    if new.missed_blinds:
        found.append(f"missed blinds are {'free' if new.missed_blinds == 'free' else 'posted'}")
    if new.is_tournament is not None:
        found.append(f"this is a {'tournament' if new.is_tournament else 'cash game'}")
    if new.new_levels:
        found.append("the blind structure is new")
    if new.prize_percentages is not None:
        shares = listed([f"{share:g}%" for share in new.prize_percentages]) or "the usual ones"
        found.append(f"the prizes are {shares}")
    if new.new_terms:
        found.append("the tournament’s terms are new")
    return f"Now {listed(found)}."


def describe_fact(fact: facts.AnyFact) -> str:
    match fact:
        case facts.TookSeat():
            return f"{fact.name} takes seat {fact.seat} with {counted(fact.chips, 'chip')}."
        case facts.StartingStackSet():
            return f"{fact.name} starts with {counted(fact.chips, 'chip')}."
        case facts.ChipsBought():
            when = ", from the next hand" if fact.from_next_hand else ""
            return f"{fact.name} has {describe_purchase(fact)}{when}."
        case facts.ChipsRequested():
            return f"{fact.name} asks for {describe_purchase(fact)}."
        case facts.RequestClosed():
            verb = "withdrawn" if fact.withdrawn else "declined"
            return f"{fact.name}’s request for {describe_purchase(fact)} is {verb}."
        case facts.CashedOut():
            return f"{fact.name} leaves with {counted(fact.chips, 'chip')}."
        case facts.CashOutUndone():
            return f"{fact.name} is back, and the cash-out of {fact.chips:,} is taken back."
        case facts.CashOutCorrected():
            return (
                f"Correction: {fact.name} left with {counted(fact.chips, 'chip')}, not "
                f"{fact.was:,}. The difference is {fact.other_name}’s."
            )
        case facts.EntryCancelled():
            chips = counted(fact.chips, "chip")
            return f"Correction: {fact.name}’s entry is taken back, with {chips}."
        case facts.EntryRestored():
            chips = counted(fact.chips, "chip")
            return f"Correction: {fact.name}’s entry stands again, with {chips}."
        case facts.BuyInCancelled():
            return f"{fact.name} leaves."
        case facts.ChipsTransferred():
            chips = counted(fact.chips, "chip")
            return f"Correction: the host moves {chips} from {fact.name} to {fact.to_name}."
        case facts.BuyInAmended():
            return f"Correction: {fact.name} bought {fact.bought:,} chips, not {fact.was:,}."
        case facts.PurchaseRefunded():
            return f"Correction: {fact.name} is refunded {describe_purchase(fact)}."
        case facts.SeatChanged():
            return _SEAT_CHANGES[fact.change].format(fact.name)
        case facts.PlayerRenamed():
            return f"{fact.old_name} is now called {fact.name}."
        case facts.SeatsMoved(after_hand=True):
            return " ".join(
                f"{e.name} will have seat {e.seat} after this hand." for e in fact.moves
            )
        case facts.SeatsMoved():
            return " ".join(f"{each.name} moves to seat {each.seat}." for each in fact.moves)
        case facts.SettingsEdited():
            return _settings(fact)
        case facts.NightReopened():
            return "The deal is off, and play goes on." if fact.deal_cancelled else "Play goes on."
        case facts.ClockChanged():
            return _CLOCK_CHANGES[fact.change]
        case _:
            assert_never(fact)
