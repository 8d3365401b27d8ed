"""Whole nights and tournaments, with everything that people do to them, in any order."""

import msgspec
import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    initialize,
    rule,
    run_state_machine_as_test,
)

from feltside.game import Outage
from feltside.poker.game import POKER
from feltside.poker.hand.variants import VARIANTS
from tests.poker.any_night import (
    CHIPS,
    DICE,
    PEOPLE,
    SEATS,
    AnyNight,
    table_mixing,
    tables_playing,
)
from tests.poker.kitchen import LEVELS, MINUTE, Kitchen, tournament


class CashNight(AnyNight):
    @initialize(
        stacks=st.lists(CHIPS, min_size=2, max_size=6),
        ante=st.sampled_from([0, 0, 2]),
        big_blind_ante=st.sampled_from([0, 0, 10]),
        missed_blinds=st.sampled_from(["free", "post"]),
        dice=DICE,
    )
    def sit_down(self, stacks, dice, **settings):
        settings |= dice.choice(self.tables)
        self.game = Kitchen(buy_in_price=1000, buy_in_chips=300, **settings)
        for seat, stack in enumerate(stacks, 1):
            self.game.sit(seat, stack)
        self.game.play("deal")
        self.bought, self.corrected = sum(stacks), False

    @rule(seat=SEATS, chips=CHIPS, by=PEOPLE, returning=st.booleans())
    def arrive(self, seat, chips, by, returning):
        away = self.game.view.away
        player = away[0].player if away and returning else None
        self.bought += chips * self.attempt(
            "sit", by, seat=seat, name="Sam", stack=chips, player=player
        )

    @rule(seat=SEATS, chips=CHIPS)
    def rebuy(self, seat, chips):
        self.bought += chips * self.attempt("rebuy", seat=seat, chips=chips)

    @rule(seat=SEATS)
    def post(self, seat):
        self.attempt("sit_in", seat=seat, post=True)

    @rule(seat=SEATS, chips=CHIPS)
    def amend(self, seat, chips):
        was = {
            each.seat: self.game.state.player(each).account.bought
            for each in self.game.state.table.seats
        }
        if self.attempt("amend_buy_in", seat=seat, bought=chips):
            self.bought += chips - was[seat]
            self.corrected = True

    @rule(dice=DICE, chips=CHIPS)
    def correct_a_cash_out(self, dice, chips):
        view = self.game.view
        if view.away and view.ledger:
            fields = {
                "player": dice.choice(view.away).player,
                "other": dice.choice(view.ledger).player,
            }
            self.corrected |= self.attempt("correct_cash_out", chips=chips, **fields)

    @rule(dice=DICE)
    def settle_up_and_play_on(self, dice):
        self.finish_hand(dice)
        if self.game.view.ledger:
            self.game.play("end_night")
            self.check_the_records()
            self.game.play("reopen_night")


