"""What holds after every command of any game, however it is played."""

import copy
from collections import Counter

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from feltside.blackjack.round.events import HandSettled, InsuranceSettled
from feltside.blackjack.table import commands, events
from feltside.blackjack.table.state import Table
from feltside.cards import DECK
from feltside.game import Dismiss, Outage, Reassign, TimeUp
from feltside.refusal import Refusal
from tests.blackjack.random_play import PEOPLE, RandomGame, to_act
from tests.blackjack.table import TableTalk

games = pytest.mark.parametrize("seed", range(15))


def test_every_kind_of_command_is_accepted_at_some_time():
    accepted = set()
    for seed in range(15):
        game = RandomGame(seed)
        list(game.moves(250))
        accepted |= game.accepted
    assert accepted == {*commands.COMMANDS, TimeUp, Outage, Reassign, Dismiss}


@games
def test_any_round_ends_and_pays_all_its_players_if_they_only_stand(seed):
    for table in RandomGame(seed).moves(100):
        if not (round_ := table.state.live_round):
            continue
        twin = copy.copy(table)
        # Each seat has insurance and surrender to decline, and up to four hands.
        for _ in range(6 * len(round_.spots)):
            if twin.state.live_round:
                twin.play(twin.idle_action, by=to_act(twin))
        assert twin.view.round.settled
        paid = {event.player for event in twin.events if isinstance(event, events.PlayerPaid)}
        assert paid == {spot.player for spot in round_.spots}


@games
def test_money_is_conserved(seed):
    house = 0
    for table in RandomGame(seed).moves(250):
        if any(isinstance(event, events.StartedOver) for event in table.events):
            house = -sum(player.winnings for player in table.state.players)
        results = (HandSettled, InsuranceSettled)
        house -= sum(event.net for event in table.events if isinstance(event, results))
        players, round_ = table.state.players, table.state.live_round
        on_felt = sum(spot.staked for spot in round_.spots) if round_ else 0
        held = sum(player.bankroll + player.tips for player in players)
        assert held + on_felt + house == sum(player.bought_in for player in players)
        assert all(player.bankroll >= 0 for player in players)


@games
def test_cards_are_conserved(seed):
    for table in RandomGame(seed).moves(250):
        shoe, round_ = table.state.shoe, table.state.round
        if not shoe.order or round_ is None:
            continue
        on_felt = [card for spot in round_.spots for hand in spot.hands for card in hand.cards]
        on_felt += round_.dealer
        discards = [] if shoe.refills else shoe.cards(0, round_.first_position)
        to_come = shoe.cards(shoe.dealt, len(shoe.order) // 2)
        boxes_of_cards = 1 + shoe.refills.count(0)
        assert Counter(on_felt + discards + to_come) == Counter(DECK * shoe.decks * boxes_of_cards)


def offers(table, who):
    """Whether the views offer each command to this person."""
    view, own = table.view, table.own(who)
    actions = view.turn.actions if view.turn and to_act(table) == who else ()
    offered = {command: command.action in actions for command in commands.TURN_COMMANDS}
    offered[commands.Deal] = own.why_not_deal is None
    offered[commands.WatchRound] = own.why_not_watch is None
    offered[commands.RetireShoe] = who.is_host and view.why_not_retire_shoe is None
    if me := own.me:
        offered[commands.Leave] = bool(me.seats) and me.why_not_leave is None
        offered[commands.BuyIn] = me.may_buy_in
        offered[commands.StartOver] = me.may_start_over
        offered[commands.SitOutRounds] = view.why_not_sit_out is None
        offered[commands.CallWaitress] = view.why_not_call_waitress is None
    return offered


def accepts(table, command, who):
    try:
        copy.copy(table).do(command, who)
    except Refusal:
        return False
    return True


@games
def test_a_view_offers_exactly_what_is_accepted_and_the_state_survives_storage(seed):
    for table in RandomGame(seed).moves(100):
        assert msgspec.json.decode(msgspec.json.encode(table.state), type=Table) == table.state
        for who in PEOPLE:
            offered = offers(table, who)
            assert {command: accepts(table, command(), who) for command in offered} == offered


def with_other_hidden_cards(state, dice):
    """The same table with the hole card and the undealt cards rearranged among themselves."""
    shoe, round_ = state.shoe, state.round
    hidden = [round_.dealer[1], *shoe.cards(shoe.dealt, len(shoe.order) // 2)]
    dice.shuffle(hidden)
    hole, at = hidden[0], 2 * len(round_.spots) + 1
    drawn = (*round_.drawn[:at], hole, *round_.drawn[at + 1 :])
    order = "".join([*shoe.cards(0, round_.first_position), *drawn, *hidden[1:]])
    round_ = replace(round_, dealer=(round_.dealer[0], hole), drawn=drawn)
    return replace(state, shoe=replace(shoe, order=order), round=round_)


def all_that_is_shown(table):
    return msgspec.json.encode([table.view, table.events, [table.own(who) for who in PEOPLE]])


@games
def test_a_view_is_the_same_whatever_the_hidden_cards(seed):
    game, compared = RandomGame(seed, decks=1 + seed % 2, surrender=True), 0
    for table in game.moves(200):
        if table.state.round and table.state.round.hole_hidden:
            twin = copy.copy(table)
            twin.state = with_other_hidden_cards(table.state, game.dice)
            assert all_that_is_shown(twin) == all_that_is_shown(table)
            compared += 1
    assert compared > 20


@given(
    st.sampled_from("2789TA"),
    st.permutations("23456789"),
    st.lists(st.sampled_from("2345"), min_size=4, max_size=4),
)
def test_tables_that_differ_only_in_hidden_cards_show_the_same_views_and_events(up, other, seen):
    def shown(hole, later):
        table = TableTalk(f"{seen[0]} {up} {seen[1]} {hole} {seen[2]} {seen[3]} {later}")
        table.state = replace(table.state, shoe=restacked(table.state.shoe))
        frames = [all_that_is_shown(table.sit(4)), all_that_is_shown(table.deal())]
        for action in ["decline_insurance"] * (up == "A") + ["hit", "hit"]:
            frames.append(all_that_is_shown(table.play(action)))
        return frames

    def restacked(shoe):
        return replace(shoe, stack=tuple(card[0] + "S" for card in shoe.stack))

    assert shown(other[0], other[1]) == shown(other[2], other[3])
