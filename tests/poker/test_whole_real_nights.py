"""Whole nights with real chips, with everything that hosts and guests do to them, in any order."""

from collections import Counter

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from feltside.game import Merge, Unmerge
from feltside.poker.commands import real_chips as commands
from feltside.poker.game import POKER
from feltside.poker.records.book import read_book
from feltside.poker.records.settlement import settle
from feltside.refusal import Refusal
from tests.poker.kitchen import HOST, guest
from tests.poker.real_chips import cash_night, real_tournament
from tests.poker.test_whole_nights import QUICKLY

AMOUNTS = st.sampled_from([1, 333, 1000, 2000, 5550])
PEOPLE = st.sampled_from([guest(1), HOST, guest(2), HOST])
DICE = st.randoms(use_true_random=True)


class RealNights(RuleBasedStateMachine):
    accepted: Counter

    def attempt(self, command, by=HOST, **fields):
        try:
            if isinstance(command, str):
                self.night.do(command, by, **fields)
            else:
                self.night.apply(command, by)
        except Refusal:
            return False
        self.accepted[command if isinstance(command, str) else type(command).__name__] += 1
        return True

    def anyone(self, dice, status=None):
        players = [e.player for e in self.night.real.players if status in (None, e.status)]
        return dice.choice(players or [999])

    @rule(by=PEOPLE, seen=st.booleans(), approve=st.booleans())
    def arrive(self, by, seen, approve):
        self.attempt("add_player", by, name="Sam", anyway=True)
        if seen:
            self.answer(approve)

    @rule(approve=st.booleans())
    def answer(self, approve):
        for request in self.night.real.requests[:1]:
            self.attempt("answer_entry", player=request.player, approve=approve)

    @rule(dice=DICE)
    def take_back(self, dice):
        if entries := read_book(self.night.state).entries:
            entry = dice.choice(entries)
            assert not (
                self.attempt("take_back_entry", entry=entry.entry) and entry.why_not_take_back
            )

    @rule(dice=DICE, amount=AMOUNTS, expense=st.booleans())
    def spend(self, dice, amount, expense):
        if expense:
            self.attempt("add_expense", payer=self.anyone(dice), amount=amount, label="food")
        else:
            self.attempt(
                "add_payment", payer=self.anyone(dice), payee=self.anyone(dice), amount=amount
            )

    @rule(dice=DICE, banker=st.booleans(), round_to=st.sampled_from([1, 100, 500]))
    def choose_how_to_settle(self, dice, banker, round_to):
        self.attempt(
            "set_settling", banker=self.anyone(dice) if banker else None, round_to=round_to
        )

    @rule(dice=DICE)
    def tick(self, dice):
        payments = settle(self.night.state).payments
        if due := [each for each in payments if each.entry is None]:
            self.pay(dice.choice(due), payments)

    def pay(self, due, payments):
        same = {"payer": due.payer, "payee": due.payee, "amount": due.amount}
        twins = [
            e for e in payments if e.entry and all(getattr(e, k) == v for k, v in same.items())
        ]
        assert self.attempt("tick_payment", already_ticked=len(twins), **same)

    @rule(dice=DICE, part=st.booleans())
    def merge(self, dice, part):
        one, other = self.anyone(dice), self.anyone(dice)
        if part and (merges := POKER.merges(self.night.state)):
            self.attempt(Unmerge(merges[-1].player, None, None))
        elif one != other:
            self.attempt(Merge(one, other, None))

    @invariant()
    def results_and_balances_sum_to_zero(self):
        view, settlement = self.night.view, settle(self.night.state)
        cut = view.tournament.league_cut if view.tournament else 0
        assert sum(line.result for line in view.ledger) + cut == 0
        left = Counter({each.player: each.balance for each in settlement.balances})
        assert sum(left.values()) == 0
        for payment in settlement.payments:
            left.update({payment.payer: payment.amount})
            left.subtract({payment.payee: payment.amount})
        assert settlement.why_not_settle or not any(left.values())

    def pay_everything(self):
        for _ in range(100):
            payments = settle(self.night.state).payments
            if not (due := [each for each in payments if each.entry is None]):
                return
            self.pay(due[0], payments)
        raise AssertionError("The payments never end.")


class RealCash(RealNights):
    @initialize(buy_ins=st.lists(AMOUNTS, min_size=2, max_size=6))
    def begin(self, buy_ins):
        self.night = cash_night(*buy_ins)

    @rule(dice=DICE, chips=AMOUNTS, by=PEOPLE, type=st.sampled_from(["buy_chips", "cash_out"]))
    def buy_or_cash_out(self, dice, chips, by, type):
        self.attempt(
            type, by, player=self.night.own(by).my_player or self.anyone(dice), chips=chips
        )

    @rule(dice=DICE, chips=AMOUNTS)
    def correct(self, dice, chips):
        if entries := read_book(self.night.state).entries:
            assert self.attempt("correct_entry", entry=dice.choice(entries).entry, chips=chips)

    @rule(dice=DICE, method=st.sampled_from(["stacks", "winners", "player"]))
    def count_up_and_settle(self, dice, method):
        for each in self.night.real.players:
            if each.status == "playing":
                assert self.attempt("cash_out", player=each.player, chips=dice.randint(0, 5000))
        self.attempt("share_difference", method=method, player=self.anyone(dice, "cashed_out"))
        if self.attempt("end_night"):
            self.pay_everything()
            self.night.play("reopen_night")

    @invariant()
    def the_ledger_is_the_book(self):
        bought = Counter()
        for entry in read_book(self.night.state).entries:
            bought[entry.player] += entry.chips * (entry.kind != "cash_out")
        assert {line.player: line.paid_in for line in self.night.view.ledger} == bought


