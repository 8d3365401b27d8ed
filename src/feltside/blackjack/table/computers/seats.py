"""Computer players fill empty seats between rounds, bet the minimum, and give way to people."""

from typing import Final

from msgspec.structs import replace

from feltside.blackjack.casino.service import Service
from feltside.blackjack.table.state import Box, Player
from feltside.blackjack.table.step_builder import StepBuilder

_NAMES: Final = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")
_SEATS: Final = (2, 6, 1, 7, 3, 5, 4)
"""The middle last, since that is where a person sits first."""
_BETS_BOUGHT: Final = 50
_MOST_STAKES: Final = 8
"""Four hands, each doubled. With less in hand, money would bend their strategy."""


def arrange(step: StepBuilder) -> None:
    """Runs after every command. One who stands up keeps their money for when they sit again."""
    table = step.table
    if table.live_round or not (table.settings.computer_players or table.computers):
        return
    boxes = [box for box in table.boxes if not table.player(box.player).computer]
    held = {box.player: box.seat for box in table.boxes if box not in boxes}
    wanted = min(table.settings.computer_players, len(_SEATS) - len(boxes))
    while len(step.table.computers) < wanted:
        _enrol(step)
    seated = sorted(step.table.computers, key=lambda each: each.id not in held)[:wanted]
    taken = {box.seat for box in boxes} | {held.get(each.id) for each in seated}
    free = (seat for seat in _SEATS if seat not in taken)
    bet = table.settings.min_bet
    for computer in seated:
        boxes.append(Box(held.get(computer.id) or next(free), computer.id, bet))
        if computer.bankroll < _MOST_STAKES * bet:
            step.buy_in(computer, _BETS_BOUGHT * bet)
    step.change(boxes=tuple(sorted(boxes, key=lambda box: box.seat)))


def _enrol(step: StepBuilder) -> None:
    table = step.table
    name, cash = _NAMES[len(table.computers)], _BETS_BOUGHT * table.settings.min_bet
    player = Player(len(table.players) + 1, None, name, cash, cash)
    step.change(
        players=(*table.players, replace(player, computer=True, service=Service(wanted=False)))
    )
