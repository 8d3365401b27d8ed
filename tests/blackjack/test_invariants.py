"""What holds after every command of any game, however it is played."""

import copy
from collections import Counter
from contextlib import suppress

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from feltside.blackjack.round.events import HandSettled, InsuranceSettled
from feltside.blackjack.table import commands, events
from feltside.blackjack.table.state import Table
from feltside.cards import DECK
from feltside.game import HOUSE, Dismiss
from feltside.refusal import Refusal
from tests.blackjack.table import ANN, BEN, CAT, TableTalk

PEOPLE = (ANN, BEN, CAT)

rules = st.fixed_dictionaries(
    {
        "decks": st.sampled_from([1, 2, 6]),
        "penetration": st.sampled_from([0.25, 0.75, 0.9]),
        "dealer_hits_soft_17": st.booleans(),
        "blackjack_pays": st.sampled_from(["3:2", "6:5"]),
        "double_on": st.sampled_from(["any", "9-11"]),
        "double_after_split": st.booleans(),
        "max_hands": st.integers(2, 4),
        "resplit_aces": st.booleans(),
    }
).flatmap(
    lambda base: st.sampled_from([base, base | {"surrender": True}, base | {"hole_card": False}])
)


def make_a_move(table, dice):
    """Usually the next step of play, and now and then anything else that could be sent."""
    turn, who = table.view.turn, dice.choice(PEOPLE)
    if table.view.timer and dice.random() < 0.08:
        table.time_out()
    elif dice.random() < 0.003:
        table.do(Dismiss(CAT.id), HOUSE)
    elif turn and dice.random() < 0.85:
        player = PEOPLE[table.state.player(turn.player).member - 1]
        table.play("split" if "split" in turn.actions else dice.choice(turn.actions), by=player)
    else:
        seat = dice.randint(1, 7)
        others = [
            *[commands.Deal(), commands.Deal(), commands.Deal("abc"), commands.Sit(seat)] * 3,
            *[commands.Bet(seat, dice.randint(9, 41) * 100), commands.Leave(seat)],
            *[commands.BuyIn(), commands.OrderDrink("draft"), commands.SitOutRounds()],
            *[commands.RetireShoe(), commands.StartOver(), commands.Double()],
        ]
        table.events = []
        with suppress(Refusal):
            table.do(dice.choice(others), who)


def games(test):
    @settings(max_examples=25)
    @given(rules, st.integers(0, 2**32), st.randoms(use_true_random=True))
    def play(rules, seed, dice):
        test(TableTalk(cash=75, seed=seed, **rules), dice)

    play.__name__ = test.__name__
    return play


@games
def test_money_is_conserved(table, dice):
    house = 0
    for _ in range(250):
        make_a_move(table, dice)
        if events.StartedOver() in table.events:
            house = -sum(player.winnings for player in table.state.players)
        results = (HandSettled, InsuranceSettled)
        house -= sum(event.net for event in table.events if isinstance(event, results))
        players, round_ = table.state.players, table.state.live_round
        on_felt = sum(spot.staked for spot in round_.spots) if round_ else 0
        held = sum(player.bankroll + player.tips for player in players)
        assert held + on_felt + house == sum(player.bought_in for player in players)
        assert all(player.bankroll >= 0 for player in players)


@games
def test_cards_are_conserved(table, dice):
    for _ in range(250):
        make_a_move(table, dice)
        shoe, round_ = table.state.shoe, table.state.round
        if not shoe.order or round_ is None:
            continue
        on_felt = [card for spot in round_.spots for hand in spot.hands for card in hand.cards]
        on_felt += round_.dealer
        discards = [] if shoe.refills else shoe.cards(0, round_.first_position)
        to_come = shoe.cards(shoe.dealt, len(shoe.order) // 2)
        boxes_of_cards = 1 + shoe.refills.count(0)
        assert Counter(on_felt + discards + to_come) == Counter(DECK * shoe.decks * boxes_of_cards)


@games
def test_a_view_offers_exactly_what_is_accepted_and_the_state_survives_storage(table, dice):
    for _ in range(80):
        make_a_move(table, dice)
        assert msgspec.json.decode(msgspec.json.encode(table.state), type=Table) == table.state
        if turn := table.view.turn:
            player = PEOPLE[table.state.player(turn.player).member - 1]
            for command in commands.TURN_COMMANDS:
                if command.action in turn.actions:
                    copy.copy(table).do(command(), player)
                else:
                    with pytest.raises(Refusal):
                        copy.copy(table).do(command(), player)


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
def test_a_view_is_the_same_whatever_the_hidden_cards(table, dice):
    for _ in range(200):
        make_a_move(table, dice)
        if table.state.round and table.state.round.hole_hidden:
            twin = copy.copy(table)
            twin.state = with_other_hidden_cards(table.state, dice)
            assert all_that_is_shown(twin) == all_that_is_shown(table)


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
