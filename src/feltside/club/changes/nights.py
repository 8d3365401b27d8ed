"""Past nights: added by hand or from a sheet, corrected, left out and removed."""

from collections.abc import Sequence
from datetime import date
from typing import Final

from msgspec.structs import replace

from feltside.club.books import Books
from feltside.club.changes import commands, people
from feltside.club.model import (
    MAX_NIGHTS,
    MAX_RESULTS,
    MAX_RESULTS_A_NIGHT,
    Club,
    Day,
    Edit,
    PastNight,
    Result,
)
from feltside.game import Millis, PlayerId
from feltside.poker.amounts import check_amount
from feltside.refusal import Refusal
from feltside.text import clean_name

MOST_MONEY: Final = 10**12
MOST_IN_A_NOTE: Final = 80
_MOST_ENTRIES: Final = 1000


def check_day(day: Day) -> None:
    try:
        if (read := date.fromisoformat(day)).isoformat() == day and 1900 <= read.year < 2200:
            return
    except ValueError:
        pass
    raise Refusal(f"“{day[:20]}” is not a day, such as 2026-03-06.", code="bad_date")


def check_night(club: Club, night: PastNight) -> None:
    """Its money need not add up: old sheets often don't."""
    check_day(night.date)
    unit = club.currency.unit
    if not 1 <= len(night.results) <= MAX_RESULTS_A_NIGHT:
        message = (
            f"A night has from 1 to {MAX_RESULTS_A_NIGHT} results, "
            f"and that of {night.date} has {len(night.results):,}."
        )
        raise Refusal(message, code="wrong_result_count")
    if len({each.person for each in night.results}) < len(night.results):
        raise Refusal("Someone is in that night twice.", code="person_twice")
    check_amount("The buy-in", night.buy_in, 0, MOST_MONEY, unit)
    check_amount("The league’s cut", night.cut, 0, MOST_MONEY, unit)
    check_amount("The number of entries", night.entries, 0, _MOST_ENTRIES)
    for each in night.results:
        check_amount("A result", each.net or 0, -MOST_MONEY, MOST_MONEY, unit)
        check_amount("What someone paid in", each.paid_in or 0, 0, MOST_MONEY, unit)
        check_amount("A place", 1 if each.place is None else each.place, 1, _MOST_ENTRIES)
        if not (0 <= each.knock_outs <= _MOST_ENTRIES and abs(each.points or 0) <= 1e9):
            raise Refusal("Those knock-outs or points are out of range.", code="out_of_range")


def new_nights(
    books: Books, club: Club, nights: Sequence[PastNight]
) -> tuple[Club, tuple[PastNight, ...]]:
    """Checks them, and gives each its id. `club` is as for `new_person`."""
    results = sum(len(each.results) for each in (*books.own.values(), *nights))
    if len(books.own) + len(nights) > MAX_NIGHTS or results > MAX_RESULTS:
        message = f"A club can add at most {MAX_NIGHTS:,} nights, with {MAX_RESULTS:,} results."
        raise Refusal(message, code="too_many_nights")
    for night in nights:
        check_night(club, night)
    numbered = tuple(
        # A room's code has no hyphen, so these never meet one.
        replace(night, id=f"n-{id_}", at=night.at or id_)
        for id_, night in enumerate(nights, club.last_id + 1)
    )
    return replace(club, last_id=club.last_id + len(nights)), numbered


def clean_note(note: str) -> str:
    if len(note := " ".join(note.split())) > MOST_IN_A_NOTE or not note.isprintable():
        message = f"A note can be at most {MOST_IN_A_NOTE} characters of plain text."
        raise Refusal(message, code="bad_note")
    return note


def _whose(
    books: Books, club: Club, line: commands.TypedResult, now: Millis
) -> tuple[Club, PlayerId]:
    if line.person is not None:
        return club, books.known(line.person)
    name = clean_name(line.name or "")
    if len(found := people.named(books, club, name)) > 1:
        raise Refusal(f"The club has more than one {name}. Choose which.", code="which_person")
    return (club, found[0]) if found else people.new_person(books, club, name, now)


def _check_adds_up(club: Club, night: PastNight) -> None:
    nets = [each.net for each in night.results if each.net is not None]
    if nets and (off_by := sum(nets) + night.cut):
        way = "more was won than lost" if off_by > 0 else "more was lost than won"
        message = f"The money does not add up: {club.currency.show(abs(off_by))} {way}."
        raise Refusal(message, code="does_not_add_up")


def save_night(books: Books, command: commands.SaveNight, now: Millis) -> Edit:
    club, results = books.club, []
    for line in command.results:
        club, person = _whose(books, club, line, now)
        results.append(
            Result(person, line.net, line.place, line.paid_in, line.knock_outs, line.points)
        )
    if all(e.net is None and e.place is None and e.points is None for e in results):
        raise Refusal("Give someone a result, a place or points.", code="no_results")
    night = replace(
        PastNight("", "", (), at=now) if command.night is None else books.night(command.night),
        date=command.date,
        results=tuple(results),
        tournament=command.tournament,
        buy_in=command.buy_in,
        entries=command.entries,
        cut=command.cut,
        note=clean_note(command.note),
    )
    check_night(club, night)
    if not command.anyway:
        _check_adds_up(club, night)
    if command.night is None:
        return Edit(*new_nights(books, club, [night]))
    if not books.in_own_currency(night.id):
        raise Refusal("That game was played in another currency.", code="other_currency")
    return Edit(club, (night,))


def count_night(books: Books, command: commands.CountNight, _: Millis) -> Edit:
    if command.night not in books.games:
        books.night(command.night)
    club, night = books.club, {command.night}
    left_out = club.left_out - night if command.counted else club.left_out | night
    return Edit(replace(club, left_out=left_out), counted=((command.night, command.counted),))


def remove_night(books: Books, command: commands.RemoveNight, _: Millis) -> Edit:
    club, night = books.club, books.night(command.night).id
    if night not in books.own:
        raise Refusal(
            "A game that was played here stays. Leave it out instead.", code="played_here"
        )
    left_out = club.left_out if night in books.games else club.left_out - {night}
    return Edit(replace(club, left_out=left_out), drop=(night,))
