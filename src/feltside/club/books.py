"""A club's own records and its games' results, read together."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from feltside.club.model import Club, Day, PastNight, Person, Result, Season
from feltside.game import Millis, PlayerId
from feltside.poker.records.people import follow_merges
from feltside.poker.records.results import NightResults, PlayerResult
from feltside.refusal import NotFound
from feltside.text import tell_apart

Answer = TypeVar("Answer")


class Game(NamedTuple):
    """A night that was played in a room."""

    room: str
    results: NightResults
    counted: bool = True
    in_play: bool = False
    """It has no result yet, and gives only its names and merges."""


def day_of(club: Club, at: Millis) -> Day:
    moment = datetime.fromtimestamp(at // 1000, UTC) + timedelta(minutes=club.utc_offset or 0)
    return moment.date().isoformat()


def _as_night(room: str, night: NightResults, day: Day) -> PastNight:
    results = [
        Result(e.player, e.paid_out - e.paid_in, e.place, e.paid_in, e.knock_outs)
        for e in night.players
    ]
    return PastNight(
        room,
        day,
        tuple(results),
        night.is_tournament,
        night.buy_in,
        cut=-sum([each.net or 0 for each in results]),
        at=night.at,
    )


def _was_played(night: NightResults) -> bool:
    decided = night.ended and night.is_tournament
    return bool(decided or night.hands or any(e.paid_out != e.paid_in for e in night.players))


def _sum(first: Any, second: Any) -> Any:
    return first if second is None else second if first is None else first + second


def _together(first: Result, second: Result) -> Result:
    """Two lines of one night that turned out to be one person's."""
    places = [each.place for each in (first, second) if each.place]
    return Result(
        first.person,
        _sum(first.net, second.net),
        min(places, default=None),
        _sum(first.paid_in, second.paid_in),
        first.knock_outs + second.knock_outs,
        _sum(first.points, second.points),
    )


def _as_people(night: PastNight, merged: Mapping[PlayerId, PlayerId]) -> PastNight:
    if not merged or merged.keys().isdisjoint([e.person for e in night.results]):
        return night
    lines: dict[PlayerId, Result] = {}
    for each in night.results:
        line = replace(each, person=merged.get(each.person, each.person))
        lines[line.person] = _together(lines[line.person], line) if line.person in lines else line
    return replace(night, results=tuple(lines.values()))


def _said(night: NightResults) -> tuple[dict[PlayerId, str], set[PlayerId]]:
    """The names that a game knew, and those who have a part in its results or its payments."""
    names = {each.player: each.name for each in night.players}
    return names | night.others, {*names, *(night.unpaid.parties() if night.unpaid else ())}


