"""One person's page."""

from heapq import heappop, heappush
from typing import Final

from feltside.club import points
from feltside.club.books import Books
from feltside.club.model import Day
from feltside.club.standings import (
    POINT_DECIMALS,
    Standing,
    is_win,
    nights_of,
    people_of,
    score,
    scoring_of,
    standings,
)
from feltside.game import PlayerId, Value

_BEST_FINISHES: Final = 3


class PersonNight(Value, frozen=True):
    night: str
    date: Day
    tournament: bool
    place: int | None
    players: int
    net: int | None
    knock_outs: float
    points: float
    dropped: bool
    """It is not among the best nights, which alone give points."""
    running_net: int
    running_points: float
    """As the standings stood after it."""


class PersonPage(Value, frozen=True):
    person: PlayerId
    name: str
    standing: Standing | None
    """Null for a guest, and with no night in the season."""
    wins: int
    knock_outs: float
    nights: list[PersonNight]
    """Oldest first."""
    best: list[PersonNight]
    """Their best finishes: by place, then by the size of the field, then by money."""


def person_page(books: Books, person: PlayerId, season: int) -> PersonPage:
    person, best_nights = books.known(person), scoring_of(books, season).best_nights
    theirs = []
    for night in nights_of(books, season):
        if person in (people := people_of(books, night)):
            theirs.append((score(books, night), people.index(person)))
    earned = [scored.points[index] for scored, index in theirs]
    counting = set(sorted(range(len(earned)), key=lambda n: -earned[n])[: best_nights or None])
    nights: list[PersonNight] = []
    best_so_far: list[float] = []
    running_net, running_points, wins = 0, 0.0, 0
    for number, ((night, placed, gained), index) in enumerate(theirs):
        result = night.results[index]
        running_net += result.net or 0
        running_points += gained[index]
        heappush(best_so_far, gained[index])
        if 0 < best_nights < len(best_so_far):
            running_points -= heappop(best_so_far)
        wins += placed[index] == 1 and is_win(night, result)
        nights.append(
            PersonNight(
                night.id,
                night.date,
                night.tournament,
                placed[index],
                points.entries(night, placed),
                result.net,
                round(result.knock_outs, 2),
                round(gained[index], POINT_DECIMALS),
                number not in counting,
                running_net,
                round(running_points, POINT_DECIMALS),
            )
        )
    finishes = [each for each in nights if each.place]
    finishes.sort(key=lambda each: (each.place, -each.players, -(each.net or 0)))
    return PersonPage(
        person,
        books.people[person],
        next((row for row in standings(books, season).rows if row.person == person), None),
        wins,
        round(sum(scored.night.results[index].knock_outs for scored, index in theirs), 2),
        nights,
        finishes[:_BEST_FINISHES],
    )
