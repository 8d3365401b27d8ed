"""Who is at a poker night, and their accounts with its bank."""

from typing import Any, Final

from msgspec.structs import replace

from feltside.game import MemberId, Millis, PlayerId, Row, Value
from feltside.poker.night.balances import NO_MONEY, Money
from feltside.poker.night.bank import Account
from feltside.poker.night.entries import BankEntry, EntryRequest, Sharing
from feltside.poker.night.merger import Merger
from feltside.refusal import Refusal

MAX_PLAYERS: Final = 40
"""With a buy-in. Absentees and passers-by do not count."""
FIRST_CLUB_PLAYER: Final[PlayerId] = 10**9
"""A club numbers the people whom it adds from here, and its games stay below."""


class Player(Row, frozen=True):
    id: PlayerId
    name: str
    member: MemberId | None = None
    regular: bool = False
    """Known from an earlier game of the season."""
    account: Account = Account()


class Night(Value, frozen=True, omit_defaults=True):
    opened_at: Millis
    players: dict[PlayerId, Player]
    """Those who have left too."""
    next_player: PlayerId = 1
    ended: bool = False
    merges: tuple[Merger, ...] = ()
    """Oldest first, with those of earlier nights."""
    parted: tuple[PlayerId, ...] = ()
    """Whose merge from an earlier night was taken back in this one."""
    entries: tuple[BankEntry, ...] = ()
    """With real chips: the bank's book, from which the accounts follow."""
    requests: tuple[EntryRequest, ...] = ()
    sharing: Sharing | None = None
    money: Money = NO_MONEY
    last_id: int = 0
    """Of the entries, expenses and payments."""
    fund_holder: str | None = None
    """The name of whoever keeps the club's fund."""

    def next_id(self) -> tuple["Night", int]:
        return replace(self, last_id=self.last_id + 1), self.last_id + 1

    def person(self, player: PlayerId) -> PlayerId:
        """Who they now are, after any merges."""
        for each in self.merges:
            if each.player == player:
                return self.person(each.into)
        return player

    def remembers(self, player: PlayerId) -> bool:
        """Whether they must be kept even without a buy-in."""
        return self.players[player].regular or self.money.mentions(player)

    def played_by(self, member: MemberId) -> Player | None:
        for player in self.players.values():
            if player.member == member:
                return player
        return None

    def welcome(self, name: str, most: int = MAX_PLAYERS) -> tuple["Night", Player]:
        if sum(each.account.bought > 0 for each in self.players.values()) >= most:
            message = f"A game can have at most {most} different players."
            raise Refusal(message, code="too_many_players")
        player = Player(self.next_player, name)
        players = self.players | {player.id: player}
        return replace(self, players=players, next_player=player.id + 1), player

    def change(self, player: PlayerId, **fields: Any) -> "Night":
        changed = replace(self.players[player], **fields)
        return replace(self, players=self.players | {player: changed})

    def link(self, player: PlayerId | None, member: MemberId) -> "Night":
        """A member plays one player at most."""
        before = self.played_by(member)
        night = self.change(before.id, member=None) if before else self
        return night if player is None else night.change(player, member=member)

    def without_request(self, player: PlayerId) -> "Night":
        return replace(self, requests=tuple(e for e in self.requests if e.player != player))

    def cancel_buy_in(self, player: PlayerId) -> "Night":
        """For someone who never played."""
        if self.remembers(player):
            return self.change(player, account=Account())
        return replace(self, players={id_: p for id_, p in self.players.items() if id_ != player})

    def end(self) -> "Night":
        """Requests that nobody answered lapse."""
        players = {
            id_: replace(player, account=replace(player.account, request=None))
            for id_, player in self.players.items()
        }
        return replace(self, players=players, requests=(), ended=True)
