"""The next hand before it is dealt: its game, who is in it, and any straddles or bomb pot."""

from itertools import takewhile

from msgspec.structs import replace

from feltside.game import Actor, Context, Step
from feltside.poker.amounts import Chips, check_amount
from feltside.poker.commands import table as commands
from feltside.poker.commands.games import PlanHand
from feltside.poker.hand import games, straddles
from feltside.poker.hand.betting import new_hand
from feltside.poker.hand.games import PokerGame
from feltside.poker.hand.state import Hand, Seat
from feltside.poker.hand.straddles import MissedBlinds
from feltside.poker.hand.variants import variant_named
from feltside.poker.handlers import clock
from feltside.poker.handlers.hands.payout import why_not_at_table
from feltside.poker.handlers.hands.play import is_absent
from feltside.poker.stakes import Stakes
from feltside.poker.state import PokerState
from feltside.poker.table import button, mix
from feltside.poker.table.button import Lineup
from feltside.poker.table.state import NOTHING_ASKED, NextHand, SeatedPlayer
from feltside.poker.words import counted
from feltside.refusal import Forbidden, Refusal, refuse


def asked_for(state: PokerState) -> NextHand:
    return state.table.play.next_hand or NOTHING_ASKED


def _asking(state: PokerState, asked: NextHand) -> PokerState:
    """Anything that needs a board fixes the game, which could otherwise change with the players."""
    if asked.bomb_pot or asked.double_board:
        asked = replace(asked, game=asked.game or next_game(state))
    elif asked.game == game_due(state):
        asked = replace(asked, game=None)
    wanted = None if asked == NOTHING_ASKED else asked
    return state.with_play(replace(state.table.play, next_hand=wanted))


def _ready(state: PokerState) -> list[SeatedPlayer]:
    # In a tournament nobody can sit a hand out.
    all_play = state.settings.tournament is not None
    return [
        e for e in state.table.seats if state.chips(e.player) and (all_play or not e.sitting_out)
    ]


def game_due(state: PokerState) -> PokerGame:
    """The next hand's, unless someone asks for another."""
    if (table_mix := state.settings.mix) is None:
        return state.settings.games[0]
    return mix.place_in(table_mix, state.table.play.mix, len(_ready(state))).game


def next_game(state: PokerState) -> PokerGame:
    return asked_for(state).game or game_due(state)


def next_stakes(state: PokerState, game: PokerGame) -> Stakes:
    return state.settings.stakes_for(game, clock.next_stakes(state))


def usual_bomb_pot(state: PokerState) -> Chips:
    return state.settings.bomb_pot_blinds * clock.next_stakes(state).big_blind


def posts_missed_blinds(state: PokerState) -> bool:
    return state.settings.missed_blinds == "post" and state.settings.tournament is None


def next_lineup(state: PokerState) -> Lineup | None:
    ready = _ready(state)
    lineup = button.next_lineup(state.table, ready, post_missed=posts_missed_blinds(state))
    # Stud has no blinds to wait for.
    return Lineup(lineup.positions, ready) if lineup and next_game(state).rules.upcards else lineup


def chooser(state: PokerState) -> Seat | None:
    """At dealer's choice: who chooses the next hand's game."""
    table_mix = state.settings.mix
    if table_mix is None or table_mix.kind != "dealers_choice":
        return None
    if (lineup := next_lineup(state)) is None:
        return None
    ready = _ready(state)
    present = [each for each in ready if not is_absent(state, each)] or ready
    seats = [each.seat for each in present]
    return mix.chooser(state.table.play.mix, seats, lineup.positions.button)


def why_not_game(state: PokerState, game: PokerGame) -> Refusal | None:
    stakes = next_stakes(state, game)
    return games.why_too_many(game, len(_ready(state))) or games.why_not_bring_in(
        stakes.bring_in, stakes.big_blind, state.unit
    )


def hand_to_deal(state: PokerState, lineup: Lineup) -> Hand:
    """Before anything is posted."""
    game, asked, settings = next_game(state), asked_for(state), state.settings
    stacks = {each.seat: state.chips(each.player) for each in lineup.players}
    stud_in_a_mix = game.rules.upcards and (settings.mix or not settings.games[0].rules.upcards)
    return replace(
        new_hand(stacks, lineup.positions, next_stakes(state, game), game),
        max_raises=settings.max_raises if game.betting == "fixed_limit" else 0,
        bomb_pot=asked.bomb_pot,
        double_board=asked.double_board,
        holds_button=bool(asked.bomb_pot or stud_in_a_mix),
        chosen_by=chooser(state),
    )


def missed_and_dead(state: PokerState, lineup: Lineup) -> tuple[MissedBlinds, list[Seat]]:
    missed = {each.seat: button.missed_blinds(state.table, each) for each in lineup.posting}
    return missed, [each.seat for each in lineup.players if is_absent(state, each)]


def possible_straddles(state: PokerState, lineup: Lineup) -> dict[Seat, Chips]:
    if asked_for(state).bomb_pot or straddles.why_no_straddles(next_game(state)):
        return {}
    return straddles.possible(hand_to_deal(state, lineup), *missed_and_dead(state, lineup))


