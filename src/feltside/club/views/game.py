"""What a game's room is told of its club."""

from collections import Counter
from typing import Literal

from feltside.club.books import Books, day_of
from feltside.club.debts import Pair, debts, keeps_debts, settled_elsewhere
from feltside.club.views.money import party_name
from feltside.game import PlayerId, Value
from feltside.poker import standings
from feltside.poker.night.balances import FUND
from feltside.poker.state import PokerState
from feltside.poker.words import in_line
from feltside.rooms.room import Room

ClubRole = Literal["organiser", "member"] | None


class NamedDebt(Value, frozen=True):
    payer: PlayerId
    payee: PlayerId
    amount: int
    text: str


class GameClub(Value, frozen=True):
    code: str
    name: str
    keeps_debts: bool
    """Whether this game's unticked payments become debts."""
    role: ClubRole
    """The asker's."""
    to_net: list[NamedDebt]
    """For a host who is a member: earlier debts among those playing, as `net_debts` takes them."""
    settled: list[NamedDebt]
    """This game's unticked payments that were paid in the club, or netted into a later game."""
    netted_too_much: bool
    """Some of the old debts in this game's payments have been paid since they were netted."""
    scores_knock_outs: bool
    """Whether this game's season gives points for them."""


class ClubOfGame(Value, frozen=True):
    club: GameClub | None


def _named(books: Books, payer: PlayerId, payee: PlayerId, amount: int) -> NamedDebt:
    owes = f"{{}} owes {{}} {books.club.currency.show(amount)}"
    return NamedDebt(
        payer, payee, amount, in_line(owes, party_name(books, payer), party_name(books, payee))
    )


def _to_net(books: Books, room: Room[PokerState]) -> list[NamedDebt]:
    if room.successor or room.state.currency.code != books.club.currency.code:
        return []
    here = {books.person(each.id): each.id for each in standings.entrants(room.state)}
    if standings.league_cut(room.state) or books.person(books.club.fund_holder or FUND) in here:
        here[FUND] = FUND
    return [
        _named(books, here[each.payer], here[each.payee], each.amount)
        for each in debts(books, without=room.code)
        if each.payer in here and each.payee in here
    ]


def _netted_too_much(books: Books, room: Room[PokerState]) -> bool:
    # Once there is a next game, what this one took over may have been handed on again.
    if room.successor or not (old_debts := room.state.night.money.old_debts):
        return False
    netted: Counter[Pair] = Counter()
    for payer, payee, amount in old_debts:
        netted[books.person(payer), books.person(payee)] += amount
    owed = Counter({(e.payer, e.payee): e.amount for e in debts(books, without=room.code)})
    return any(payer != payee for payer, payee in netted - owed)


def game_club(books: Books, room: Room[PokerState], role: ClubRole, *, is_host: bool) -> GameClub:
    club, night = books.club, room.state.night
    keeps = bool(night.money.old_debts) or keeps_debts(club, night.opened_at)
    season = books.season_on(day_of(club, night.opened_at))
    return GameClub(
        club.code,
        club.name,
        keeps_debts=keeps and room.state.currency.code == club.currency.code,
        role=role,
        to_net=_to_net(books, room) if role and is_host else [],
        settled=[_named(books, *each) for each in settled_elsewhere(books, room.code)],
        netted_too_much=_netted_too_much(books, room),
        scores_knock_outs=season.scoring.per_knock_out > 0,
    )
