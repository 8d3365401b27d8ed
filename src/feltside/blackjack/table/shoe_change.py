"""Taking a shoe out of play, and sealing the next."""

from feltside.blackjack.shoe.shoe import Shoe
from feltside.blackjack.table import events
from feltside.blackjack.table.settings import BlackjackSettings
from feltside.blackjack.table.state import Table
from feltside.blackjack.table.step_builder import StepBuilder, why_not_yet
from feltside.cards import Card
from feltside.game import Context
from feltside.refusal import Refusal, refuse


def sealed_shoe(
    number: int, settings: BlackjackSettings, context: Context, stack: tuple[Card, ...] = ()
) -> Shoe:
    if len(context.entropy) < 32:
        raise ValueError("A shoe needs 256 bits of entropy.")
    return Shoe(number, settings.rules_in_force.decks, context.entropy.hex(), stack)


def replace_shoe(step: StepBuilder, stack: tuple[Card, ...] = ()) -> None:
    old = step.table.shoe
    if old.dealt:
        step.change(retired=old.retire())
        step.emit(events.ShoeRetired(old.retire()))
        step.milestone = True
    step.change(shoe=sealed_shoe(old.number + 1, step.table.settings, step.context, stack))
    # A seed sent for the old commitment is known to the server, so it must not shuffle this shoe.
    step.clear_readiness()
    step.new_decision = True


def why_not_retire_shoe(table: Table) -> Refusal | None:
    if obstacle := why_not_yet(table, "retire the shoe"):
        return obstacle
    if not table.shoe.dealt:
        return Refusal("No card has been dealt from this shoe yet.", code="shoe_unused")
    return None


def retire_shoe(step: StepBuilder) -> None:
    step.context.actor.require_host("retire the shoe")
    refuse(why_not_retire_shoe(step.table))
    replace_shoe(step)