class Tournament(AnyNight):
    @initialize(players=st.integers(2, 6), unit=st.sampled_from(["minutes", "hands"]), dice=DICE)
    def sit_down(self, players, unit, dice):
        self.game = tournament(
            players,
            dice.choice(self.tables),
            level_unit=unit,
            late_entry_until=2,
            re_entry_until=3,
            add_on_until=2,
            add_on_chips=300,
            add_on_price=701,
            prize_percentages=[50.01, 33.33, 16.66],
        ).play("deal")
        self.bought, self.corrected = 1000 * players, False
        self.dice = dice

    @rule(seat=SEATS, by=PEOPLE)
    def enter_late(self, seat, by):
        self.bought += 1000 * self.attempt("sit", by, seat=seat, name="Sam")

    @rule(seat=SEATS, kind=st.sampled_from(["re_entry", "add_on"]), refund=st.booleans())
    def buy(self, seat, kind, refund):
        chips = 300 if kind == "add_on" else 1000
        if refund and self.attempt("refund_purchase", seat=seat, kind=kind):
            self.bought -= chips
            self.corrected = True
        else:
            offered = any((s.seat, s.on_offer) == (seat, kind) for s in self.game.view.seats)
            assert self.attempt("rebuy", seat=seat, kind=kind) == offered
            self.bought += chips * offered

    @rule(dice=DICE, seat=SEATS, put_back=st.booleans())
    def cancel_an_entry(self, dice, seat, put_back):
        view = self.game.view
        if put_back and (cancelled := [each for each in view.away if each.entry_cancelled]):
            self.attempt("sit", seat=seat, name="Sam", player=cancelled[0].player)
        elif view.ledger and self.attempt("cancel_entry", player=dice.choice(view.ledger).player):
            assert len(self.game.view.ledger) == len(view.ledger) - 1
            assert self.game.view.tournament.pool < view.tournament.pool

    @rule(breaks=st.lists(st.booleans(), min_size=3, max_size=3))
    def move_the_breaks(self, breaks):
        before, (*levels, last) = self.game.view, [row for row in LEVELS if "big_blind" in row]
        rows = [
            row
            for pair in zip(levels, breaks, strict=True)
            for row in (pair[0], LEVELS[2])[: 1 + pair[1]]
        ]
        settings = msgspec.to_builtins(self.game.state.settings)
        settings["tournament"]["levels"] = [*rows, last]
        after = self.game.do("change_settings", settings=settings).view
        assert after.next_stakes == before.next_stakes
        if not before.tournament.clock.is_break:
            for field in ("label", "ends_at", "time_left", "hands_left"):
                assert getattr(after.tournament.clock, field) == getattr(
                    before.tournament.clock, field
                )

    @rule(minutes=st.integers(1, 8), outage=st.booleans())
    def time_passes(self, minutes, outage):
        if outage:
            self.game.apply(Outage(self.game.now, minutes * MINUTE))
            self.attempt("resume_clock")
        due = POKER.due(self.game.wait(minutes).state)
        assert due is None or due > self.game.now

    @rule(change=st.sampled_from([{"buy_in_price": 1999}, {"currency": "JPY"}]))
    def change_settings(self, change):
        if self.game.state.started:
            settings = msgspec.to_builtins(self.game.state.settings) | change
            self.game.do("change_settings", settings=settings)

    def teardown(self):
        """However it went, it can be played to a winner and the whole pool paid."""
        if not hasattr(self, "game") or len(self.game.view.ledger) < 2:
            return
        game = self.game
        for _ in range(500):
            self.finish_hand(self.dice)
            if game.view.tournament.players_left == 1:
                break
            self.attempt("set_level", index=game.view.tournament.clock.rows - 1)
            for seat in game.view.seats:
                self.attempt("sit_in" if seat.stack else "leave", seat=seat.seat)
            game.play("deal")
        view = game.play("end_night").view
        self.every_chip_is_somewhere()
        assert [each.place for each in view.tournament.places].count(1) == 1
        assert len(view.tournament.places) == len(view.ledger)
        assert sum(line.paid_out for line in view.ledger) == view.tournament.pool
        self.check_the_records()


QUICKLY = settings(
    max_examples=150,
    stateful_step_count=50,
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
TestCashNight, TestTournament = CashNight.TestCase, Tournament.TestCase
TestCashNight.settings = TestTournament.settings = QUICKLY

TABLES = {name: tables_playing(name) for name in VARIANTS} | {
    kind: [table_mixing(kind)] for kind in ("rotation", "dealers_choice")
}


@pytest.mark.slow
@pytest.mark.parametrize("night", [CashNight, Tournament])
@pytest.mark.parametrize("playing", TABLES)
def test_every_game_is_played_whole(playing, night):
    briefly = settings(QUICKLY, max_examples=6)
    run_state_machine_as_test(lambda: night(TABLES[playing]), settings=briefly)
