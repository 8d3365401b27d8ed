"""Opening a table, and changing its settings."""

from msgspec.structs import replace

from feltside.blackjack.table import events
from feltside.blackjack.table.career import terms
from feltside.blackjack.table.computers import seats as computers
from feltside.blackjack.table.settings import BlackjackSettings, terms_of
from feltside.blackjack.table.shoe_change import replace_shoe, sealed_shoe
from feltside.blackjack.table.state import Table
from feltside.blackjack.table.step_builder import StepBuilder
from feltside.game import Context
from feltside.refusal import refuse


def _as_stored(settings: BlackjackSettings) -> BlackjackSettings:
    """With its rules spelt out, so that a later change to a casino changes no saved table."""
    return replace(settings, rules=settings.rules_in_force, stacked_cards=None)


def open_table(settings: BlackjackSettings, context: Context) -> Table:
    settings.check()
    shoe = sealed_shoe(1, settings, context, settings.stacked_cards or ())
    table = Table(_as_stored(settings), shoe, altered=not terms.are_usual(settings))
    step = StepBuilder(table, context)
    computers.arrange(step)
    return step.table


def change_settings(step: StepBuilder, settings: BlackjackSettings) -> None:
    step.context.actor.require_host("change the settings")
    step.between_rounds("change the settings")
    settings.check()
    before = step.table
    refuse(terms.why_not_change(before, settings))
    step.change(
        altered=before.altered or not terms.are_usual(settings),
        settings=_as_stored(settings),
        boxes=tuple(replace(box, bet=settings.within_limits(box.bet)) for box in before.boxes),
    )
    # Nobody stays ready for a game that they did not agree to.
    step.clear_readiness()
    step.new_decision = True
    step.emit(events.SettingsChanged(terms_of(before.settings), terms_of(step.table.settings)))
    if before.round is None and not before.career:
        _apply_before_play(step, before.settings)
    rules, shoe = settings.rules_in_force, before.shoe
    if settings.stacked_cards or rules.decks != shoe.decks or shoe.dealt >= rules.cut:
        replace_shoe(step, settings.stacked_cards or ())


def _apply_before_play(step: StepBuilder, old: BlackjackSettings) -> None:
    """At a new or restarted table, new starting cash and a new default bet apply at once."""
    settings = step.table.settings
    cash = settings.starting_cash
    for player in step.table.players:
        # Someone who played and left before the restart keeps their results.
        if not (player.stats.rounds or player.computer or player.is_vacant):
            step.change_player(player.id, bankroll=cash, bought_in=cash, buy_ins=1, tips=0)
    if settings.default_bet != old.default_bet:
        boxes = step.table.boxes
        step.change(boxes=tuple(replace(box, bet=settings.opening_bet) for box in boxes))
