"""Adding, renaming, merging and removing a club's people."""

from collections.abc import Container, Iterable
from typing import Final

from msgspec.structs import replace

from feltside.club.books import Books
from feltside.club.changes import commands
from feltside.club.model import MAX_PEOPLE, Club, Edit, MergeNote, Person
from feltside.game import Millis, PlayerId
from feltside.refusal import Refusal
from feltside.text import clean_name, name_key, unused_name

_MOST_MERGES: Final = 2 * MAX_PEOPLE


def new_person(
    books: Books, club: Club, name: str, now: Millis, *, guest: bool = False
) -> tuple[Club, PlayerId]:
    """`club` is that of the books, with whatever this change has already done to it."""
    if len(books.names) + club.last_person - books.club.last_person >= MAX_PEOPLE:
        raise Refusal(f"A club can have at most {MAX_PEOPLE:,} people.", code="too_many_people")
    person = Person(club.last_person + 1, clean_name(name), now, guest)
    return replace(club, people=(*club.people, person), last_person=person.id), person.id


def named(books: Books, club: Club, name: str) -> list[PlayerId]:
    """Those who have this name, with any whom this change has added."""
    added = {each.id: each.name or "" for each in club.people if each.id > books.club.last_person}
    names = {id_: books.names[id_] for id_ in books.people} | added
    return [id_ for id_, theirs in names.items() if name_key(theirs) == name_key(name)]


def _check_unused(books: Books, name: str, own: PlayerId | None = None) -> None:
    if others := [each for each in named(books, books.club, name) if each != own]:
        other = unused_name(name, books.names.values())
        message = (
            f"The club already has {books.names[others[0]]}. If this is someone else, try {other}."
        )
        raise Refusal(message, code="name_taken")


def add_person(books: Books, command: commands.AddPerson, now: Millis) -> Edit:
    _check_unused(books, clean_name(command.name))
    return Edit(new_person(books, books.club, command.name, now, guest=command.guest)[0])


def change_person(books: Books, command: commands.ChangePerson, now: Millis) -> Edit:
    person = books.entry(books.known(command.person))
    if command.name is not None and (name := clean_name(command.name)) != books.names[person.id]:
        _check_unused(books, name, person.id)
        person = replace(person, name=name, named_at=now)
    if command.guest is not None:
        person = replace(person, guest=command.guest)
    if command.retired is not None:
        person = replace(person, retired=command.retired)
    people = books.entries | {person.id: person}
    return Edit(replace(books.club, people=tuple(people.values())))


def mentioned(books: Books, without_nights: Container[str] = ()) -> set[PlayerId]:
    """Those whom a night, a merge or the club's money names."""
    club = books.club
    found = {
        each.person
        for id_, night in books.own.items()
        if id_ not in without_nights
        for each in night.results
    }
    for game in books.games.values():
        found.update(each.player for each in game.results.players)
        found.update(game.results.unpaid.parties() if game.results.unpaid else ())
    found.update(party for each in club.money for party in (each.payer, each.payee))
    return found | {*books.merged, *books.merged.values(), club.fund_holder or 0}


def with_names_kept(books: Books, edit: Edit) -> Edit:
    """Whoever the club's own records name gets an entry: a game can be reopened or deleted."""
    club = edit.club
    needed = {each.person for night in edit.put for each in night.results} | {club.fund_holder}
    needed.update(party for each in club.money for party in (each.payer, each.payee))
    needed.update(party for each in club.merges for party in (each.person, each.into))
    people = {each.id: each for each in club.people}
    for id_, name in books.names.items():
        if id_ in needed and not (entry := people.get(id_, Person(id_))).name:
            # With no `named_at`, the name that any game gives them still comes first.
            people[id_] = replace(entry, name=name)
    return replace(edit, club=replace(club, people=tuple(people.values())))


def without_people(
    books: Books, club: Club, people: Iterable[PlayerId], dropped_nights: Container[str] = ()
) -> Club:
    """Those of them whom anything else still names stay."""
    gone = set(people) - mentioned(books, dropped_nights)
    return replace(club, people=tuple(each for each in club.people if each.id not in gone))


def remove_person(books: Books, command: commands.RemovePerson, _: Millis) -> Edit:
    person = books.known(command.person)
    if person in mentioned(books):
        message = f"{books.people[person]} is in the club’s records. Retire or merge them instead."
        raise Refusal(message, code="person_in_use")
    return Edit(without_people(books, books.club, [person]))


def _noted(books: Books, note: MergeNote) -> Edit:
    if len(books.club.merges) >= _MOST_MERGES:
        raise Refusal("This club has made too many merges.", code="too_many_merges")
    return Edit(replace(books.club, merges=(*books.club.merges, note)))


def merge_people(books: Books, command: commands.MergePeople, now: Millis) -> Edit:
    person, into = books.known(command.person), books.known(command.into)
    if person == into:
        raise Refusal("Choose two different people to merge.", code="same_player")
    return _noted(books, MergeNote(now, person, into))


def unmerge_person(books: Books, command: commands.UnmergePerson, now: Millis) -> Edit:
    if command.person not in books.merged or command.person not in books.names:
        raise Refusal("That person has not been merged into anyone.", code="not_merged")
    return _noted(books, MergeNote(now, command.person, None))
