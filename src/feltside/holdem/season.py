"""Standings across the games that "Same again" links. People keep their ids from game to game."""

from collections.abc import Sequence
from itertools import accumulate

from feltside.game import Millis, PlayerId, Value
from feltside.holdem import standings
from feltside.holdem.currency import CURRENCIES, Currency
from feltside.holdem.ledger import ledger
from feltside.holdem.state import Table, distinct_names


class SeasonGame(Value, frozen=True):
    at: Millis
    is_tournament: bool
    hands: int
    ended: bool


class SeasonStanding(Value, frozen=True):
    player: PlayerId
    name: str
    rank: int
    games: int
    wins: int
    """Finished games in which they came first, or had the best result."""
    total: int
    results: list[int | None]
    """For each game; null where they did not play."""
    running: list[int]
    """Their total after each game, for the chart."""


class Season(Value, frozen=True):
    currency: Currency
    games: list[SeasonGame]
    standings: list[SeasonStanding]
    left_out: int
    """Games in another currency, which cannot be added to these."""


def _winners(table: Table, results: dict[PlayerId, int]) -> list[PlayerId]:
    if not table.ended:
        return []
    if table.settings.tournament:
        return [player for player, place in standings.places(table).items() if place == 1]
    return [player for player, result in results.items() if 0 < result == max(results.values())]


def season_of(tables: Sequence[Table], currency: str) -> Season:
    """`tables` are oldest first. A game counts once a hand of it has been played."""
    played = [table for table in tables if table.play.hands]
    games = [table for table in played if table.settings.currency == currency]
    nights = [{line.player: line.result for line in ledger(table)} for table in games]
    winners = [_winners(table, night) for table, night in zip(games, nights, strict=True)]
    people = {player.id: player for table in games for player in standings.entrants(table)}
    totals = {player: sum(night.get(player, 0) for night in nights) for player in people}
    rows = [
        SeasonStanding(
            player=player,
            name=name,
            rank=1 + sum(total > totals[player] for total in totals.values()),
            games=sum(player in night for night in nights),
            wins=sum(player in best for best in winners),
            total=totals[player],
            results=[night.get(player) for night in nights],
            running=list(accumulate(night.get(player, 0) for night in nights)),
        )
        for player, name in distinct_names(list(people.values())).items()
    ]
    return Season(
        currency=CURRENCIES[currency],
        games=[
            SeasonGame(t.opened_at, t.settings.tournament is not None, t.play.hands, t.ended)
            for t in games
        ],
        standings=sorted(rows, key=lambda row: row.rank),
        left_out=len(played) - len(games),
    )
