"""What is being played, and what may be asked for the next hand."""

from functools import lru_cache
from typing import Final

from feltside.game import Value
from feltside.poker.amounts import Chips, Unit
from feltside.poker.hand import games, legal
from feltside.poker.hand.games import PokerGame
from feltside.poker.hand.state import Hand, Seat
from feltside.poker.hand.streets import STREETS
from feltside.poker.hand.variants import Limit, VariantName
from feltside.poker.handlers.hands import next_hand
from feltside.poker.stakes import Stakes
from feltside.poker.state import PokerState
from feltside.poker.table import mix
from feltside.poker.table.button import Lineup
from feltside.refusal import sentence

_CARDS_TO_DEAL: Final = 47
"""The deck, less stud's four burnt cards and the bottom one."""


class GameView(Value, frozen=True):
    variant: VariantName
    betting: Limit
    name: str
    stakes: str
    """``blinds 5/10``, or in stud ``bets 10/20, ante 2, bring-in 3``."""
    rules: tuple[str, str, str]
    """The cards, what wins, and the betting."""
    has_blinds: bool
    hole_cards: int
    """At the showdown."""
    board_cards: int
    hi_lo: bool


class RotationView(Value, frozen=True):
    hands_left: int
    """Of the game that is due, counting the hand being played or about to be."""
    games: list[str]
    """Their names: the one that is due, then the others in turn."""


class HandView(Value, frozen=True):
    """How the hand being played differs from a plain one."""

    look_for: str | None
    """In stud, until `first_to_act` comes: whose upcards start."""
    first_seats: list[Seat]
    """Those that `first_to_act` may name."""
    board_cards_out: int
    boards: int
    double_board: bool
    bomb_pot: Chips
    straddlers: tuple[Seat, ...]
    can_run_it: bool
    """Whether the house runs it twice, and `run_it` would be accepted now."""
    deck_may_run_out: bool
    """In stud: so many are in that the last card may be one that everyone shares."""


class GameChoice(Value, frozen=True):
    variant: VariantName
    betting: Limit
    name: str
    why_not: str | None


class StraddleOffer(Value, frozen=True):
    seat: Seat
    chips: Chips


class NextHandView(Value, frozen=True):
    """What `plan_hand` has asked for, and what the house offers with the next hand's game."""

    chooser: Seat | None
    """At dealer's choice."""
    choices: list[GameChoice]
    """The games of a mix."""
    straddles: int
    straddle_offers: list[StraddleOffer]
    """In order. To take the second, ask for 2."""
    bomb_pot: Chips
    bomb_pot_offer: Chips
    """0 if there is none."""
    double_board: bool
    double_board_offer: bool


@lru_cache(maxsize=256)
def game_view(game: PokerGame, stakes: Stakes, max_raises: int, unit: Unit) -> GameView:
    rules = game.rules
    return GameView(
        game.variant,
        game.betting,
        game.name,
        games.describe_stakes(game, stakes, unit),
        (*rules.rules, games.describe_limit(game, stakes, max_raises, unit)),
        has_blinds=rules.upcards is None,
        hole_cards=rules.hole_cards,
        board_cards=rules.board_cards,
        hi_lo=rules.low is not None,
    )


def look_for(hand: Hand) -> str | None:
    if not (hand.awaiting_first and (upcards := hand.game.rules.upcards)):
        return None
    return upcards.brings_in if hand.on_first_street else upcards.starts


def hand_view(state: PokerState, hand: Hand) -> HandView:
    rules = hand.game.rules
    offered = state.settings.run_it_twice or hand.runs > 1
    return HandView(
        look_for=look_for(hand),
        first_seats=[
            e.seat for e in hand.players if hand.awaiting_first and legal.can_start(hand, e)
        ],
        board_cards_out=STREETS[hand.street].board,
        boards=hand.boards,
        double_board=hand.double_board,
        bomb_pot=hand.bomb_pot,
        straddlers=hand.straddlers,
        can_run_it=offered and not legal.why_not_run_again(hand),
        deck_may_run_out=bool(rules.upcards)
        and len(hand.players) * rules.hole_cards > _CARDS_TO_DEAL,
    )


def rotation_view(state: PokerState, lineup: Lineup | None) -> RotationView | None:
    if (rotation := state.settings.mix) is None or rotation.kind != "rotation":
        return None
    players = state.hand.players if state.hand else lineup.players if lineup else state.table.seats
    place = mix.place_in(rotation, state.table.play.mix, len(players))
    at, names = rotation.games.index(place.game), [each.name for each in rotation.games]
    return RotationView(mix.hands_left(rotation, place, len(players)), names[at:] + names[:at])


def next_hand_view(state: PokerState, lineup: Lineup | None) -> NextHandView | None:
    """None where nothing is switched on or asked for, as at a newcomer's table."""
    settings, asked = state.settings, next_hand.asked_for(state)
    extras = settings.straddles or settings.bomb_pot_blinds or settings.double_boards
    if lineup is None or not (settings.mix or extras or state.table.play.next_hand):
        return None
    straddles = len(next_hand.asked_straddles(state, lineup))
    offers = [StraddleOffer(*each) for each in next_hand.possible_straddles(state, lineup).items()]
    has_board = next_hand.next_game(state).rules.board_cards > 0
    return NextHandView(
        chooser=next_hand.chooser(state),
        choices=[
            GameChoice(e.variant, e.betting, e.name, sentence(next_hand.why_not_game(state, e)))
            for e in (settings.mix.games if settings.mix else ())
        ],
        straddles=straddles,
        straddle_offers=offers[: max(settings.straddles, straddles)],
        bomb_pot=asked.bomb_pot,
        bomb_pot_offer=next_hand.usual_bomb_pot(state) if has_board else 0,
        double_board=asked.double_board,
        double_board_offer=has_board and settings.double_boards,
    )
