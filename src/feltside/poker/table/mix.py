"""Which game a mix has come to, and whose choice it is."""

from collections.abc import Sequence

from feltside.poker.hand.games import Mix
from feltside.poker.hand.state import Hand, Seat, clockwise
from feltside.poker.table.state import MixPlace


def place_in(mix: Mix, place: MixPlace | None, players: int) -> MixPlace:
    """It passes over a game with too few cards, and starts again if the host takes its game out."""
    chosen_by = place.chosen_by if place else None
    at = mix.games.index(place.game) if place and place.game in mix.games else 0
    in_turn = mix.games[at:] + mix.games[:at]
    game = next((each for each in in_turn if players <= each.rules.most_players), in_turn[0])
    return place if place and place.game == game else MixPlace(game, chosen_by=chosen_by)


def hands_left(mix: Mix, place: MixPlace, players: int) -> int:
    """Of a rotation's game, counting the hand that is being played or is about to be."""
    return max((mix.hands_each or players) - place.hands, 1)


def chooser(place: MixPlace | None, seats: Sequence[Seat], button: Seat) -> Seat:
    """The choice goes round by itself, since the button stays still during stud."""
    start = place.chosen_by + 1 if place and place.chosen_by else button
    return min(seats, key=lambda seat: clockwise(start, seat))


def after_hand(mix: Mix | None, place: MixPlace | None, hand: Hand) -> MixPlace | None:
    if mix is None:
        return None
    place = place_in(mix, place, len(hand.players))
    if mix.kind == "dealers_choice":
        game = hand.game if hand.game in mix.games else place.game
        return MixPlace(game, chosen_by=hand.chosen_by or place.chosen_by)
    # A bomb pot, or a game that the host slips in, is an extra hand.
    if hand.bomb_pot or hand.game != place.game:
        return place
    if hands_left(mix, place, len(hand.players)) > 1:
        return MixPlace(place.game, place.hands + 1)
    return MixPlace(mix.games[(mix.games.index(place.game) + 1) % len(mix.games)])
