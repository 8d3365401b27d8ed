"""The club itself, as much of it as the asker may see."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Literal

from feltside.club.books import Books, day_of
from feltside.club.changes.people import named
from feltside.club.debts import keeps_debts
from feltside.club.model import Audience, Day, Scoring, SetUp
from feltside.club.standings import people_of
from feltside.game import Millis, PlayerId, Value
from feltside.poker import standings
from feltside.poker.night.chip_case import ChipCase
from feltside.poker.night.currency import Currency
from feltside.poker.settings import HoldemSettings
from feltside.poker.state import PokerState
from feltside.rooms.room import Room
from feltside.storage.clubs import Membership, Role


class FormerName(Value, frozen=True):
    person: PlayerId
    name: str


class ClubPerson(Value, frozen=True):
    id: PlayerId
    name: str
    label: str
    """The name, told apart from any namesake's."""
    guest: bool
    retired: bool
    nights: int
    last_played: Day | None
    merged: list[FormerName]
    """Those merged into them, whom `unmerge_person` can part again."""


class ClubSeason(Value, frozen=True):
    id: int
    name: str
    starts: Day | None
    ends: Day | None
    scoring: Scoring
    nights: int


class ClubRecords(Value, frozen=True):
    """For those who may see the standings."""

    people: list[ClubPerson]
    """By name."""
    seasons: list[ClubSeason]
    """Oldest first."""
    season: int
    """The one that today is in."""


class ClubMember(Value, frozen=True):
    """Someone's devices, and what they may do."""

    id: str
    name: str
    role: Role
    person: PlayerId | None
    """For someone who is asking, whoever has the name that they gave."""
    is_you: bool


class ClubImport(Value, frozen=True):
    id: int
    at: Millis
    name: str
    nights: int


class Organising(Value, frozen=True):
    """For organisers."""

    members: list[ClubMember]
    set_ups: tuple[SetUp, ...]
    last_settings: HoldemSettings | None
    last_players: list[PlayerId]
    chip_case: ChipCase
    money_case: ChipCase
    seen_by: Audience
    keeps_debts: bool
    utc_offset: int | None
    has_recovery_code: bool
    imports: list[ClubImport]


class LatestGame(Value, frozen=True):
    code: str
    date: Day
    stage: Literal["open", "playing", "over"]
    """Over once it has ended, or been left for twelve hours."""
    players: int


class ClubView(Value, frozen=True):
    code: str
    name: str
    currency: Currency
    today: Day
    role: Role | None
    """Null for a visitor."""
    me: PlayerId | None
    latest_game: LatestGame | None
    records: ClubRecords | None
    organising: Organising | None


def _people(books: Books) -> list[ClubPerson]:
    nights: Counter[PlayerId] = Counter()
    last: dict[PlayerId, Day] = {}
    for night in books.nights.values():
        nights.update(played := people_of(books, night))
        last.update(dict.fromkeys(played, night.date))
    former: dict[PlayerId, list[FormerName]] = {}
    for id_, into in books.merged.items():
        if id_ in books.names:
            former.setdefault(into, []).append(FormerName(id_, books.names[id_]))
    people = [
        ClubPerson(
            id_,
            books.names[id_],
            label,
            books.entry(id_).guest,
            books.entry(id_).retired,
            nights[id_],
            last.get(id_),
            former.get(id_, []),
        )
        for id_, label in books.people.items()
    ]
    return sorted(people, key=lambda each: each.label.casefold())


def _seasons(books: Books) -> list[ClubSeason]:
    seasons = books.club.seasons
    nights = Counter(books.season_on(night.date).id for night in books.counted)
    ends = [str(date.fromisoformat(each.starts or "") - timedelta(1)) for each in seasons[1:]]
    return [
        ClubSeason(each.id, each.name, each.starts, end, each.scoring, nights[each.id])
        for each, end in zip(seasons, [*ends, None], strict=True)
    ]


def person_of(books: Books, membership: Membership | None) -> PlayerId | None:
    person = books.person(membership.player or 0) if membership else None
    return person if person in books.people else None


def _last_players(books: Books, latest: Room[PokerState] | None) -> list[PlayerId]:
    playing = [each.id for each in standings.entrants(latest.state)] if latest else []
    if not playing and books.nights:
        playing = [each.person for each in next(reversed(books.nights.values())).results]
    people = dict.fromkeys(map(books.person, playing or books.people))
    return [id_ for id_ in people if id_ in books.people and not books.entry(id_).retired]


def _member(books: Books, member: Membership, own: Membership) -> ClubMember:
    person = person_of(books, member)
    name = books.people[person] if person else member.name
    if member.role == "asking":
        person = next(iter(named(books, books.club, name)), None)
    return ClubMember(member.id, name, member.role, person, is_you=member == own)


def _organising(
    books: Books,
    own: Membership,
    members: Sequence[Membership],
    latest: Room[PokerState] | None,
    now: Millis,
) -> Organising:
    club, imported = books.club, Counter(night.import_id for night in books.own.values())
    return Organising(
        members=[_member(books, each, own) for each in members],
        set_ups=club.set_ups,
        last_settings=latest.state.settings if latest else None,
        last_players=_last_players(books, latest),
        chip_case=club.chip_case,
        money_case=club.money_case,
        seen_by=club.seen_by,
        keeps_debts=keeps_debts(club, max(now, club.debts_from)),
        utc_offset=club.utc_offset,
        has_recovery_code=club.recovery_digest is not None,
        imports=[ClubImport(e.id, e.at, e.name, imported[e.id]) for e in club.imports],
    )


def _latest_game(books: Books, room: Room[PokerState]) -> LatestGame:
    state, game = room.state, books.games.get(room.code)
    over = state.night.ended or (state.started and not (game and game.in_play))
    return LatestGame(
        room.code,
        day_of(books.club, state.night.opened_at),
        "over" if over else "playing" if state.started else "open",
        len(standings.entrants(state)),
    )


def club_view(
    books: Books,
    own: Membership | None,
    members: Sequence[Membership],
    latest: Room[PokerState] | None,
    now: Millis,
) -> ClubView:
    club, role, today = books.club, own.role if own else None, day_of(books.club, now)
    is_member, records = role in ("member", "organiser"), None
    if is_member or club.seen_by == "anyone":
        people = books.keep("people", lambda: _people(books))
        records = ClubRecords(people, _seasons(books), books.season_on(today).id)
    game = latest and _latest_game(books, latest)
    return ClubView(
        club.code,
        club.name,
        club.currency,
        today,
        role,
        me=person_of(books, own) if is_member else None,
        # A finished game's room shows its money to whoever joins it.
        latest_game=game if game and (is_member or game.stage != "over") else None,
        records=records,
        organising=_organising(books, own, members, latest, now)
        if own and role == "organiser"
        else None,
    )
