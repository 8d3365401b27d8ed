"""Standings across the games that "Same again" links. People keep their ids from game to game."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import accumulate

from msgspec.structs import replace

from feltside.game import Millis, PlayerId, Value
from feltside.poker.night.currency import Currency
from feltside.poker.records.people import person_behind
from feltside.poker.records.results import NightResults, results_so_far
from feltside.poker.state import PokerState
from feltside.text import tell_apart


class SeasonGame(Value, frozen=True):
    at: Millis
    """When it was opened, which also names it within its season."""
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
    taken_out: list[SeasonGame]
    """Games that the host has taken out of the standings."""


def _game(night: NightResults) -> SeasonGame:
    return SeasonGame(night.at, night.is_tournament, night.hands, night.ended)


def _nets(night: NightResults) -> dict[PlayerId, int]:
    nets: Counter[PlayerId] = Counter()
    for each in night.players:
        nets[each.player] += each.paid_out - each.paid_in
    return nets


def _winners(night: NightResults) -> list[PlayerId]:
    if not night.ended:
        return []
    if night.is_tournament:
        return [each.player for each in night.players if each.place == 1]
    nets = _nets(night)
    return [player for player, net in nets.items() if 0 < net == max(nets.values())]


def _as_people(night: NightResults, person: Callable[[PlayerId], PlayerId]) -> NightResults:
    return replace(night, players=tuple(replace(e, player=person(e.player)) for e in night.players))


def season_of(
    nights: Sequence[NightResults], tonight: PokerState, taken_out: Sequence[NightResults] = ()
) -> Season:
    """A game counts once a hand of it has been played, or money has changed hands.

    `tonight` is the game that asks. It gives the currency, and may have newer names and merges.
    """
    currency, person = (
        tonight.currency,
        person_behind([*nights, *taken_out, results_so_far(tonight)]),
    )
    played = [night for night in nights if night.hands or any(_nets(night).values())]
    games = [_as_people(night, person) for night in played if night.currency.code == currency.code]
    games.sort(key=lambda night: night.at)
    nets, winners = [_nets(night) for night in games], [_winners(night) for night in games]
    people = {each.player: each for night in games for each in night.players}
    is_latest = all(night.at <= tonight.night.opened_at for night in games)
    known = tonight.night.players if is_latest else {}
    names = tell_apart(
        {id_: known.get(id_, each).name for id_, each in people.items()},
        lambda id_: people[id_].seat,
    )
    totals = {player: sum(night.get(player, 0) for night in nets) for player in people}
    rows = [
        SeasonStanding(
            player=player,
            name=name,
            rank=1 + sum(total > totals[player] for total in totals.values()),
            games=sum(player in night for night in nets),
            wins=sum(player in best for best in winners),
            total=totals[player],
            results=[night.get(player) for night in nets],
            running=list(accumulate(night.get(player, 0) for night in nets)),
        )
        for player, name in names.items()
    ]
    return Season(
        currency=currency,
        games=[_game(each) for each in games],
        standings=sorted(rows, key=lambda row: row.rank),
        left_out=len(played) - len(games),
        taken_out=sorted(map(_game, taken_out), key=lambda game: game.at),
    )
