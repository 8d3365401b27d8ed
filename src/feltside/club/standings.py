"""A season's table, by money or by points."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import fsum
from typing import Final, Literal, NamedTuple

from msgspec.structs import replace

from feltside.club import points
from feltside.club.books import Books
from feltside.club.model import PastNight, Result, Scoring
from feltside.game import PlayerId, Value

ALL_TIME: Final = 0
"""In place of a season's id."""
POINT_DECIMALS: Final = 3


class Standing(Value, frozen=True):
    person: PlayerId
    name: str
    rank: int | None
    """Null with fewer nights than the season asks for."""
    nights: int
    wins: int
    knock_outs: float
    net: int | None
    """Null if none of their nights gives money."""
    points: float


class Standings(Value, frozen=True):
    season: int
    rank_by: Literal["money", "points"]
    nights: int
    rows: list[Standing]
    """Best first, without guests."""


class Scored(NamedTuple):
    night: PastNight
    places: Sequence[int | None]
    points: Sequence[float]


def _scored(night: PastNight, scoring: Scoring, decimals: int) -> Scored:
    placed = points.places(night)
    return Scored(night, placed, points.night_points(night, placed, scoring, decimals))


def score(books: Books, night: PastNight) -> Scored:
    """By the scheme of the season that the night falls in."""
    scoring, decimals = books.season_on(night.date).scoring, books.club.currency.decimals
    return books.reuse(night.id, _scored, night, scoring, decimals)


def is_win(night: PastNight, first: Result) -> bool:
    """Nobody wins a cash game in which all broke even."""
    return night.tournament or first.net is None or first.net > 0


def nights_of(books: Books, season: int) -> list[PastNight]:
    if season == ALL_TIME:
        return books.counted
    wanted = books.season(season)
    return [night for night in books.counted if books.season_on(night.date) is wanted]


def scoring_of(books: Books, season: int) -> Scoring:
    """All time ranks as the latest season does, and every night counts."""
    if season == ALL_TIME:
        return Scoring(rank_by=books.club.seasons[-1].scoring.rank_by)
    return books.season(season).scoring


def _people(night: PastNight) -> list[PlayerId]:
    return [each.person for each in night.results]


def people_of(books: Books, night: PastNight) -> list[PlayerId]:
    return books.reuse(night.id, _people, night)


def _work_out(books: Books, season: int) -> Standings:
    scoring, nights = scoring_of(books, season), nights_of(books, season)
    earned: defaultdict[PlayerId, list[float]] = defaultdict(list)
    nets: defaultdict[PlayerId, int] = defaultdict(int)
    knock_outs: defaultdict[PlayerId, float] = defaultdict(float)
    wins: Counter[PlayerId] = Counter()
    for night in nights:
        scored = score(books, night)
        for each, place, gained in zip(night.results, scored.places, scored.points, strict=True):
            person = each.person
            earned[person].append(gained)
            if each.net is not None:
                nets[person] += each.net
            if each.knock_outs:
                knock_outs[person] += each.knock_outs
            if place == 1 and is_win(night, each):
                wins[person] += 1

    def line(person: PlayerId) -> Standing:
        best = earned[person]
        if scoring.best_nights:
            best = sorted(best, reverse=True)[: scoring.best_nights]
        return Standing(
            person,
            books.people[person],
            rank=None,
            nights=len(earned[person]),
            wins=wins[person],
            knock_outs=round(knock_outs[person], 2),
            net=nets.get(person),
            points=round(fsum(best), POINT_DECIMALS),
        )

    rows = [line(person) for person in earned if not books.entry(person).guest]
    # Old sheets may give only places or points.
    rank_by = "points" if rows and all(row.net is None for row in rows) else scoring.rank_by
    return Standings(season, rank_by, len(nights), _ranked(rows, rank_by, scoring.least_nights))


def _ranked(rows: list[Standing], rank_by: str, least_nights: int) -> list[Standing]:
    def figure(row: Standing) -> float:
        return row.points if rank_by == "points" else row.net or 0

    rows = sorted(rows, key=lambda e: (e.nights < least_nights, -figure(e), e.name.casefold()))
    first_with: dict[float, int] = {}
    return [
        row
        if row.nights < least_nights
        else replace(row, rank=first_with.setdefault(figure(row), place))
        for place, row in enumerate(rows, 1)
    ]


def standings(books: Books, season: int) -> Standings:
    return books.keep(("standings", season), lambda: _work_out(books, season))
