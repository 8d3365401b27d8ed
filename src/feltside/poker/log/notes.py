"""The words for each fact in a `table_note`."""

from collections.abc import Iterator
from typing import Final

from feltside.poker.amounts import Unit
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


def describe_purchase(fact: facts.PurchaseFact, unit: Unit) -> str:
    what = "a top-up" if fact.top_up else PURCHASES[fact.purchase]
    return f"{what} of {unit.counted(fact.chips)}"


def _house_rules(old: facts.HouseRules, new: facts.HouseRules, unit: Unit) -> Iterator[str]:
    if new.max_raises != old.max_raises:
        yield f"a round of fixed limit has at most {counted(new.max_raises, 'raise')}"
    if new.bring_in != old.bring_in:
        yield f"the bring-in is {unit.show(new.bring_in) if new.bring_in else 'the usual one'}"
    if new.stud_ante != old.stud_ante:
        ante = "the table’s" if new.stud_ante is None else unit.show(new.stud_ante)
        yield f"stud’s ante is {ante}"
    if new.straddles != old.straddles:
        yield (
            f"a hand may have {counted(new.straddles, 'straddle')}"
            if new.straddles
            else "straddles are off"
        )
    if (blinds := new.bomb_pot_blinds) != old.bomb_pot_blinds:
        yield (
            f"a bomb pot is {counted(blinds, 'big blind')} each" if blinds else "bomb pots are off"
        )
    if new.double_boards != old.double_boards:
        yield f"double boards are {'on' if new.double_boards else 'off'}"
    if new.run_it_twice != old.run_it_twice:
        yield f"running it twice is {'on' if new.run_it_twice else 'off'}"


def _games(new: facts.SettingsEdited, unit: Unit) -> Iterator[str]:
    if new.game:
        yield f"the game is {new.game.name}"
    if new.mix:
        how = "the games come in turn" if new.mix.kind == "rotation" else "it is dealer’s choice"
        yield f"{how} ({', '.join(each.name for each in new.mix.games)})"
    if new.house_rules:
        yield from _house_rules(*new.house_rules, unit)


def _settings(new: facts.SettingsEdited, unit: Unit) -> str:
    found = list(_games(new, unit))
    if new.seats:
        found.append(f"the table has {new.seats} seats")
    if new.stakes:
        what = "stakes" if new.stakes.bring_in else "blinds"
        found.append(f"the {what} are {new.stakes.show(unit)} from the next hand")
    if buy_in := new.buy_in:
        chips = "" if unit.symbol else f" for {unit.counted(buy_in.chips)}"
        found.append(f"a buy-in is {buy_in.currency.show(buy_in.price)}{chips}")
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
    if new.real_chips is not None:
        found.append(f"the chips are {'real' if new.real_chips else 'on screen'}")
    if new.in_money is not None:
        found.append(f"amounts are in {'money' if new.in_money else 'chips'}")
    if new.new_chip_case:
        found.append("the chip case is new")
    return f"Now {listed(found)}."


def describe_fact(fact: facts.AnyFact, unit: Unit) -> str:
    match fact:
        case facts.TookSeat():
            return f"{fact.name} takes seat {fact.seat} with {unit.counted(fact.chips)}."
        case facts.StartingStackSet():
            return f"{fact.name} starts with {unit.counted(fact.chips)}."
        case facts.ChipsBought():
            when = ", from the next hand" if fact.from_next_hand else ""
            return f"{fact.name} has {describe_purchase(fact, unit)}{when}."
        case facts.ChipsRequested():
            return f"{fact.name} asks for {describe_purchase(fact, unit)}."
        case facts.RequestClosed():
            verb = "withdrawn" if fact.withdrawn else "declined"
            return f"{fact.name}’s request for {describe_purchase(fact, unit)} is {verb}."
        case facts.CashedOut():
            return f"{fact.name} leaves with {unit.counted(fact.chips)}."
        case facts.CashOutUndone():
            return (
                f"{fact.name} is back, and the cash-out of {unit.show(fact.chips)} is taken back."
            )
        case facts.CashOutCorrected():
            return (
                f"Correction: {fact.name} left with {unit.counted(fact.chips)}, not "
                f"{unit.show(fact.was)}. The difference is {fact.other_name}’s."
            )
        case facts.EntryCancelled():
            chips = unit.counted(fact.chips)
            return f"Correction: {fact.name}’s entry is taken back, with {chips}."
        case facts.EntryRestored():
            chips = unit.counted(fact.chips)
            return f"Correction: {fact.name}’s entry stands again, with {chips}."
        case facts.BuyInCancelled():
            return f"{fact.name} leaves."
        case facts.ChipsTransferred():
            chips = unit.counted(fact.chips)
            return f"Correction: the host moves {chips} from {fact.name} to {fact.to_name}."
        case facts.BuyInAmended():
            bought, was = unit.counted(fact.bought), unit.show(fact.was)
            return f"Correction: {fact.name} bought {bought}, not {was}."
        case facts.PurchaseRefunded():
            return f"Correction: {fact.name} is refunded {describe_purchase(fact, unit)}."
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
            return _settings(fact, unit)
        case facts.NightReopened():
            return "The deal is off, and play goes on." if fact.deal_cancelled else "Play goes on."
        case facts.ClockChanged():
            return _CLOCK_CHANGES[fact.change]
        case _:
            return fact.sentence(unit)