class RealTournament(RealNights):
    @initialize(players=st.integers(3, 14), seats=st.integers(3, 5))
    def begin(self, players, seats):
        self.size = seats
        self.night = real_tournament(
            players, seats, re_entry_until=9, rebuy_until=9, rebuy_chips=500, rebuy_price=999,
            add_on_until=9, add_on_chips=300, add_on_price=701, bounty=333, league_cut=150,
            round_prizes_to=500, prizes_follow_entries=True,
        )  # fmt: skip

    @precondition(lambda self: self.night.real.players)
    @rule(dice=DICE, kind=st.sampled_from(["buy_in", "rebuy", "re_entry", "add_on"]))
    def buy(self, dice, kind):
        each = dice.choice(self.night.real.players)
        assert self.attempt("buy_chips", player=each.player, kind=kind, anyway=True) == (
            kind in each.offers
        )

    @rule(dice=DICE, winners=st.integers(0, 2))
    def knock_out(self, dice, winners):
        by = tuple(self.anyone(dice, "playing") for _ in range(winners))
        self.attempt(commands.KnockOut(self.anyone(dice, "playing"), by))

    @rule(dice=DICE, how=st.sampled_from(["take back", "same hand", "place"]))
    def correct_a_knock_out(self, dice, how):
        player, other = self.anyone(dice, "knocked_out"), self.anyone(dice, "knocked_out")
        if how == "take back":
            self.attempt("take_back_knock_out", player=player)
        elif how == "same hand":
            self.attempt(
                "correct_knock_out", player=player, same_hand_as=other, stack=dice.randint(0, 1)
            )
        else:
            self.attempt("correct_knock_out", player=player, place=dice.randint(2, 14))

    @rule(dice=DICE)
    def overrule(self, dice):
        place = {"table": dice.randint(1, 5), "seat": dice.randint(1, self.size)}
        if self.attempt("move_player", player=self.anyone(dice, "playing"), **place):
            self.night.do("set_floor", automatic=False).do("set_floor", automatic=True)

    @invariant()
    def tables_stay_within_one_of_each_other(self):
        night = self.night
        while night.real.floor.needed:
            long = night.tables[night.real.floor.needed.from_table]
            short = night.tables[night.real.floor.needed.to_table]
            assert self.attempt("balance_tables", player=long[0], big_blind=short[0])
        playing = {each.player for each in night.real.players if each.status == "playing"}
        assert set(night.seats) == playing
        assert len(set(night.seats.values())) == len(playing)
        assert max(night.lengths, default=0) - min(night.lengths, default=0) <= 1
        assert len(night.tables) == -(-len(playing) // self.size)

    @invariant()
    def prizes_equal_the_pool_and_places_are_complete(self):
        view, book = self.night.view, Counter(e.kind for e in read_book(self.night.state).entries)
        entries = book["buy_in"] + book["re_entry"]
        pool = entries * (2000 - 150) + book["rebuy"] * 999 + book["add_on"] * 701
        assert sum(view.tournament.prizes) == view.tournament.pool == pool
        assert sum(line.paid_out for line in view.ledger) == pool + entries * 333
        places, left = sorted(self.night.places.values()), view.tournament.players_left
        first = 1 if left == 1 else left + 1
        assert len(places) == len(view.ledger) - first + 1
        assert all(place == first + places.index(place) for place in places)

    def teardown(self):
        """However it went, it can be played to a winner and settled."""
        if hasattr(self, "night") and self.night.view.ledger:
            *losers, winner = self.night.seats
            self.night.out(*losers, by=winner).play("end_night")
            assert self.night.places[winner] == 1
            self.prizes_equal_the_pool_and_places_are_complete()
            self.pay_everything()


def play(machine, examples):
    machine.accepted = Counter()
    # The dice cannot be shrunk, and trying takes minutes.
    how = settings(QUICKLY, max_examples=examples, stateful_step_count=30, phases=[Phase.generate])
    run_state_machine_as_test(machine, settings=how)
    return {name for name, times in machine.accepted.items() if times >= 3}


EITHER = {
    "add_player",
    "take_back_entry",
    "add_expense",
    "add_payment",
    "set_settling",
    "tick_payment",
    "buy_chips",
    "Merge",
    "Unmerge",
}


def test_any_cash_night_with_real_chips_settles():
    also = {"answer_entry", "cash_out", "correct_entry", "share_difference", "end_night"}
    assert play(RealCash, 60) == EITHER | also


def test_any_tournament_with_real_chips_is_seated_placed_and_paid():
    also = {"KnockOut", "take_back_knock_out", "correct_knock_out", "move_player", "balance_tables"}
    assert play(RealTournament, 60) >= EITHER - {"Merge", "Unmerge"} | also
