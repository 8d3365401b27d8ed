"""A blackjack table as it is stored. It holds secrets: only views and events leave the server."""

from typing import Literal

from feltside.blackjack.casino.career import Career
from feltside.blackjack.casino.service import Service
from feltside.blackjack.round.state import Round
from feltside.blackjack.rules.house_rules import Rules
from feltside.blackjack.shoe.shoe import RetiredShoe, Shoe
from feltside.blackjack.table.settings import BlackjackSettings
from feltside.game import MemberId, Millis, PlayerId, Row, Value
from feltside.money import Cents


class SessionStats(Value, frozen=True):
    rounds: int = 0
    won: int = 0
    pushed: int = 0
    lost: int = 0
    blackjacks: int = 0
    best_round: Cents = 0


class Lapse(Value, frozen=True):
    """What a player's time ran out on, and in which round."""

    missed: Literal["bet", "insurance", "turn"]
    round: int


class Player(Row, frozen=True):
    id: PlayerId
    member: MemberId | None
    name: str
    bankroll: Cents
    bought_in: Cents
    last_net: Cents | None = None
    """Their result in the round on the felt, once it is settled."""
    buy_ins: int = 1
    winnings: Cents = 0
    tips: Cents = 0
    ready: bool = False
    seed: str | None = None
    timeouts: int = 0
    sitting_out: bool = False
    stats: SessionStats = SessionStats()
    service: Service = Service()
    lapse: Lapse | None = None
    """Kept until they next play or sit out, since they were probably not looking."""
    computer: bool = False
    """Played by the table itself. It has no member, and so is on nobody's record."""

    @property
    def is_vacant(self) -> bool:
        """A player's id is their place in `Table.players`, so one who goes leaves an empty row."""
        return not self.buy_ins


class Box(Row, frozen=True):
    """A taken seat, and the bet that stays on it between rounds."""

    seat: int
    player: PlayerId
    bet: Cents
    last_bet: Cents | None = None
    """What it was when it was last dealt to."""


class Merger(Row, frozen=True):
    """All that taking a merge back needs."""

    before: Player
    into: PlayerId
    into_member: MemberId | None
    boxes: tuple[Box, ...]
    added: bool
    """Whether the money of `before` went to the other."""
    unplayed: Player | None
    """The other, if it was their starting cash that was handed back."""


class Table(Value, frozen=True):
    settings: BlackjackSettings
    shoe: Shoe
    players: tuple[Player, ...] = ()
    boxes: tuple[Box, ...] = ()
    round: Round | None = None
    """The round in play, or the last one, which stays on the felt until the next."""
    rounds: int = 0
    retired: RetiredShoe | None = None
    deadline: Millis | None = None
    merges: tuple[Merger, ...] = ()
    altered: bool = False
    """Whether it has been on other than the usual terms, since it opened or started over."""
    career: Career | None = None

    @property
    def rules(self) -> Rules:
        return self.settings.rules_in_force

    @property
    def live_round(self) -> Round | None:
        return self.round if self.round and self.round.phase != "settled" else None

    @property
    def computers(self) -> list[Player]:
        return [player for player in self.players if player.computer]

    def player(self, player_id: PlayerId) -> Player:
        return self.players[player_id - 1]

    def player_of(self, member: MemberId) -> Player | None:
        for player in self.players:
            if player.member == member:
                return player
        return None

    def boxes_of(self, player: Player) -> list[Box]:
        return [box for box in self.boxes if box.player == player.id]

    def bets_of(self, player: Player) -> Cents:
        return sum([box.bet for box in self.boxes if box.player == player.id])

    def last_dealt_in(self) -> set[PlayerId]:
        """Those who played this shoe's latest round."""
        if self.round is None or self.round.shoe != self.shoe.number:
            return set()
        return {spot.player for spot in self.round.spots}

    def seated(self) -> list[Player]:
        """The people who have a seat, in the order of their first seats."""
        players = map(self.player, dict.fromkeys(box.player for box in self.boxes))
        return [player for player in players if not player.computer]
