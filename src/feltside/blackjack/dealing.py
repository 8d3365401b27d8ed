"""Moving cards: from the shoe to hands and the dealer, and the shoe out of play."""

from feltside.blackjack import events
from feltside.blackjack.draft import StepBuilder
from feltside.blackjack.rules.hand import Hand, total_of
from feltside.blackjack.settings import BlackjackSettings
from feltside.blackjack.shoe.shoe import Shoe
from feltside.cards import Card
from feltside.game import Context


def sealed_shoe(
    number: int, settings: BlackjackSettings, context: Context, stack: tuple[Card, ...] = ()
) -> Shoe:
    if len(context.entropy) < 32:
        raise ValueError("A shoe needs 256 bits of entropy.")
    return Shoe(number, settings.rules_in_force.decks, context.entropy.hex(), stack)


def replace_shoe(draft: StepBuilder, stack: tuple[Card, ...] = ()) -> None:
    old = draft.table.shoe
    if old.dealt:
        draft.change(retired=old.retire())
        draft.emit(events.ShoeRetired(old.retire()))
        draft.milestone = True
    draft.change(shoe=sealed_shoe(old.number + 1, draft.table.settings, draft.context, stack))
    # A seed sent for the old commitment is known to the server, so it must not shuffle this shoe.
    draft.clear_readiness()
    draft.new_decision = True


def _draw(draft: StepBuilder) -> Card:
    shoe = draft.table.shoe
    if shoe.is_dry:
        shoe = shoe.refilled(draft.round.first_position)
        draft.emit(events.DiscardsShuffled())
    card, shoe = shoe.draw()
    draft.change(shoe=shoe)
    draft.change_round(drawn=(*draft.round.drawn, card))
    return card


def deal_to_hand(draft: StepBuilder, spot: int, index: int) -> Hand:
    card = _draw(draft)
    cards = (*draft.round.spots[spot].hands[index].cards, card)
    total = total_of(cards)
    draft.emit(events.CardDealt(draft.round.spots[spot].seat, index, card, *total))
    return draft.change_hand(spot, index, cards=cards, finished=total.points >= 21)


def deal_to_dealer(draft: StepBuilder) -> None:
    card = _draw(draft)
    draft.change_round(dealer=(*draft.round.dealer, card))
    draft.emit(events.DealerDrew(card, *total_of(draft.round.dealer)))


def deal_hole_card(draft: StepBuilder) -> None:
    card, shown = _draw(draft), draft.round.dealer
    draft.change_round(dealer=(*shown, card), hole_hidden=True)
    draft.emit(events.DealerDrew(None, *total_of(shown)))


def turn_hole_card(draft: StepBuilder) -> None:
    dealer = draft.round.dealer
    draft.change_round(hole_hidden=False)
    draft.emit(events.HoleTurned(dealer[1], *total_of(dealer)))
