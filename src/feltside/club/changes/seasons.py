"""Starting, changing and removing seasons. A night belongs to one by its date alone."""

from typing import Final

from msgspec.structs import replace

from feltside.club.books import Books
from feltside.club.changes import commands
from feltside.club.changes.nights import check_day
from feltside.club.model import Edit, Season
from feltside.game import Millis
from feltside.refusal import Refusal
from feltside.text import clean_name

MAX_SEASONS: Final = 200


def _with_seasons(books: Books, seasons: list[Season], last_id: int) -> Edit:
    seasons = sorted(seasons, key=lambda season: season.starts or "")
    if len({each.starts for each in seasons}) < len(seasons):
        raise Refusal("Another season starts on that day.", code="season_clash")
    if len(seasons) > MAX_SEASONS:
        raise Refusal(f"A club can have at most {MAX_SEASONS} seasons.", code="too_many_seasons")
    seasons[0] = replace(seasons[0], starts=None)
    return Edit(replace(books.club, seasons=tuple(seasons), last_id=last_id))


def save_season(books: Books, command: commands.SaveSeason, _: Millis) -> Edit:
    club, name, starts = books.club, clean_name(command.name), command.starts
    if starts is not None:
        check_day(starts)
    if command.season is not None:
        season = books.season(command.season)
    elif starts is None:
        raise Refusal("Say on which day the season starts.", code="missing_field")
    else:
        season = Season(club.last_id + 1, name, starts, books.season_on(starts).scoring)
    if season.starts is None and starts is not None:
        message = "The first season has no start: it holds every night before the second."
        raise Refusal(message, code="first_season")
    scoring = command.scoring or season.scoring
    if scoring.scheme == "table" and not scoring.table:
        raise Refusal("List the points for first place, second, and so on.", code="table_empty")
    season = replace(season, name=name, starts=starts or season.starts, scoring=scoring)
    others = [each for each in club.seasons if each.id != season.id]
    return _with_seasons(books, [*others, season], max(club.last_id, season.id))


def remove_season(books: Books, command: commands.RemoveSeason, _: Millis) -> Edit:
    gone = books.season(command.season)
    if not (others := [each for each in books.club.seasons if each is not gone]):
        raise Refusal("A club has at least one season.", code="only_season")
    return _with_seasons(books, others, books.club.last_id)
