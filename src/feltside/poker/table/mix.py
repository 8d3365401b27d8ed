"""Which game a mix has come to, and whose choice it is."""

from collections.abc import Sequence

from feltside.poker.hand.games import Mix, PokerGame
from feltside.poker.hand.state import Hand, Seat, clockwise
from feltside.poker.table.state import MixPlace


def place_in(mix: Mix, place: MixPlace | None) -> MixPlace:
    """A mix starts again if the host takes out the game that it had come to."""
    if place and place.game in mix.games:
        return place
    return MixPlace(mix.games[0], chosen_by=place.chosen_by if place else None)


def game_after(mix: Mix, game: PokerGame) -> PokerGame:
    return mix.games[(mix.games.index(game) + 1) % len(mix.games)]


def hands_left(mix: Mix, place: MixPlace, players: int) -> int:
    """Of a rotation's game, counting the hand that is being played or is about to be."""
    return max((mix.hands_each or players) - place.hands, 1)


def chooser(place: MixPlace, seats: Sequence[Seat], button: Seat) -> Seat:
    """The choice goes round by itself, since the button stays still during stud."""
    start = button if place.chosen_by is None else place.chosen_by + 1
    return min(seats, key=lambda seat: clockwise(start, seat))


def after_hand(mix: Mix | None, place: MixPlace | None, hand: Hand) -> MixPlace | None:
    if mix is None:
        return None
    place = place_in(mix, place)
    if mix.kind == "dealers_choice":
        game = hand.game if hand.game in mix.games else place.game
        return MixPlace(game, chosen_by=hand.chosen_by or place.chosen_by)
    # A bomb pot, or a game that the host slips in, is an extra hand.
    if hand.bomb_pot or hand.game != place.game:
        return place
    if hands_left(mix, place, len(hand.players)) > 1:
        return MixPlace(place.game, place.hands + 1)
    return MixPlace(game_after(mix, place.game))