class Books:
    """Never changed once made, so whatever is worked out from it can be kept."""

    def __init__(
        self,
        club: Club,
        own: Sequence[PastNight],
        games: Sequence[Game],
        earlier: "Books | None" = None,
    ) -> None:
        self.club = club
        self.own = {night.id: night for night in own}
        """Nights added by hand or imported, and corrections of games, before any merge."""
        self.games = {game.room: game for game in sorted(games, key=lambda e: e.results.at)}
        self._kept: dict[Any, Any] = {}
        self._by_night: dict[str, dict[str, tuple[Any, Any]]] = {
            id_: earlier._by_night.get(id_, {}) if earlier else {}
            for id_ in (*self.own, *self.games)
        }

    def keep(self, key: Any, work_out: Callable[[], Answer]) -> Answer:
        if key not in self._kept:
            self._kept[key] = work_out()
        answer: Answer = self._kept[key]
        return answer

    def reuse(self, night: str, work_out: Callable[..., Answer], *inputs: Any) -> Answer:
        """What earlier books worked out about a night stands, for as long as its inputs do."""
        kept = self._by_night[night]
        if (known := kept.get(work_out.__name__)) is None or known[0] != inputs:
            known = kept[work_out.__name__] = (inputs, work_out(*inputs))
        answer: Answer = known[1]
        return answer

    @cached_property
    def merged(self) -> dict[PlayerId, PlayerId]:
        """For each person who was merged, in a game or in the club, who they now are."""
        notes = [(e.at, e.person, e.into) for e in self.club.merges]
        notes += [(g.results.at, *pair) for g in self.games.values() for pair in g.results.merged]
        notes.sort(key=lambda note: note[0])
        person = follow_merges((player, into) for _, player, into in notes)
        return {player: person(player) for _, player, _ in notes if person(player) != player}

    def person(self, player: PlayerId) -> PlayerId:
        return self.merged.get(player, player)

    @cached_property
    def entries(self) -> dict[PlayerId, Person]:
        return {each.id: each for each in self.club.people}

    def entry(self, person: PlayerId) -> Person:
        return self.entries.get(person) or Person(person)

    @cached_property
    def names(self) -> dict[PlayerId, str]:
        """Everyone's latest name, the merged included. Tonight's newcomers join as it ends."""
        said: dict[PlayerId, tuple[Millis, str]] = {}
        known = set(self.entries)
        for room, game in reversed(self.games.items()):
            here, took_part = self.reuse(room, _said, game.results)
            known |= took_part
            if not here.keys() <= said.keys():
                said = {id_: (game.results.at, name) for id_, name in here.items()} | said
        for each in self.club.people:
            if each.name and each.named_at >= said.get(each.id, (0, ""))[0]:
                said[each.id] = (each.named_at, each.name)
        for corrected in self.own.keys() & self.games.keys():
            known.update(each.person for each in self.own[corrected].results)
        known.update([self.person(each) for each in known])
        return {id_: said[id_][1] for id_ in sorted(known) if id_ in said}

    @cached_property
    def people(self) -> dict[PlayerId, str]:
        """Everyone's name, told apart from any namesake's."""
        names = {id_: name for id_, name in self.names.items() if id_ not in self.merged}
        return tell_apart(names, lambda _: None)

    def known(self, person: PlayerId) -> PlayerId:
        """Who they now are."""
        if self.person(person) not in self.people:
            raise NotFound("The club has no such person.", code="no_such_person")
        return self.person(person)

    @cached_property
    def nights(self) -> dict[str, PastNight]:
        """Every past night by its id, oldest first, as corrected and merged."""
        played = {
            room: self.reuse(
                room, _as_night, room, game.results, day_of(self.club, game.results.at)
            )
            for room, game in self.games.items()
            if not game.in_play and _was_played(game.results)
        }
        nights = sorted((played | self.own).values(), key=lambda night: (night.date, night.at))
        return {night.id: self.reuse(night.id, _as_people, night, self.merged) for night in nights}

    def night(self, id_: str) -> PastNight:
        if id_ not in self.nights:
            raise NotFound("The club has no such night.", code="no_such_night")
        return self.nights[id_]

    def in_own_currency(self, night: str) -> bool:
        game = self.games.get(night)
        return game is None or game.results.currency.code == self.club.currency.code

    def is_left_out(self, night: str) -> bool:
        game = self.games.get(night)
        return night in self.club.left_out or (game is not None and not game.counted)

    @cached_property
    def counted(self) -> list[PastNight]:
        """The nights that make the standings, oldest first."""
        return [
            night
            for id_, night in self.nights.items()
            if self.in_own_currency(id_) and not self.is_left_out(id_)
        ]

    @cached_property
    def _starts(self) -> list[Day]:
        return [each.starts or "" for each in self.club.seasons]

    def season_on(self, day: Day) -> Season:
        return self.club.seasons[bisect_right(self._starts, day) - 1]

    def season(self, id_: int) -> Season:
        for each in self.club.seasons:
            if each.id == id_:
                return each
        raise NotFound("The club has no such season.", code="no_such_season")

    def as_results(self) -> NightResults:
        """Everyone in the club and every merge, in the form in which a room knows a season."""
        players = tuple(PlayerResult(id_, self.names[id_], 0, 0, 0, None) for id_ in self.people)
        merged = tuple(self.merged.items())
        return NightResults(0, self.club.currency, False, 0, True, players, merged)
