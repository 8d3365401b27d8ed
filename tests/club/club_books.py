"""A club's books with no server: nights written as they would be told."""

import msgspec

from feltside.club.books import Books
from feltside.club.changes.dispatch import CLUB_COMMANDS, apply
from feltside.club.model import Club
from feltside.club.standings import standings
from feltside.poker.night.currency import currency_of
from feltside.rooms.codec import one_of

COMMANDS = one_of(CLUB_COMMANDS)


class League:
    def __init__(self, **scoring):
        self.books, self.now = Books(Club("CLUB22", "League", currency_of("USD"), 0), [], []), 0
        self.do("save_season", season=1, name="Spring", scoring={"rank_by": "points", **scoring})

    def do(self, type_, **fields):
        self.now += 1000
        edit = apply(self.books, msgspec.convert({"type": type_, **fields}, COMMANDS), self.now)
        kept = {id_: night for id_, night in self.books.own.items() if id_ not in edit.drop}
        nights = kept | {night.id: night for night in edit.put}
        self.books = Books(edit.club, list(nights.values()), [])
        return self

    def id(self, name):
        return next(id_ for id_, theirs in self.books.names.items() if theirs == name)

    def tournament(self, order, date="2026-03-06", buy_in=20, extras=None, **details):
        """``"Ann Ben=Cy Di"``: best first, and Ben and Cy tie."""
        results = []
        for tied in order.split():
            place = len(results) + 1
            for name in tied.split("="):
                line = {"name": name, "place": place, "paid_in": buy_in * 100}
                results.append(line | (extras or {}).get(name, {}))
        night = {"date": date, "results": results, "buy_in": buy_in * 100, **details}
        return self.do("save_night", tournament=True, **night)

    def cash(self, date="2026-03-06", **nets):
        results = [{"name": name, "net": net * 100} for name, net in nets.items()]
        return self.do("save_night", date=date, results=results)

    def table(self, column="points", season=1):
        return {row.name: getattr(row, column) for row in standings(self.books, season).rows}
