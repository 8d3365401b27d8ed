"""Adding, renaming, merging and removing a club's people."""

from msgspec.structs import replace

from feltside.club.books import Books
from feltside.club.model import MAX_PEOPLE, Club, Person
from feltside.game import Millis, PlayerId
from feltside.refusal import Refusal
from feltside.text import clean_name


def new_person(
    books: Books, club: Club, name: str, now: Millis, *, guest: bool = False
) -> tuple[Club, PlayerId]:
    """`club` is that of the books, with whatever this change has already done to it."""
    if len(books.names) + club.last_person - books.club.last_person >= MAX_PEOPLE:
        raise Refusal(f"A club can have at most {MAX_PEOPLE:,} people.", code="too_many_people")
    person = Person(club.last_person + 1, clean_name(name), now, guest)
    return replace(club, people=(*club.people, person), last_person=person.id), person.id
