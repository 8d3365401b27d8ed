"""A club's records as tables. The first, read back, gives the same standings."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from typing import Final

from feltside.club.books import Books, day_of
from feltside.club.debts import debts, fund
from feltside.club.model import Day, PastNight, Season
from feltside.club.spreadsheets.matching import file_names
from feltside.club.spreadsheets.scoring_words import scoring_in_words
from feltside.club.standings import ALL_TIME, POINT_DECIMALS, score, standings
from feltside.club.views.money import party_name
from feltside.game import PlayerId
from feltside.poker.night.currency import Currency
from feltside.sheets.files.writer import Cell, Table

_RESULTS: Final = (
    *("Date", "Game", "Name", "Place", "Buy-in", "Cash-out", "Net", "Currency", "Points earned"),
    *("Knockouts", "Points given", "Guest", "Kind", "Counted", "Entry price", "Entries"),
    *("League cut", "Night’s note", "Season", "Season starts", "Scoring"),
)
_ENTRY_KINDS: Final = {"paid": "debt paid", "owes": "debt", "prize": "prize", "fund": "fund"}


def _money(currency: Currency, amount: int | None) -> Decimal | None:
    return None if amount is None else currency.decimal(amount)


def _number(value: float | None) -> float | None:
    """A third of a knock-out keeps as many decimals as a workbook does."""
    if value is None:
        return None
    return int(value) if value == int(value) else round(value, 12)


def _day(day: Day | None) -> date | None:
    return date.fromisoformat(day) if day else None


def _yes(condition: bool) -> str:
    return "yes" if condition else "no"


def _night_rows(
    books: Books, night: PastNight, game: int, names: dict[PlayerId, str]
) -> Iterator[list[Cell]]:
    played = books.games.get(night.id)
    currency = played.results.currency if played else books.club.currency
    day, counted = (
        _day(night.date),
        books.in_own_currency(night.id) and not books.is_left_out(night.id),
    )
    about: list[Cell] = [
        "tournament" if night.tournament else "cash",
        _yes(counted),
        _money(currency, night.buy_in or None),
        night.entries or None,
        _money(currency, night.cut or None),
        night.note or None,
    ]
    for each, points in zip(night.results, score(books, night).points, strict=True):
        out = None if each.net is None or each.paid_in is None else each.net + each.paid_in
        yield [
            *(day, game, names[each.person], each.place),
            *(_money(currency, amount) for amount in (each.paid_in, out, each.net)),
            *(currency.code, _number(round(points, POINT_DECIMALS))),
            *(_number(each.knock_outs or None), _number(each.points)),
            _yes(books.entry(each.person).guest),
            *about,
        ]


def results_table(books: Books) -> Table:
    """A season's start and scoring stand in its first row, which without nights is its only one."""
    names, games = file_names(books), Counter[Day]()
    by_season: dict[Season, list[list[Cell]]] = {season: [] for season in books.club.seasons}
    for night in books.nights.values():
        games[night.date] += 1
        by_season[books.season_on(night.date)] += _night_rows(
            books, night, games[night.date], names
        )
    rows: list[tuple[Cell, ...]] = []
    for season, (first, *rest) in (
        (season, its or [[None] * (len(_RESULTS) - 3)]) for season, its in by_season.items()
    ):
        rows.append((*first, season.name, _day(season.starts), scoring_in_words(season.scoring)))
        rows += [(*row, season.name, None, None) for row in rest]
    return Table("Results", _RESULTS, rows)


def _standings_table(books: Books) -> Table:
    seasons = {each.id: each.name for each in reversed(books.club.seasons)}
    rows = [
        [
            *(name, e.rank, e.name, e.nights, e.wins, _number(e.knock_outs)),
            *(_money(books.club.currency, e.net), _number(e.points)),
        ]
        for id_, name in (seasons | {ALL_TIME: "All time"} if len(seasons) > 1 else seasons).items()
        for e in standings(books, id_).rows
    ]
    headings = ("Season", "Rank", "Name", "Nights", "Wins", "Knockouts", "Net", "Points")
    return Table("Standings", headings, rows)


def club_tables(books: Books) -> list[Table]:
    club, held = books.club, fund(books)

    def party(id_: PlayerId) -> str:
        return party_name(books, id_)

    def money(amount: int) -> Decimal | None:
        return _money(club.currency, amount)

    people = [
        [name, _yes(books.entry(id_).guest), _yes(books.entry(id_).retired)]
        for id_, name in sorted(books.people.items(), key=lambda each: each[1].casefold())
    ]
    owed = [[_day(e.since), party(e.payer), party(e.payee), money(e.amount)] for e in debts(books)]
    entered = [
        [
            *(_day(day_of(club, e.at)), _ENTRY_KINDS[e.kind], party(e.payer), party(e.payee)),
            *(money(e.amount), e.note or None),
        ]
        for e in club.money
    ]
    of_fund: list[list[Cell]] = [
        ["Held by", party(held.holder) if held.holder else None],
        ["Cuts", money(held.cuts)],
        ["Put in, less spent", money(held.other)],
        ["Prizes", money(-held.prizes)],
        ["Balance", money(held.balance)],
    ]
    return [
        results_table(books),
        _standings_table(books),
        Table("People", ("Name", "Guest", "Retired"), people),
        Table("Debts", ("Since", "From", "To", "Amount"), owed),
        Table("Money", ("Date", "Kind", "From", "To", "Amount", "Note"), entered),
        Table("Fund", ("The fund", club.currency.code), of_fund),
    ]
