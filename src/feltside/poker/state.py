"""A poker room's state: the night, its table and its tournament, which know nothing of each other.

A player's chips are never stored: they are their balance with the bank, plus what they have won.
"""

from msgspec.structs import replace

from feltside.game import Actor, MemberId, PlayerId, Value
from feltside.poker.amounts import CHIPS, Chips, Unit
from feltside.poker.hand.state import Hand, Seat
from feltside.poker.night.bank import Account
from feltside.poker.night.currency import Currency
from feltside.poker.night.state import Night, Player
from feltside.poker.settings import HoldemSettings
from feltside.poker.table.state import NO_RESULTS, SeatedPlayer, Table, UndoableState
from feltside.poker.tournament.bounties import KnockOutRecord
from feltside.poker.tournament.state import Tournament
from feltside.refusal import Forbidden, Refusal
from feltside.text import has_namesakes, tell_apart


def may_act_for(actor: Actor, own: SeatedPlayer | None, seat: Seat) -> bool:
    return actor.is_host or (own is not None and own.seat == seat)


class PokerState(Value, frozen=True):
    settings: HoldemSettings
    currency: Currency
    night: Night
    table: Table
    tournament: Tournament = Tournament()

    @property
    def started(self) -> bool:
        if self.table.play.first_version or self.night.ended:
            return True
        if not self.settings.real_chips:
            return False
        if self.settings.tournament:
            return self.tournament.clock.started or bool(self.tournament.knock_outs)
        return bool(self.night.entries)

    @property
    def unit(self) -> Unit:
        return self.currency.unit if self.settings.in_money else CHIPS

    def knocked_out(self) -> dict[PlayerId, KnockOutRecord]:
        """With real chips: those who are out, and have not re-entered."""
        players = self.night.players
        return {
            each.player: each
            for each in self.tournament.knock_outs
            if each.entry == players[each.player].account.entries
        }

    @property
    def hand(self) -> Hand | None:
        return self.table.play.hand

    @property
    def hand_number(self) -> int:
        """Of the one being played, or else of the last one finished."""
        return self.table.play.hands + (self.table.play.hand is not None)

    def player(self, seated: SeatedPlayer) -> Player:
        return self.night.players[seated.player]

    def chips(self, player: PlayerId) -> Chips:
        """All they have at the table. Chips in the pot are still theirs until it is won."""
        won = self.table.play.results.get(player, NO_RESULTS).won
        return self.night.players[player].account.balance + won

    def at(self, seat: Seat) -> SeatedPlayer:
        for seated in self.table.seats:
            if seated.seat == seat:
                return seated
        self.check_seat(seat)
        raise Refusal(f"Nobody is sitting in seat {seat}.", code="seat_empty")

    def name_at(self, seat: Seat) -> str:
        return self.label(self.at(seat).player)

    def check_seat(self, seat: Seat) -> None:
        if not 1 <= seat <= self.settings.seats:
            message = f"The seats are numbered from 1 to {self.settings.seats}."
            raise Refusal(message, code="no_such_seat")

    def seat_of_member(self, member: MemberId) -> SeatedPlayer | None:
        players = self.night.players
        for seated in self.table.seats:
            if players[seated.player].member == member:
                return seated
        return None

    def controlled(self, seat: Seat, actor: Actor) -> tuple[SeatedPlayer, Player]:
        """Who is in a seat, if this actor may act for them."""
        seated = self.at(seat)
        player = self.player(seated)
        if not may_act_for(actor, self.seat_of_member(actor.id), seat):
            message = f"Only {player.name} or the host can act for seat {seat}."
            raise Forbidden(message, code="not_your_seat")
        return seated, player

    def seat_numbers(self) -> dict[PlayerId, Seat]:
        """Everyone's seat, then the last ones of those who have left. 0 with real chips."""
        present = (*self.table.seats, *self.table.waiting)
        return {each.player: each.seat for each in present} | self.table.last_seats

    def labels(self, players: list[Player] | None = None) -> dict[PlayerId, str]:
        """These players' names, or everyone's, told apart where they are the same."""
        seats = self.seat_numbers()
        ids = seats if players is None else [each.id for each in players]
        return tell_apart({id_: self.night.players[id_].name for id_ in ids}, seats.get)

    def label(self, player: PlayerId) -> str:
        players = self.night.players
        if has_namesakes(tuple([each.name for each in players.values()])):
            return self.labels().get(player) or players[player].name
        return players[player].name

    def seating(self, *changed: SeatedPlayer) -> "PokerState":
        return replace(self, table=self.table.seating(*changed))

    def with_account(self, player: PlayerId, account: Account) -> "PokerState":
        return replace(self, night=self.night.change(player, account=account))

    def with_play(self, play: UndoableState) -> "PokerState":
        return replace(self, table=replace(self.table, play=play))

    def check_between_hands(self, doing: str) -> None:
        if self.hand:
            raise Refusal(f"Finish or void this hand before you {doing}.", code="hand_in_play")
