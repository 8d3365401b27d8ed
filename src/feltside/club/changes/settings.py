"""A club's name, currency and chip case, who sees it, and its saved set-ups."""

from typing import Final

from msgspec.structs import replace

from feltside.club.books import Books
from feltside.club.changes import commands
from feltside.club.debts import keeps_debts
from feltside.club.model import Club, Edit, SetUp, with_case_of
from feltside.game import Millis
from feltside.poker.night.chip_case import check_case
from feltside.poker.night.currency import currency_of
from feltside.poker.settings import as_stored, check_settings
from feltside.refusal import NotFound, Refusal
from feltside.text import clean_name, name_key

MAX_SET_UPS: Final = 20
_MOST_PAUSES: Final = 200


def _with_currency(books: Books, club: Club, code: str) -> Club:
    """No amount is converted: those that the club holds itself only change their sign."""
    if code == club.currency.code:
        return club
    currency = currency_of(code)
    if club.money or books.own.keys() & books.games.keys():
        message = f"The club has entered payments or corrections in {club.currency.code}."
        raise Refusal(message, code="currency_in_use")
    if currency.decimals != club.currency.decimals and (books.own or club.set_ups):
        message = (
            f"The club’s nights and set-ups are in {club.currency.code}, whose decimals differ."
        )
        raise Refusal(message, code="currency_in_use")
    return replace(club, currency=currency)


def _keeping_debts(club: Club, keeps: bool, now: Millis) -> Club:
    pauses = club.debt_pauses
    if keeps == keeps_debts(club, max(now, club.debts_from)):
        return club
    if keeps:
        return replace(club, debt_pauses=(*pauses[:-1], (pauses[-1][0], now)))
    if len(pauses) >= _MOST_PAUSES:
        raise Refusal("That has been switched too often.", code="too_many_entries")
    return replace(club, debt_pauses=(*pauses, (now, None)))


def change_club(books: Books, command: commands.ChangeClub, now: Millis) -> Edit:
    club = books.club
    if command.name is not None:
        club = replace(club, name=clean_name(command.name))
    if command.currency is not None:
        club = _with_currency(books, club, command.currency)
    if command.keeps_debts is not None:
        club = _keeping_debts(club, command.keeps_debts, now)
    if command.chip_case is not None:
        check_case(command.chip_case)
        club = replace(club, chip_case=command.chip_case, case_changed_at=now)
    if command.money_case is not None:
        check_case(command.money_case)
        club = replace(club, money_case=command.money_case, case_changed_at=now)
    if command.utc_offset is not None:
        club = replace(club, utc_offset=command.utc_offset)
    return Edit(replace(club, seen_by=command.seen_by or club.seen_by))


def set_up_of(club: Club, id_: int) -> SetUp:
    for each in club.set_ups:
        if each.id == id_:
            return each
    raise NotFound("The club has no such set-up.", code="no_such_set_up")


def save_set_up(books: Books, command: commands.SaveSetUp, _: Millis) -> Edit:
    """The chip case is the club's, and no part of any set-up."""
    club = books.club
    id_ = club.last_id + 1 if command.set_up is None else set_up_of(club, command.set_up).id
    settings = as_stored(replace(command.settings, currency=club.currency.code))
    check_settings(settings, club.currency.unit)
    saved = SetUp(id_, clean_name(command.name), replace(settings, chip_case=()))
    set_ups = {each.id: each for each in club.set_ups} | {id_: saved}
    if len({name_key(each.name) for each in set_ups.values()}) < len(set_ups):
        raise Refusal("Another set-up has that name.", code="name_taken")
    if len(set_ups) > MAX_SET_UPS:
        raise Refusal(f"A club can save at most {MAX_SET_UPS} set-ups.", code="too_many_set_ups")
    club = with_case_of(club, settings)
    return Edit(replace(club, set_ups=tuple(set_ups.values()), last_id=max(club.last_id, id_)))


def remove_set_up(books: Books, command: commands.RemoveSetUp, _: Millis) -> Edit:
    club, gone = books.club, set_up_of(books.club, command.set_up)
    return Edit(replace(club, set_ups=tuple(each for each in club.set_ups if each is not gone)))
