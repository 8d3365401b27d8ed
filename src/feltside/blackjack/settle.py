"""The end of a round: paying everyone, and what follows before the next."""

from feltside.blackjack import dealing, drinks, events
from feltside.blackjack.draft import StepBuilder
from feltside.blackjack.payouts import hand_net, insurance_net, outcome_of
from feltside.blackjack.round.record import PlayedHand, PlayedRound
from feltside.blackjack.state import Round, SessionStats, Spot
from feltside.game import PlayerId
from feltside.money import Cents


def settle(draft: StepBuilder) -> None:
    round_ = draft.round
    players = dict.fromkeys(spot.player for spot in round_.spots)
    for player_id in players:
        _pay(draft, player_id, [spot for spot in round_.spots if spot.player == player_id])
    # Choices have gone to the players' profiles, and the next snapshots need not carry them.
    for place in range(len(round_.spots)):
        draft.change_spot(place, choices=())
    draft.change_round(phase="settled")
    draft.change(deadline=None)
    for player_id in players:
        drinks.round_ended(draft, player_id)
    if draft.table.shoe.dealt >= round_.rules.cut:
        dealing.replace_shoe(draft)


def _settle_spot(draft: StepBuilder, spot: Spot, round_: Round) -> tuple[Cents, list[PlayedHand]]:
    net = insurance_net(spot, round_)
    if spot.insurance:
        draft.emit(events.InsuranceSettled(spot.seat, net))
    hands = []
    for index, hand in enumerate(spot.hands):
        outcome = outcome_of(hand, round_)
        won = hand_net(hand, outcome, round_)
        draft.emit(events.HandSettled(spot.seat, index, outcome, won))
        hands.append(PlayedHand(hand.cards, outcome))
        net += won
    return net, hands


def _pay(draft: StepBuilder, player_id: PlayerId, spots: list[Spot]) -> None:
    table, round_ = draft.table, draft.round
    results = [_settle_spot(draft, spot, round_) for spot in spots]
    net = sum(won for won, _ in results)
    hands = tuple(hand for _, played in results for hand in played)
    player = table.player(player_id)
    bankroll = player.bankroll + sum(spot.staked for spot in spots) + net
    draft.change_player(
        player_id,
        bankroll=bankroll,
        last_net=net,
        winnings=player.winnings + net,
        tally=_tallied(player.tally, hands, net),
    )
    draft.emit(events.PlayerPaid(player_id, net, bankroll))
    if player.member is not None:
        played = PlayedRound(
            at=draft.context.now,
            casino=table.settings.casino,
            rules=round_.rules,
            bet=sum(spot.bet for spot in spots),
            net=net,
            tipsy=drinks.tipsiness(player.service) > 0,
            stacked=round_.first_position < len(table.shoe.stack),
            dealer=round_.dealer,
            hands=hands,
            choices=tuple(choice for spot in spots for choice in spot.choices),
        )
        draft.records.append((player.member, played))


def _tallied(tally: SessionStats, hands: tuple[PlayedHand, ...], net: Cents) -> SessionStats:
    outcomes = [hand.outcome for hand in hands]
    blackjacks, pushed = outcomes.count("blackjack"), outcomes.count("push")
    won = blackjacks + outcomes.count("win")
    return SessionStats(
        rounds=tally.rounds + 1,
        won=tally.won + won,
        pushed=tally.pushed + pushed,
        lost=tally.lost + len(hands) - won - pushed,
        blackjacks=tally.blackjacks + blackjacks,
        best_round=max(tally.best_round, net),
    )
