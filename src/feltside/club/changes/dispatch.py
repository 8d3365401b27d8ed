"""Which function each command goes to."""

from collections.abc import Callable
from typing import Any, Final

from feltside.club.books import Books
from feltside.club.changes import commands, money, nights, people, seasons, settings
from feltside.club.model import Edit
from feltside.game import Millis

_HANDLERS: Final[dict[type[commands.ClubCommand], Callable[[Books, Any, Millis], Edit]]] = {
    commands.ChangeClub: settings.change_club,
    commands.SaveSetUp: settings.save_set_up,
    commands.RemoveSetUp: settings.remove_set_up,
    commands.AddPerson: people.add_person,
    commands.ChangePerson: people.change_person,
    commands.RemovePerson: people.remove_person,
    commands.MergePeople: people.merge_people,
    commands.UnmergePerson: people.unmerge_person,
    commands.SaveNight: nights.save_night,
    commands.CountNight: nights.count_night,
    commands.RemoveNight: nights.remove_night,
    commands.SaveSeason: seasons.save_season,
    commands.RemoveSeason: seasons.remove_season,
    commands.PayDebt: money.pay_debt,
    commands.PayAllDebts: money.pay_all_debts,
    commands.AddDebt: money.add_debt,
    commands.SetFundHolder: money.set_fund_holder,
    commands.ChangeFund: money.change_fund,
    commands.PayOutFund: money.pay_out_fund,
    commands.TakeBackClubMoney: money.take_back,
}
CLUB_COMMANDS: Final = tuple(_HANDLERS)


def apply(books: Books, command: commands.ClubCommand, now: Millis) -> Edit:
    return _HANDLERS[type(command)](books, command, now)
