"""Adding a file's nights to a club, and taking them back."""

from typing import Final

from msgspec.structs import replace

from feltside.club.books import Books
from feltside.club.changes.nights import MOST_IN_A_NOTE, check_day, new_nights
from feltside.club.changes.people import new_person, without_people
from feltside.club.changes.seasons import MAX_SEASONS
from feltside.club.model import Club, Edit, Import, PastNight, Result, Season
from feltside.club.spreadsheets.matching import with_choices
from feltside.club.spreadsheets.preview import Plan
from feltside.club.spreadsheets.scoring_words import scoring_from
from feltside.game import Millis, PlayerId, Value
from feltside.refusal import NotFound, Refusal, naming
from feltside.sheets.results.reader import added_up
from feltside.sheets.results.types import NightRead, ResultRead, ResultsRead, SeasonRead
from feltside.text import MAX_NAME, clean_name, name_key

_MOST_IMPORTS: Final = 100
"""Earlier ones keep their nights, and can no longer be taken back."""


class ImportWish(Value, frozen=True):
    name: str
    matches: str
    add_same_day: bool


def _seasons(club: Club, read: list[SeasonRead]) -> Club:
    read = sorted(read, key=lambda each: each.starts or "")
    if len({each.starts for each in read}) < len(read) or len(read) > MAX_SEASONS:
        message = f"The file needs at most {MAX_SEASONS} seasons, each with a start of its own."
        raise Refusal(message, code="season_clash")
    seasons: list[Season] = []
    for id_, each in enumerate(read, club.last_id + 1):
        with naming(f"The season “{each.name[:MAX_NAME]}”"):
            starts = each.starts if seasons else None
            if starts:
                check_day(starts)
            seasons.append(Season(id_, clean_name(each.name), starts, scoring_from(each.scoring)))
    return replace(club, seasons=tuple(seasons), last_id=seasons[-1].id)


def _past_night(night: NightRead, people: dict[str, PlayerId], mark: str, id_: int) -> PastNight:
    lines: dict[PlayerId, ResultRead] = {}
    for each in night.results:
        person = people[name_key(each.name)]
        lines[person] = added_up(lines[person], each) if person in lines else each
    return PastNight(
        "",
        night.date,
        tuple(
            Result(who, e.net, e.place, e.paid_in, e.knockouts, e.points)
            for who, e in lines.items()
        ),
        night.tournament,
        night.buy_in,
        night.entries,
        night.cut,
        night.note[:MOST_IN_A_NOTE],
        import_id=id_,
        fingerprint=mark,
    )


def _people(
    plan: Plan, club: Club, nights: list[NightRead], choices: str, now: Millis
) -> tuple[Club, dict[str, PlayerId]]:
    """Each name's person by its key, after adding those who are new."""
    matches = with_choices(plan.books, plan.matches, choices)
    by_index: dict[int, PlayerId] = {}
    people = {}
    for key in dict.fromkeys(name_key(each.name) for night in nights for each in night.results):
        index = plan.index[key]
        if matches[index].startswith("name"):
            index = int(matches[index].removeprefix("name"))
        if matches[index].isdigit():
            by_index[index] = int(matches[index])
        elif index not in by_index:
            guest = matches[index] == "guest"
            club, by_index[index] = new_person(
                plan.books, club, plan.names[index], now, guest=guest
            )
        people[key] = by_index[index]
    return club, people


def import_results(books: Books, read: ResultsRead, wish: ImportWish, now: Millis) -> Edit:
    """With nothing new in the file, nothing changes."""
    plan = Plan(books, read)
    wanted = ("new", "same_day") if wish.add_same_day else ("new",)
    taken = [index for index, status in enumerate(plan.statuses) if status in wanted]
    if not taken:
        return Edit(books.club)
    nights = [read.nights[index] for index in taken]
    id_ = books.club.last_id + 1
    club = replace(books.club, currency=plan.currency, last_id=id_)
    if plan.takes_seasons:
        club = _seasons(club, read.seasons)
    club, people = _people(plan, club, nights, wish.matches, now)
    past = [_past_night(read.nights[i], people, plan.fingerprints[i], id_) for i in taken]
    club, put = new_nights(books, club, past)
    left_out = {new.id for new, night in zip(put, nights, strict=True) if night.left_out}
    made = Import(
        id_,
        now,
        "".join(c for c in wish.name if c.isprintable()).strip() or "Pasted results",
        people=tuple(range(books.club.last_person + 1, club.last_person + 1)),
        aliases=tuple((key, who) for key, who in people.items() if plan.known.get(key) != who),
        seasons_before=books.club.seasons if plan.takes_seasons else (),
    )
    imports = (*club.imports, made)[-_MOST_IMPORTS:]
    return Edit(replace(club, imports=imports, left_out=club.left_out | left_out), put)


def take_back(books: Books, id_: int) -> Edit:
    """Its nights go, corrected or not, and the people it added whom nothing else names."""
    made = next((each for each in books.club.imports if each.id == id_), None)
    if made is None:
        raise NotFound("The club has no such import.", code="no_such_import")
    dropped = {night.id for night in books.own.values() if night.import_id == id_}
    club = without_people(books, books.club, made.people, dropped)
    # Someone who stays for another import's sake goes when that one does.
    staying = {each.id for each in club.people}.intersection(made.people)
    imports = [
        replace(each, people=(*each.people, *staying)) if each.id > id_ else each
        for each in club.imports
        if each is not made
    ]
    club = replace(club, imports=tuple(imports), left_out=club.left_out - dropped)
    if made.seasons_before and not (books.games or club.money or books.own.keys() - dropped):
        club = replace(club, seasons=made.seasons_before)
    return Edit(club, drop=tuple(dropped))
