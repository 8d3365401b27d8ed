"""Nights with real chips, set up in the game's own words. Money is in cents."""

from feltside.poker.commands.real_chips import KnockOut
from feltside.poker.records.book import read_book
from feltside.poker.records.settlement import settle
from tests.poker.kitchen import HOST, LEVELS, Kitchen

CASE = [
    {"colour": "White", "value": 25, "count": 150},
    {"colour": "Red", "value": 100, "count": 150},
    {"colour": "Green", "value": 500, "count": 100},
    {"colour": "Black", "value": 1000, "count": 100},
]


class RealNight(Kitchen):
    @property
    def real(self):
        return self.view.real_chips

    @property
    def payments(self):
        return [payment.text for payment in settle(self.state).payments]

    @property
    def places(self):
        return {each.player: each.place for each in self.view.tournament.places}

    @property
    def seats(self):
        return {e.player: (e.table, e.seat) for e in self.real.players if e.table}

    @property
    def tables(self):
        found = {}
        for player, (table, _) in sorted(self.seats.items(), key=lambda pair: pair[1]):
            found.setdefault(table, []).append(player)
        return found

    @property
    def lengths(self):
        return [len(players) for players in self.tables.values()]

    def entries_of(self, player):
        return [each for each in read_book(self.state).entries if each.player == player]

    def count(self, *amounts):
        for player, chips in enumerate(amounts, 1):
            self.do("cash_out", player=player, chips=chips)
        return self

    def out(self, *players, by=()):
        for player in players:
            winners = [by] if by else []
            self.apply(KnockOut(player, tuple(winners)), HOST)
        return self


def cash_night(*buy_ins, **settings):
    """Of A, B, C and so on, who are players 1, 2, 3."""
    night = RealNight(real_chips=True, in_money=True, **settings)
    for name, chips in zip("ABCDEFGH", buy_ins, strict=False):
        night.do("add_player", name=name, chips=chips)
    return night


def real_tournament(players, seats=9, **terms):
    """Everyone pays 20.00, and the clock has started."""
    night = RealNight(real_chips=True, seats=seats, tournament={"levels": LEVELS, **terms})
    for number in range(1, players + 1):
        night.do("add_player", name=f"P{number}")
    return night.do("start_clock")