def asked_straddles(state: PokerState, lineup: Lineup) -> dict[Seat, Chips]:
    """If the seats have changed since they were asked for, nobody straddles in another's place."""
    if not (straddlers := asked_for(state).straddlers):
        return {}
    pairs = zip(possible_straddles(state, lineup).items(), straddlers, strict=False)
    same = takewhile(lambda pair: state.at(pair[0][0]).player == pair[1], pairs)
    return dict(straddle for straddle, _ in same)


def why_may_not_choose(state: PokerState, actor: Actor, own: SeatedPlayer | None) -> Refusal | None:
    if actor.is_host:
        return None
    if (seat := chooser(state)) is None:
        return Forbidden("Only the host can change the game.", code="host_only")
    if own is None or own.seat != seat:
        return Forbidden(f"It is {state.name_at(seat)}’s choice.", code="not_your_choice")
    return None


def _switched_off(what: str) -> Refusal:
    return Forbidden(f"The host has not switched on {what}.", code="switched_off")


def _game_meant(state: PokerState, wishes: commands.HandWishes) -> PokerGame:
    """A variant alone is played as the table plays it, or else at the limit now in play."""
    now = next_game(state)
    variant = now.variant if wishes.variant is None else wishes.variant
    if wishes.betting:
        return PokerGame(variant, wishes.betting)
    known = (each for each in (now, *state.settings.games) if each.variant == variant)
    rules = variant_named(variant)
    keeps_limit = not now.rules.upcards and now.betting in games.limits_of(rules)
    return next(known, PokerGame(variant, now.betting if keeps_limit else rules.usual_limit))


def _with_game(state: PokerState, game: PokerGame, actor: Actor) -> PokerState:
    games.check_game(game)
    if game == next_game(state):
        return state
    refuse(why_may_not_choose(state, actor, state.seat_of_member(actor.id)))
    if not actor.is_host and game not in state.settings.games:
        raise Refusal(f"{game.name} is not one of tonight’s games.", code="not_in_the_mix")
    refuse(why_not_game(state, game))
    # What this game cannot have is dropped.
    asked = (
        asked_for(state) if game.rules.board_cards else NextHand(None, asked_for(state).straddlers)
    )
    straddlers = () if straddles.why_no_straddles(game) else asked.straddlers
    return _asking(state, replace(asked, game=game, straddlers=straddlers))


def _with_bomb_pot(state: PokerState, chips: Chips, actor: Actor) -> PokerState:
    if chips == asked_for(state).bomb_pot:
        return state
    check_amount("A bomb pot", chips, 0, unit=state.unit)
    refuse(games.why_no_board(next_game(state), "A bomb pot"))
    usual = usual_bomb_pot(state)
    if not actor.is_host and not usual:
        raise _switched_off("bomb pots")
    if not actor.is_host and chips not in (0, usual):
        raise Forbidden(f"A bomb pot is {state.unit.show(usual)} each.", code="host_only")
    return _asking(state, replace(asked_for(state), bomb_pot=chips, straddlers=()))


def _with_double_board(state: PokerState, wanted: bool, actor: Actor) -> PokerState:
    if wanted == asked_for(state).double_board:
        return state
    refuse(games.why_no_board(next_game(state), "A double board"))
    if not actor.is_host and not state.settings.double_boards:
        raise _switched_off("double boards")
    return _asking(state, replace(asked_for(state), double_board=wanted))


def _with_straddles(state: PokerState, count: int, actor: Actor) -> PokerState:
    if (lineup := next_lineup(state)) is None:
        raise Refusal("A hand needs two players with chips.", code="too_few_players")
    if count and asked_for(state).bomb_pot:
        raise Refusal("A bomb pot has no blinds, and so no straddles.", code="cannot_straddle")
    hand, before = hand_to_deal(state, lineup), list(asked_straddles(state, lineup))
    seats = list(straddles.wanted(hand, count, *missed_and_dead(state, lineup), state.unit))
    if not actor.is_host and count > max(most := state.settings.straddles, len(before)):
        too_many = Forbidden(f"The host allows {counted(most, 'straddle')}.", code="host_only")
        raise too_many if most else _switched_off("straddles")
    # Taking one back takes back those after it.
    for seat in seats[len(before) :] or before[count : count + 1]:
        state.controlled(seat, actor)
    straddlers = tuple(state.at(seat).player for seat in seats)
    return _asking(state, replace(asked_for(state), straddlers=straddlers))


def with_wishes(state: PokerState, wishes: commands.HandWishes, actor: Actor) -> PokerState:
    state = _with_game(state, _game_meant(state, wishes), actor)
    if wishes.bomb_pot is not None:
        state = _with_bomb_pot(state, wishes.bomb_pot, actor)
    if wishes.double_board is not None:
        state = _with_double_board(state, wishes.double_board, actor)
    if wishes.straddles is not None:
        state = _with_straddles(state, wishes.straddles, actor)
    return state


def plan_hand(state: PokerState, command: PlanHand, context: Context) -> Step[PokerState]:
    actor = context.actor
    refuse(why_not_at_table(actor, state.seat_of_member(actor.id), "plan a hand"))
    state.check_between_hands("plan the next")
    return Step(with_wishes(state, command, actor))
