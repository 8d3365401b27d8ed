"""Moving cards from the shoe to the hands and the dealer."""

from feltside.blackjack.round import events
from feltside.blackjack.round.builder import RoundBuilder
from feltside.blackjack.rules.hand import total_of
from feltside.cards import Card


def _draw(builder: RoundBuilder) -> Card:
    shoe = builder.shoe
    if shoe.is_dry:
        shoe = shoe.refilled(builder.round.first_position)
        builder.emit(events.DiscardsShuffled())
    card, builder.shoe = shoe.draw()
    builder.change_round(drawn=(*builder.round.drawn, card))
    return card


def deal_to_hand(builder: RoundBuilder, spot: int, index: int) -> None:
    card = _draw(builder)
    cards = (*builder.round.spots[spot].hands[index].cards, card)
    total = total_of(cards)
    builder.emit(events.CardDealt(builder.round.spots[spot].seat, index, card, *total))
    finished = total.points >= 21 or builder.round.rules.is_charlie(len(cards))
    builder.change_hand(spot, index, cards=cards, finished=finished)


def deal_to_dealer(builder: RoundBuilder) -> None:
    card = _draw(builder)
    builder.change_round(dealer=(*builder.round.dealer, card))
    builder.emit(events.DealerDrew(card, *total_of(builder.round.dealer)))


def deal_hole_card(builder: RoundBuilder) -> None:
    card, shown = _draw(builder), builder.round.dealer
    builder.change_round(dealer=(*shown, card), hole_hidden=True)
    builder.emit(events.DealerDrew(None, *total_of(shown)))


def turn_hole_card(builder: RoundBuilder) -> None:
    dealer = builder.round.dealer
    builder.change_round(hole_hidden=False)
    builder.emit(events.HoleTurned(dealer[1], *total_of(dealer)))
