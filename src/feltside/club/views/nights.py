"""Past nights: as a list, and one with all its results."""

from typing import Literal

from feltside.club import points
from feltside.club.books import Books
from feltside.club.model import Day, PastNight
from feltside.club.standings import ALL_TIME, POINT_DECIMALS, score
from feltside.game import PlayerId, Value
from feltside.poker.night.currency import Currency


class NightLine(Value, frozen=True):
    person: PlayerId
    name: str
    guest: bool
    place: int | None
    net: int | None
    paid_in: int | None
    knock_outs: float
    points: float
    points_given: bool
    """By an old sheet or by hand, and not by the season's scheme."""


class NightSummary(Value, frozen=True):
    id: str
    date: Day
    tournament: bool
    source: Literal["game", "hand", "import"]
    players: int
    winners: list[str]
    note: str
    left_out: bool
    corrected: bool
    """A game whose results were changed afterwards."""
    unfinished: bool
    """A game that nobody ended. It counts as it stood."""
    currency: Currency
    """A game in another than the club's is not in the standings."""


class ClubNight(Value, frozen=True):
    summary: NightSummary
    lines: list[NightLine]
    """Best first."""
    places_given: bool
    """Otherwise they follow the money."""
    buy_in: int
    entries: int
    cut: int
    off_by: int
    """The sum of its results and its cut."""


class ClubNights(Value, frozen=True):
    nights: list[NightSummary]
    """Newest first."""
    total: int


def _summary(books: Books, night: PastNight) -> NightSummary:
    game, placed = books.games.get(night.id), points.places(night)
    first = [each.person for each, place in zip(night.results, placed, strict=True) if place == 1]
    return NightSummary(
        night.id,
        night.date,
        night.tournament,
        source="game" if game else "hand" if night.import_id is None else "import",
        players=points.entries(night, placed),
        winners=[books.people[person] for person in first],
        note=night.note,
        left_out=books.is_left_out(night.id),
        corrected=game is not None and night.id in books.own,
        unfinished=game is not None and not game.results.ended,
        currency=game.results.currency if game else books.club.currency,
    )


def nights_view(books: Books, season: int, skip: int, limit: int) -> ClubNights:
    """Those that are left out too."""
    wanted = None if season == ALL_TIME else books.season(season)
    nights = [e for e in books.nights.values() if not wanted or books.season_on(e.date) is wanted]
    page = nights[::-1][skip : skip + limit]
    return ClubNights([_summary(books, night) for night in page], len(nights))


def night_view(books: Books, id_: str) -> ClubNight:
    night, placed, earned = score(books, books.night(id_))
    lines = [
        NightLine(
            each.person,
            books.people[each.person],
            books.entry(each.person).guest,
            place,
            each.net,
            each.paid_in,
            round(each.knock_outs, 2),
            round(gained, POINT_DECIMALS),
            each.points is not None,
        )
        for each, place, gained in zip(night.results, placed, earned, strict=True)
    ]
    lines.sort(key=lambda line: (line.place is None, line.place, -line.points, -(line.net or 0)))
    nets = [each.net for each in night.results if each.net is not None]
    return ClubNight(
        _summary(books, night),
        lines,
        places_given=any(each.place for each in night.results),
        buy_in=night.buy_in,
        entries=night.entries,
        cut=night.cut,
        off_by=sum(nets) + night.cut if nets else 0,
    )
