"""Changes to the whole table: its settings, its shoe, and starting over."""

from msgspec.structs import replace

from feltside.blackjack import dealing, events
from feltside.blackjack.draft import StepBuilder, why_not_yet, with_item
from feltside.blackjack.settings import BlackjackSettings
from feltside.blackjack.state import Player, Service, Table
from feltside.game import Context
from feltside.refusal import refuse


def _as_stored(settings: BlackjackSettings) -> BlackjackSettings:
    """With its rules spelt out, so that a later change to a casino changes no saved table."""
    return replace(settings, rules=settings.rules_in_force, stacked_cards=None)


def open_table(settings: BlackjackSettings, context: Context) -> Table:
    settings.check()
    shoe = dealing.sealed_shoe(1, settings, context, settings.stacked_cards or ())
    return Table(_as_stored(settings), shoe)


def why_not_retire_shoe(table: Table) -> str | None:
    if obstacle := why_not_yet(table, "retire the shoe"):
        return obstacle
    return None if table.shoe.dealt else "No card has been dealt from this shoe yet."


def retire_shoe(draft: StepBuilder) -> None:
    draft.context.actor.require_host("retire the shoe")
    refuse(why_not_retire_shoe(draft.table))
    dealing.replace_shoe(draft)


def change_settings(draft: StepBuilder, settings: BlackjackSettings) -> None:
    draft.context.actor.require_host("change the settings")
    draft.between_rounds("change the settings")
    settings.check()
    before = draft.table
    draft.change(
        settings=_as_stored(settings),
        boxes=tuple(replace(box, bet=settings.within_limits(box.bet)) for box in before.boxes),
    )
    # Nobody stays ready for a game that they did not agree to.
    draft.clear_readiness()
    draft.new_decision = True
    draft.emit(events.SettingsChanged())
    if not before.rounds:
        _apply_before_play(draft, before.settings)
    rules, shoe = settings.rules_in_force, before.shoe
    if settings.stacked_cards or rules.decks != shoe.decks or shoe.dealt >= rules.cut:
        dealing.replace_shoe(draft, settings.stacked_cards or ())


def _apply_before_play(draft: StepBuilder, old: BlackjackSettings) -> None:
    """Until the first round, new starting cash and a new default bet reach those already here."""
    settings = draft.table.settings
    for player in draft.table.players:
        cash = settings.starting_cash
        draft.change_player(player.id, bankroll=cash, bought_in=cash, buy_ins=1, tips=0)
    if settings.default_bet != old.default_bet:
        boxes = draft.table.boxes
        draft.change(boxes=tuple(replace(box, bet=settings.opening_bet) for box in boxes))


def why_not_start_over(table: Table, player: Player) -> str | None:
    if table.live_round:
        return "A round is in play. You can start over when it ends."
    if any(other.id != player.id and other.member is not None for other in table.players):
        return "Others play at this table, so it cannot start over. Buy in again instead."
    return None


def start_over(draft: StepBuilder) -> None:
    table, player = draft.table, draft.acting_player()
    refuse(why_not_start_over(table, player))
    cash = table.settings.starting_cash
    service = Service(wanted=player.service.wanted)
    fresh = Player(player.id, player.member, player.name, cash, cash, service=service)
    boxes = tuple(replace(box, bet=table.settings.opening_bet) for box in table.boxes)
    draft.change(players=with_item(table.players, player.id - 1, fresh), boxes=boxes, round=None)
    draft.emit(events.StartedOver())
    dealing.replace_shoe(draft)
