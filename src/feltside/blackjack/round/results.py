"""What each player won or lost in a finished round."""

from typing import NamedTuple

from feltside.blackjack.round.events import HandSettled, InsuranceSettled
from feltside.blackjack.round.record import PlayedHand
from feltside.blackjack.round.state import Round, Spot
from feltside.blackjack.rules.payouts import insurance_net, settle_hands
from feltside.game import PlayerId
from feltside.money import Cents


class PlayerResult(NamedTuple):
    spots: list[Spot]
    net: Cents
    hands: tuple[PlayedHand, ...]
    events: list[InsuranceSettled | HandSettled]


def result_of(round_: Round, player: PlayerId) -> PlayerResult:
    spots = [spot for spot in round_.spots if spot.player == player]
    hands: list[PlayedHand] = []
    events: list[InsuranceSettled | HandSettled] = []
    for spot in spots:
        if spot.insurance:
            events.append(InsuranceSettled(spot.seat, insurance_net(spot.insurance, round_.dealer)))
        settled = settle_hands(spot.hands, round_.dealer, round_.rules)
        for index, (outcome, net) in enumerate(settled):
            events.append(HandSettled(spot.seat, index, outcome, net))
            hands.append(PlayedHand(spot.hands[index].cards, outcome))
    return PlayerResult(spots, sum([event.net for event in events]), tuple(hands), events)
