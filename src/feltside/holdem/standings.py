"""A tournament's places and prizes."""

from functools import lru_cache
from itertools import groupby
from typing import Final

from feltside.game import PlayerId, Value
from feltside.holdem.events import KnockedOut, Told
from feltside.holdem.icm import chip_deal, icm_deal
from feltside.holdem.settings import Chips, hundredths
from feltside.holdem.shares import divide
from feltside.holdem.state import DealMethod, Hand, Player, Table
from feltside.holdem.words import ordinal


def entrants(table: Table) -> list[Player]:
    """Everyone who has bought in, in seat order."""
    if not table.former:
        return list(table.players)
    gone = [player for player in table.former if player.bought]
    return sorted([*table.players, *gone], key=lambda player: player.seat)


def survivors(table: Table) -> list[Player]:
    return [player for player in table.players if table.chips(player)]


def entry_fees(table: Table, player: Player) -> int:
    tournament = table.settings.tournament
    add_on_price = tournament.add_on_price if tournament else 0
    return player.entries * table.settings.buy_in_price + player.add_ons * add_on_price


def prize_pool(table: Table) -> int:
    return sum([entry_fees(table, player) for player in entrants(table)])


class UsualPrizes(Value, frozen=True):
    from_players: int
    percentages: tuple[float, ...]


USUAL_PRIZES: Final = (
    UsualPrizes(2, (100,)),
    UsualPrizes(5, (65, 35)),
    UsualPrizes(7, (50, 30, 20)),
)


def usual_prize_percentages(players: int) -> tuple[float, ...]:
    reached = [usual for usual in USUAL_PRIZES if usual.from_players <= players]
    return (reached or USUAL_PRIZES[:1])[-1].percentages


@lru_cache(maxsize=2048)
def _ladder(pool: int, percentages: tuple[float, ...], players: int) -> tuple[int, ...]:
    paid = divide(pool, hundredths(percentages[:players]))
    return (*paid, *[0] * (players - len(paid)))


def prizes(table: Table) -> tuple[int, ...]:
    """One for each place. With fewer players than prizes, the others grow in proportion."""
    tournament, players = table.settings.tournament, len(entrants(table))
    percentages = (tournament.prize_percentages if tournament else ()) or usual_prize_percentages(
        players
    )
    return _ladder(prize_pool(table), percentages, players)


def finishers(table: Table) -> list[tuple[int, list[Player]]]:
    """Each place that is decided, best first, with those who share it."""

    left = survivors(table)
    out = [player for player in entrants(table) if not table.chips(player)]
    decided = table.deal is not None or (table.started and len(left) == 1)

    def standing(player: Player) -> tuple[Chips, tuple[int, Chips]]:
        chips = table.chips(player)
        return chips, (0, 0) if chips else table.record(player).busted

    placed, place = (left + out, 1) if decided else (out, len(left) + 1)
    places = []
    for _, tied in groupby(sorted(placed, key=standing, reverse=True), standing):
        places.append((place, players := list(tied)))
        place += len(players)
    return places


def places(table: Table) -> dict[PlayerId, int]:
    return {player.id: place for place, players in finishers(table) for player in players}


def deal(table: Table, method: DealMethod) -> dict[PlayerId, int]:
    """What each player left would take."""
    left = survivors(table)
    if not left:
        return {}
    share = icm_deal if method == "icm" else chip_deal
    amounts = share([table.chips(player) for player in left], prizes(table)[: len(left)])
    return {player.id: amount for player, amount in zip(left, amounts, strict=True)}


def winnings(table: Table) -> dict[PlayerId, int]:
    """The whole pool. Until it is decided, those left count as if they had made a chip deal."""
    amounts = dict(table.deal.prizes) if table.deal else deal(table, "chips")
    ladder = prizes(table)
    for place, players in finishers(table):
        if players[0].id not in amounts:
            shared = divide(sum(ladder[place - 1 : place - 1 + len(players)]), [1] * len(players))
            amounts.update(zip([player.id for player in players], shared, strict=True))
    return amounts


def knocked_out(table: Table, hand: Hand) -> list[Told]:
    """Those who lost their last chip in the hand that has just been paid."""
    if table.settings.tournament is None:
        return []
    events: list[Told] = []
    for place, players in reversed(finishers(table)):
        for player in players:
            if not table.chips(player) and hand.contender(player.id):
                shared = ", shared" if len(players) > 1 else ""
                text = f"{player.name} is out in {ordinal(place)} place{shared}."
                events.append(KnockedOut(text, player.id, place))
    return events
