"""The end of a round: paying everyone, and what follows before the next."""

from msgspec.structs import replace

from feltside.blackjack.casino.service import tipsiness
from feltside.blackjack.round.record import Opening, PlayedHand, PlayedRound
from feltside.blackjack.round.results import result_of
from feltside.blackjack.round.state import Round
from feltside.blackjack.table import drinks, events
from feltside.blackjack.table.career import progress
from feltside.blackjack.table.shoe_change import replace_shoe
from feltside.blackjack.table.state import SessionStats
from feltside.blackjack.table.step_builder import StepBuilder
from feltside.game import PlayerId
from feltside.money import Cents


def settle(step: StepBuilder, round_: Round) -> None:
    players = dict.fromkeys(spot.player for spot in round_.spots)
    for player_id in players:
        _pay(step, round_, player_id)
    # Choices have gone to the players' profiles, and the next snapshots need not carry them.
    spots = tuple(replace(spot, choices=()) for spot in round_.spots)
    step.change(round=replace(round_, spots=spots, phase="settled"), deadline=None)
    for player_id in players:
        drinks.round_ended(step, player_id)
    if step.table.career and step.table.career.player in players:
        progress.round_ended(step)
    if step.table.shoe.dealt >= round_.rules.cut:
        replace_shoe(step)


def _pay(step: StepBuilder, round_: Round, player_id: PlayerId) -> None:
    table = step.table
    spots, net, hands, settled = result_of(round_, player_id)
    step.events += settled
    player = table.player(player_id)
    bankroll = player.bankroll + sum(spot.staked for spot in spots) + net
    step.change_player(
        player_id,
        bankroll=bankroll,
        last_net=net,
        winnings=player.winnings + net,
        stats=_with_round(player.stats, hands, net),
    )
    step.emit(events.PlayerPaid(player_id, net, bankroll))
    if player.member is not None:
        played = PlayedRound(
            at=step.context.now,
            casino=table.settings.casino,
            rules=round_.rules,
            bet=sum(spot.bet for spot in spots),
            net=net,
            tipsy=tipsiness(player.service) > 0,
            stacked=round_.first_position < len(table.shoe.stack),
            dealer=round_.dealer,
            hands=hands,
            choices=tuple(choice for spot in spots for choice in spot.choices),
            opening=Opening(
                unseen=table.shoe.remaining_at(round_.first_position),
                min_bet=table.settings.min_bet,
                max_bet=table.settings.max_bet,
                bankroll=bankroll - net,
                other_boxes=len(round_.spots) - len(spots),
                stayed=spots[0].stayed,
            ),
            bets=tuple(spot.bet for spot in spots),
            shoe=round_.shoe,
        )
        step.records.append((player.member, played))


def _with_round(stats: SessionStats, hands: tuple[PlayedHand, ...], net: Cents) -> SessionStats:
    outcomes = [hand.outcome for hand in hands]
    blackjacks, pushed = outcomes.count("blackjack"), outcomes.count("push")
    won = blackjacks + outcomes.count("win")
    return SessionStats(
        rounds=stats.rounds + 1,
        won=stats.won + won,
        pushed=stats.pushed + pushed,
        lost=stats.lost + len(hands) - won - pushed,
        blackjacks=stats.blackjacks + blackjacks,
        best_round=max(stats.best_round, net),
    )
