"""What new settings would do to a night in play, for the host to see before saving them."""

from feltside.game import Millis, PlayerId, Value
from feltside.poker import standings
from feltside.poker.handlers.settings import with_settings
from feltside.poker.night.currency import Currency
from feltside.poker.settings import HoldemSettings
from feltside.poker.state import PokerState
from feltside.poker.tournament.settings import falls


class RepricedLine(Value, frozen=True):
    player: PlayerId
    name: str
    paid_in: int
    result: int
    new_paid_in: int
    new_result: int


class SettingsPreview(Value, frozen=True):
    row: int | None
    """The row of the new structure that a running clock would be in."""
    currency: Currency
    """That of the new amounts."""
    repriced: list[RepricedLine]
    """Everyone's line, if what anyone has paid in would change. Otherwise empty."""
    falling_blinds: list[str]
    """A sentence for each level at which the big blind would fall, unless it already did."""


def preview_settings(before: PokerState, settings: HoldemSettings, now: Millis) -> SettingsPreview:
    after = with_settings(before, settings, now)
    clock, lines = after.tournament.clock, []
    if before.started:
        names = before.labels(standings.entrants(before))
        lines = [
            RepricedLine(
                old.player, names[old.player], old.paid_in, old.result, new.paid_in, new.result
            )
            for old, new in zip(standings.ledger(before), standings.ledger(after), strict=True)
        ]
    repriced = after.currency != before.currency or any(e.paid_in != e.new_paid_in for e in lines)
    known = falls(before.settings.tournament)
    falling = [
        f"The big blind falls from {earlier:,} to {later:,} at level {number}."
        for (earlier, later), number in falls(settings.tournament).items()
        if (earlier, later) not in known
    ]
    return SettingsPreview(
        clock.index if clock.started else None, after.currency, lines if repriced else [], falling
    )
