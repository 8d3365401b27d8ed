"""Playing a round at the table: lending it the shoe and the bankrolls, and taking them back."""

from msgspec.structs import replace

from feltside.blackjack.round import play
from feltside.blackjack.round.builder import RoundBuilder
from feltside.blackjack.round.state import Round, Spot
from feltside.blackjack.round.turn import Turn, obstacles_at, turn_in
from feltside.blackjack.rules.hand import Hand
from feltside.blackjack.rules.house_rules import Action
from feltside.blackjack.table import drinks
from feltside.blackjack.table.computers.strategy import basic_action
from feltside.blackjack.table.settle import settle
from feltside.blackjack.table.step_builder import StepBuilder
from feltside.refusal import Forbidden, Refusal


def start_round(step: StepBuilder) -> None:
    """Deals to everyone who is ready, and to the computer players."""
    table = step.table
    if not table.shoe.order:
        seeds = [player.seed for player in table.seated() if player.ready and player.seed]
        step.change(shoe=table.shoe.shuffle(seeds))
    stayers = table.last_dealt_in()
    playing = {player.id for player in table.players if player.ready or player.computer}
    dealt = [box for box in table.boxes if box.player in playing]
    spots = tuple(
        Spot(box.seat, box.player, box.bet, (Hand(box.bet),), stayed=box.player in stayers)
        for box in dealt
    )
    boxes = tuple(replace(box, last_bet=box.bet) if box in dealt else box for box in table.boxes)
    round_ = Round(table.rounds + 1, table.rules, table.shoe.number, table.shoe.dealt, spots)
    players = [replace(each, last_net=None, ready=False, seed=None) for each in table.players]
    step.change(rounds=round_.number, players=tuple(players), boxes=boxes, deadline=None)
    drinks.round_starts(step)
    builder = _builder(step, round_)
    play.deal(builder)
    _advance(step, builder)


def act(step: StepBuilder, action: Action) -> None:
    """A member's own choice."""
    round_ = step.table.live_round
    turn = turn_in(round_) if round_ else None
    if round_ is None or turn is None:
        raise Refusal("No hand is in play. Deal first.", code="no_round_in_play")
    spot = round_.spots[turn.spot]
    player = step.table.player(spot.player)
    if player.member != step.context.actor.id:
        raise Forbidden(f"It is {player.name}'s turn, in seat {spot.seat}.", code="not_your_turn")
    builder = _builder(step, round_)
    play.act(builder, turn, action)
    if player.timeouts:
        step.change_player(player.id, timeouts=0, lapse=None)
    _advance(step, builder)


def pass_turn(step: StepBuilder, round_: Round, turn: Turn) -> Round:
    """Stands or declines for a player who did not choose. `play_on` takes what it returns."""
    builder = _builder(step, round_)
    play.pass_turn(builder, turn)
    return builder.round


def play_on(step: StepBuilder, round_: Round) -> None:
    """Up to the next choice of someone who is here, or the end of the round."""
    _advance(step, _builder(step, round_))


def _builder(step: StepBuilder, round_: Round) -> RoundBuilder:
    players = step.table.players
    bankrolls = {player.id: player.bankroll for player in players}
    absent = {player.id for player in players if player.sitting_out}
    return RoundBuilder(round_, step.table.shoe, bankrolls, absent, step.events)


def _play_for_computer(step: StepBuilder, builder: RoundBuilder) -> bool:
    """False if the turn is a person's."""
    round_ = builder.round
    turn = turn_in(round_)
    if turn is None or not step.table.player(round_.spots[turn.spot].player).computer:
        return False
    spot = round_.spots[turn.spot]
    blocked = obstacles_at(round_, turn, builder.bankrolls[spot.player])
    offered = [action for action, obstacle in blocked.items() if obstacle is None]
    cards = spot.hands[turn.hand].cards
    play.act(builder, turn, basic_action(round_.rules, cards, round_.dealer[0], offered))
    return True


def _advance(step: StepBuilder, builder: RoundBuilder) -> None:
    over = play.advance(builder)
    while not over and _play_for_computer(step, builder):
        over = play.advance(builder)
    step.new_decision = True
    step.change(round=builder.round, shoe=builder.shoe)
    for player in step.table.players:
        if player.bankroll != builder.bankrolls[player.id]:
            step.change_player(player.id, bankroll=builder.bankrolls[player.id])
    if over:
        settle(step, builder.round)
