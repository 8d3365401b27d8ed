"""What importing a file would do: which of its nights are new, and who its names are."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import islice
from typing import Final, Literal

from feltside.club.books import Books
from feltside.club.model import MAX_NIGHTS, MAX_PEOPLE, Day, PastNight
from feltside.club.spreadsheets.matching import Match, known_names, suggestions
from feltside.game import PlayerId, Value
from feltside.poker.night.currency import Currency, currencies
from feltside.refusal import Refusal
from feltside.sheets.results.types import NightRead, ResultsRead
from feltside.text import name_key

Status = Literal["new", "already", "same_day", "other_currency"]
"""`same_day`: the club has another night on that date, of which this may be a second account."""

_MOST_A_DAY: Final = 20
"""How many of one day's nights are compared result by result."""


class ImportedName(Value, frozen=True):
    """The figures are those of the nights that can be added."""

    name: str
    nights: int
    net: int | None
    match: Match
    """A person's id, `new` or `guest`."""
    suggestion: Match | None
    """Someone with a name like it: a person's id, or `name` and an index in this list."""


class ImportedNight(Value, frozen=True):
    date: Day
    players: int
    off_by: int
    """What its results add up to, beyond any cut for the league."""
    status: Status


class NamedPerson(Value, frozen=True):
    id: PlayerId
    name: str


class ImportPreview(Value, frozen=True):
    currency: Currency
    nights: list[ImportedNight]
    """Oldest first."""
    names: list[ImportedName]
    people: list[NamedPerson]
    """The club's, by name."""
    notes: list[str]


def fingerprint(night: NightRead) -> str:
    """The same for the same results, in whichever layout and order."""
    rows = sorted(f"{name_key(e.name)} {e.net} {e.place} {e.points}" for e in night.results)
    return hashlib.sha256("\n".join([night.date, *rows]).encode()).hexdigest()[:20]


def is_blank(books: Books) -> bool:
    """Nothing in it yet depends on its currency or its seasons."""
    return not (books.own or books.games or books.club.money)


def _currency(books: Books, nights: list[NightRead]) -> Currency:
    """A blank club takes the file's."""
    own = books.club.currency
    named = Counter(night.currency for night in nights if night.currency and not night.left_out)
    if not named or not is_blank(books) or books.club.set_ups:
        return own
    theirs = next((each for each in currencies() if each.code == named.most_common(1)[0][0]), own)
    # Amounts without a currency have been read in the club's smallest unit.
    fits = theirs.decimals == own.decimals or all(night.currency for night in nights)
    return theirs if fits else own


def _content(lines: Iterable[tuple[PlayerId | None, int | None, int | None]]) -> Counter[object]:
    return Counter((person, place if net is None else net) for person, net, place in lines)


class Plan:
    """A file set against the books."""

    def __init__(self, books: Books, read: ResultsRead) -> None:
        if len(read.nights) > MAX_NIGHTS:
            raise Refusal(f"A club can add at most {MAX_NIGHTS:,} nights.", code="too_many_nights")
        self.books, self.read = books, read
        self.currency = _currency(books, read.nights)
        self.known = known_names(books)
        self.fingerprints = [fingerprint(night) for night in read.nights]
        self.statuses = self._statuses()
        self.addable = [
            night
            for night, status in zip(read.nights, self.statuses, strict=True)
            if status in ("new", "same_day")
        ]
        first: dict[str, str] = {}
        members = set()
        for each in (each for night in self.addable for each in night.results):
            first.setdefault(key := name_key(each.name), each.name)
            if not each.guest:
                members.add(key)
        if len(first) > MAX_PEOPLE:
            raise Refusal(f"A club can have at most {MAX_PEOPLE:,} people.", code="too_many_people")
        self.names = list(first.values())
        self.index = {key: index for index, key in enumerate(first)}
        self.matches = [
            str(self.known[key]) if key in self.known else "new" if key in members else "guest"
            for key in first
        ]

    def _is_same(self, night: NightRead, past: PastNight) -> bool:
        if len(past.results) != len(night.results):
            return False
        ours = ((e.person, e.net, e.place) for e in past.results)
        theirs = ((self.known.get(name_key(e.name)), e.net, e.place) for e in night.results)
        pointed = sorted(e.points or 0 for e in past.results)
        return _content(ours) == _content(theirs) and pointed == sorted(
            e.points or 0 for e in night.results
        )

    def _statuses(self) -> list[Status]:
        """Each of the club's nights answers for one of the file's, so twins stay two."""
        unclaimed: defaultdict[Day, dict[str, PastNight]] = defaultdict(dict)
        by_mark: defaultdict[str | None, list[PastNight]] = defaultdict(list)
        for past in self.books.nights.values():
            unclaimed[past.date][past.id] = past
            by_mark[past.fingerprint].append(past)
        statuses: list[Status] = []
        for night, mark in zip(self.read.nights, self.fingerprints, strict=True):
            # A corrected night keeps its fingerprint, even on another date.
            marked = (each for each in by_mark[mark] if each.id in unclaimed[each.date])
            that_day = islice(unclaimed[night.date].values(), _MOST_A_DAY)
            alike = (each for each in that_day if self._is_same(night, each))
            if same := next(marked, None) or next(alike, None):
                del unclaimed[same.date][same.id]
            foreign = night.currency not in (None, self.currency.code)
            statuses.append("already" if same else "other_currency" if foreign else "new")
        return [
            "same_day" if status == "new" and unclaimed[night.date] else status
            for night, status in zip(self.read.nights, statuses, strict=True)
        ]

    @property
    def takes_seasons(self) -> bool:
        return bool(self.read.seasons) and is_blank(self.books)


def _notes(plan: Plan) -> list[str]:
    notes, own = list(plan.read.notes), plan.books.club.currency
    if plan.currency.code != own.code:
        notes.append(f"The club’s currency becomes {plan.currency.code}, as in the file.")
    if plan.takes_seasons:
        notes.append("The club takes the file’s seasons, and how each gives points.")
    elif plan.read.seasons and plan.addable:
        notes.append("The club keeps its own seasons, and how each gives points.")
    if cuts := sum(night.cut for night in plan.addable):
        notes.append(
            f"The league’s cuts, {plan.currency.show(cuts)} in all, go into the fund. "
            "What the fund has paid out is not imported."
        )
    return notes


def preview(books: Books, read: ResultsRead) -> ImportPreview:
    plan = Plan(books, read)
    played: list[set[int]] = [set() for _ in plan.names]
    nets: list[int | None] = [None] * len(plan.names)
    for number, night in enumerate(plan.addable):
        for each in night.results:
            played[index := plan.index[name_key(each.name)]].add(number)
            if each.net is not None:
                nets[index] = (nets[index] or 0) + each.net
    suggested = suggestions(books, plan.names, plan.matches, played)
    return ImportPreview(
        plan.currency,
        [
            ImportedNight(night.date, len(night.results), night.off_by + night.cut, status)
            for night, status in zip(read.nights, plan.statuses, strict=True)
        ],
        [
            ImportedName(name, len(played[i]), nets[i], plan.matches[i], suggested[i])
            for i, name in enumerate(plan.names)
        ],
        sorted((NamedPerson(*each) for each in books.people.items()), key=lambda e: e.name.lower()),
        _notes(plan),
    )
