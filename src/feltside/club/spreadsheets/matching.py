"""Which of the club's people each name in a file is."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Final

from feltside.club.books import Books
from feltside.game import PlayerId
from feltside.refusal import Refusal
from feltside.text import MAX_NAME, name_key

Match = str
"""A person's id; `new`; `guest`; or `name` and the index of another of the file's names."""

_CHOICE: Final = re.compile(r"(\d{1,4}):(new|guest|\d{1,15}|name\d{1,4})", re.ASCII)
_MOST_COMPARED: Final = 30_000
_ALIKE: Final = 0.8


def file_names(books: Books) -> dict[PlayerId, str]:
    """As an export writes them: told apart from any namesake's, and still short enough."""

    def fitted(label: str, name: str) -> str:
        mark = label[len(name) :]
        return name[: MAX_NAME - len(mark)].rstrip() + mark

    return {id_: fitted(label, books.names[id_]) for id_, label in books.people.items()}


def known_names(books: Books) -> dict[str, PlayerId]:
    """By `name_key`: today's names, then those chosen in earlier imports, then former ones."""
    former = [(books.names[id_], id_) for id_ in books.merged if id_ in books.names]
    chosen = [alias for each in books.club.imports for alias in each.aliases]
    today = [(name, id_) for id_, name in file_names(books).items()]
    return {
        name_key(name): books.person(id_)
        for name, id_ in (*former, *chosen, *today)
        if books.person(id_) in books.people
    }


def _likeness(one: str, other: str) -> float:
    """Of two keys. "Ann" is like "Ann Lee", and "Jon" like "John"."""
    short, long = sorted((one, other), key=len)
    if (
        short[:1] != long[:1]
        or len(short) < 2
        or re.sub(r"\D", "", one) != re.sub(r"\D", "", other)
    ):
        return 0
    if long.startswith(short.rstrip(".")):
        return _ALIKE
    # "Dave K" and "Dave M" were written so to tell them apart.
    return 0 if one[:-1] == other[:-1] else SequenceMatcher(None, one, other).ratio()


def suggestions(
    books: Books, names: Sequence[str], matches: Sequence[Match], dates: Sequence[set[int]]
) -> list[Match | None]:
    """For each name that is new, whom it may be. Two names that played together are two people."""
    keys = [name_key(name) for name in names]
    found: list[Match | None] = [None] * len(names)
    if len(names) * (len(names) + len(books.people)) > _MOST_COMPARED:
        return found
    for index, key in enumerate(keys):
        if matches[index] != "new":
            continue
        met = {matches[other] for other in range(len(names)) if dates[index] & dates[other]}
        others = {
            str(id_): name_key(name) for id_, name in books.people.items() if str(id_) not in met
        }
        others |= {
            f"name{other}": keys[other]
            for other in range(index)
            if matches[other] == "new" and not dates[index] & dates[other]
        }
        scores = {match: _likeness(key, theirs) for match, theirs in others.items()}
        best = max(scores, key=scores.__getitem__, default=None)
        found[index] = best if best and scores[best] >= _ALIKE else None
    return found


def with_choices(books: Books, matches: Sequence[Match], choices: str) -> list[Match]:
    """`choices` is such as "0:new,3:name1". No name in the answer leads on to a third."""
    chosen = list(matches)
    for choice in filter(None, choices.split(",")):
        found = _CHOICE.fullmatch(choice)
        other = found[2].removeprefix("name") if found and found[2].startswith("name") else "0"
        if not found or max(int(found[1]), int(other)) >= len(chosen):
            raise Refusal(f"“{choice[:30]}” is not a match for this file.", code="invalid_value")
        chosen[int(found[1])] = str(books.known(int(found[2]))) if found[2].isdigit() else found[2]
    for index in range(len(chosen)):
        last, seen = index, {index}
        while chosen[last].startswith("name"):
            if (following := int(chosen[last].removeprefix("name"))) in seen:
                chosen[last] = "new"  # Each was said to be the other.
            else:
                seen.add(last := following)
        if last != index:
            chosen[index] = f"name{last}"
    return chosen
