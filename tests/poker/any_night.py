"""What can happen on any night with chips on screen, and what must stay true throughout."""

import msgspec
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    rule,
)

from feltside.game import Dismiss, Merge, Reassign, Unmerge
from feltside.poker.game import POKER
from feltside.poker.hand.games import limits_of
from feltside.poker.hand.variants import VARIANTS
from feltside.poker.log.events import HandEnded, TableNote
from feltside.poker.log.facts import BuyInCancelled, TookSeat
from feltside.poker.night.bank import Account
from feltside.poker.records.history import replay
from feltside.poker.records.settlement import settle
from feltside.poker.views.payout import PayoutQuestion, preview_payout
from feltside.refusal import Refusal
from tests.poker.kitchen import HOST, guest

SEATS = st.integers(1, 6)
CHIPS = st.sampled_from([1, 3, 7, 12, 25, 60, 101, 400])
PEOPLE = st.sampled_from([HOST, HOST, HOST, guest(1), guest(2)])
DICE = st.randoms(use_true_random=True)

EXTRAS = {"bomb_pot_blinds": 2, "double_boards": True, "run_it_twice": True}
WISHES = [
    *({"variant": each} for each in VARIANTS),
    *({"betting": each} for each in ("no_limit", "pot_limit", "fixed_limit")),
    *({"straddles": each} for each in range(4)),
    *({"bomb_pot": each} for each in (0, 5, 20, 20)),
    *[{"double_board": True}] * 3,
]


def tables_playing(variant):
    """At each of its limits, with all the extras that it can have."""
    rules, found = VARIANTS[variant], []
    for betting in limits_of(rules):
        extras = EXTRAS if rules.board_cards else {}
        straddles = 0 if betting == "fixed_limit" else 2
        found.append({"variant": variant, "betting": betting, **extras, "straddles": straddles})
    return found


def table_mixing(kind):
    games = [{"variant": name, "betting": each.usual_limit} for name, each in VARIANTS.items()]
    return {"mix": {"kind": kind, "games": games, "hands_each": 1}, "straddles": 3, **EXTRAS}


class AnyNight(RuleBasedStateMachine):
    """`bought` is the test's own count of the chips that have come in."""

    def __init__(self, tables=({},)):
        super().__init__()
        self.tables = tables

    def attempt(self, type, by=HOST, **fields):
        try:
            self.game.do(type, by, **fields)
        except Refusal:
            return False
        return True

    @property
    def cancelled(self):
        """The buy-ins that the log says were cancelled."""
        told = [event for _, _, events, _ in self.game.log for event in events]
        facts = [event.fact for event in told if isinstance(event, TableNote)]
        return sum(fact.chips for fact in facts if isinstance(fact, BuyInCancelled))

    def play_on(self, dice, wild):
        """One step of play. Whatever the view offers must be accepted, and nothing else."""
        game, view = self.game, self.game.view
        if view.phase == "showdown":
            self.show_down(dice, deal=not wild and dice.random() < 0.5)
        elif view.this_hand and (seats := view.this_hand.first_seats):
            game.do("first_to_act", seat=dice.choice(seats))
        elif view.turn and not wild and dice.random() < 0.2:
            self.act_for_several(dice)
        elif turn := view.turn:
            for choice in turn.choices:
                fields = {"to": game.seat(turn.seat).bet + game.seat(turn.seat).stack}
                fields = fields if choice.type == "raise" else {}
                assert not (choice.why_not and self.attempt(choice.type, **fields))
            legal = [choice.type for choice in turn.choices if not choice.why_not]
            type = legal[-1] if wild else dice.choice(legal + legal[1:2] * 2)
            if type == "raise":
                game.do("raise", to=turn.max_raise_to if wild else dice.choice(turn.presets).to)
            else:
                game.do(type)
        else:
            assert self.attempt("start_hand") == (view.why_not_start is None)

    def show_down(self, dice, deal):
        """What the preview shows is what is paid, by a ranking or pot by pot."""
        game, view = self.game, self.game.view
        if dice.random() < 0.3 and view.this_hand.can_run_it:
            game.do("run_it", times=dice.randint(1, 3))
            return

        def tiers(count):
            seats, tied = dice.sample(view.pots[0].seats, count), dice.randint(1, 2)
            return [seats[:tied], *([seat] for seat in seats[tied:])] if seats else []

        left = len(view.pots[0].seats)
        boards = [
            {"ranking": tiers(left), "low": tiers(dice.randint(0, left * view.playing.hi_lo))}
            for _ in range(view.this_hand.boards)
        ]
        fields = {"boards": boards} if len(boards) > 1 else boards[0]
        shown = preview_payout(game.state, msgspec.convert(fields, PayoutQuestion))
        if dice.random() < 0.5:
            game.do("award", **fields, deal=deal)
        else:
            game.do("award_pots", winners=[each.winners for each in shown.pots], deal=deal)
        ended = next(each for each in game.events if isinstance(each, HandEnded))
        assert sum(each.chips for each in shown.totals) == view.pot
        assert sorted(e.chips for e in ended.winnings if e.chips) == sorted(
            e.chips for e in shown.totals if e.chips
        )

    @rule(dice=DICE, by=PEOPLE)
    def plan_the_next_hand(self, dice, by):
        """Whatever is offered is accepted from the host."""
        self.attempt("plan_hand", by, **dice.choice(WISHES))
        if plan := self.game.view.next_hand:
            offers = [{"straddles": len(plan.straddle_offers)}, {"bomb_pot": plan.bomb_pot_offer}]
            offers += [{"double_board": plan.double_board_offer}]
            offers += [{"variant": e.variant, "betting": e.betting} for e in plan.choices]
            self.game.do("plan_hand", **dice.choice(offers))

    @invariant()
    def the_game_is_possible(self):
        if hand := self.game.state.hand:
            assert hand.game.betting in limits_of(hand.game.rules)
            assert hand.game.rules.board_cards or not (hand.bomb_pot or hand.boards > 1)
            assert not hand.straddlers or not (hand.bomb_pot or hand.game.betting == "fixed_limit")

    def act_for_several(self, dice):
        turn, seat = self.game.view.turn, dice.randint(1, 6)
        type, fields, offered = dice.choice(
            [
                ("fold_to", {"seat": seat}, seat in turn.can_fold_to),
                ("check_to", {"seat": seat}, seat in turn.can_check_to),
                ("call_around", {}, bool(turn.to_answer)),
                ("fold_around", {}, bool(turn.to_answer)),
            ]
        )
        seats = self.game.state.table.seats
        planned = any(each.ahead or each.fold_ahead_by or each.sitting_out for each in seats)
        assert self.attempt(type, **fields) == offered
        if offered and fields and not planned:
            assert self.game.view.turn.seat == seat

    @rule(dice=DICE, action=st.sampled_from(["check_fold", "call", "call", None]))
    def act_ahead(self, dice, action):
        game, before = self.game, self.game.view
        if before.turn and before.turn.can_fold_ahead:
            seat = game.seat(dice.choice(before.turn.can_fold_ahead))
            owed = min(game.state.hand.current_bet - seat.bet, seat.stack)
            when = {"hand": before.hand, "street": before.phase}
            self.attempt("act_ahead", seat=seat.seat, action=action, to_call=owed, **when)
            assert game.view == before

    @invariant()
    def a_plan_waits_for_a_turn_at_the_price_it_was_made_for(self):
        hand = self.game.state.hand
        for seated in self.game.state.table.seats:
            if plan := seated.ahead:
                assert hand.to_act.seat != seated.seat
                assert not hand.at(seated.seat).folded
                assert plan.action == "check_fold" or plan.current_bet == hand.current_bet

    @rule(dice=DICE, steps=st.integers(1, 15))
    def play(self, dice, steps):
        for _ in range(steps):
            self.play_on(dice, wild=False)
            self.every_chip_is_somewhere()

    @rule(dice=DICE)
    def undo_puts_the_table_back(self, dice):
        before, version = self.game.view, self.game.version
        self.play_on(dice, wild=False)
        settled = not any(isinstance(event, TableNote) for event in self.game.events)
        if self.game.version > version and settled and not self.game.view.why_not_undo:
            after = self.game.play("undo").view
            for field in (
                "phase",
                "hand",
                "turn",
                "pots",
                "positions",
                "ledger",
                "playing",
                "rotation",
            ):
                assert getattr(after, field) == getattr(before, field)

    @rule(times=st.integers(1, 12))
    def undo(self, times):
        for _ in range(times):
            offered = self.game.view.undo is not None
            assert self.attempt("undo") == offered
            self.every_chip_is_somewhere()

    @rule(type=st.sampled_from(["void_hand", "check_around"]))
    def host_steps_in(self, type):
        self.attempt(type)

    @rule(type=st.sampled_from(["sit_out", "sit_in", "sit_in", "place_button"]), seat=SEATS)
    def fidget(self, type, seat):
        self.attempt(type, seat=seat)

    @rule(seat=SEATS, to=SEATS, by=PEOPLE)
    def move(self, seat, to, by):
        self.attempt("change_seat", by, seat=seat, to=to)

    @rule(seat=SEATS)
    def fold_ahead(self, seat):
        self.attempt("fold_ahead", seat=seat, hand=self.game.view.hand)

    @rule(seat=SEATS, to=SEATS, chips=CHIPS)
    def transfer(self, seat, to, chips):
        self.corrected |= self.attempt("transfer_chips", seat=seat, to=to, chips=chips)

    @rule(seat=SEATS, replaced=st.booleans())
    def leave(self, seat, replaced):
        if self.attempt("leave", seat=seat) and replaced:
            stack = self.game.state.settings.buy_in_chips
            self.bought += stack * self.attempt("sit", seat=seat, name="Sam")

    @rule(member=st.sampled_from([guest(1).id, guest(2).id]), removed=st.booleans())
    def change_phones(self, member, removed):
        if removed:
            self.game.apply(Dismiss(member))
        elif identities := POKER.identities(self.game.state):
            self.game.apply(Reassign(identities[0].player, member))

    @rule(member=st.sampled_from([guest(1).id, guest(2).id]))
    def lose_a_device(self, member):
        before = self.game.view
        after = self.game.apply(Dismiss(member, device_only=True)).view
        assert (after.ledger, after.turn, after.pots) == (before.ledger, before.turn, before.pots)

    def attempt_for_room(self, command):
        try:
            self.game.apply(command)
        except Refusal:
            return False
        self.corrected = True
        if isinstance(command, Unmerge):
            facts = [each.fact for each in self.game.events if isinstance(each, TableNote)]
            self.bought += sum(fact.chips for fact in facts if isinstance(fact, TookSeat))
        return True

    def unmerge(self, merged):
        held = {each.player: each.member for each in POKER.identities(self.game.state)}
        return self.attempt_for_room(Unmerge(merged.player, None, held[merged.into]))

    @rule(dice=DICE, at_once=st.booleans())
    def merge(self, dice, at_once):
        def standing():
            state = self.game.state
            return {
                each.player: (each.name, each.presence, state.chips(each.player), line)
                for each in POKER.identities(state)
                for line in [state.night.players[each.player].account.bought]
            }

        before, people = standing(), POKER.identities(self.game.state)
        if len(people) < 3:
            return
        one, other = dice.sample(people, 2)
        if self.attempt_for_room(Merge(one.player, other.player, other.member or one.member)):
            assert len(standing()) == len(before) - 1
            self.every_chip_is_somewhere()
            if at_once and self.unmerge(POKER.merges(self.game.state)[-1]):
                assert standing() == before

    @rule(dice=DICE)
    def take_a_merge_back(self, dice):
        if merges := POKER.merges(self.game.state):
            self.unmerge(dice.choice(merges))

    @invariant()
    def every_chip_is_somewhere(self):
        state, view = self.game.state, self.game.view
        everyone, hand = [each.account for each in state.night.players.values()], state.hand
        waiting = [
            state.chips(state.at(each.seat).player) - each.starting_stack
            for each in (hand.players if hand else ())
        ]
        stacks = [seat.stack for seat in view.seats]
        cashed = sum(player.cashed for player in everyone)
        assert min([0, *stacks, *waiting]) == 0
        standing = sum(state.chips(each.player) for each in state.table.waiting)
        bought = self.bought - self.cancelled
        assert sum(stacks) + view.pot + sum(waiting) + standing + cashed == bought
        assert not any(state.chips(player) for player in state.table.last_seats)
        assert min(player.cashed for player in everyone or [Account()]) >= 0
        assert sum(pot.amount for pot in view.pots) + sum(s.bet for s in view.seats) == view.pot
        assert sum(line.result for line in view.ledger) == 0
        withdrawn = sum(player.bought for player in everyone if player.withdrawn)
        assert sum(line.bought for line in view.ledger) + withdrawn == bought

    @invariant()
    def nobody_shares_a_seat_or_a_phone(self):
        players = self.game.state.table.seats
        members = [each.member for each in POKER.identities(self.game.state) if each.member]
        assert len({p.seat for p in players}) == len({p.next_seat for p in players}) == len(players)
        assert len(set(members)) == len(members)

    def finish_hand(self, dice):
        for _ in range(300):
            if not self.game.state.hand:
                return
            self.play_on(dice, wild=True)
        raise AssertionError("The hand is stuck.")

    def check_the_records(self):
        game = self.game
        finished = game.finished_hands()
        assert [hand.hand for hand, _ in finished] == list(
            range(1, game.state.table.play.hands + 1)
        )
        for hand, end in finished:
            steps = replay(game.entries(end.first_version, hand.version)).steps
            first, last = (
                {seat.seat: seat.stack for seat in s.seats} for s in (steps[0], steps[-1])
            )
            if not self.corrected:
                assert {seat: last[seat] - first[seat] for seat in first} == {
                    each.seat: each.won for each in end.stacks if each.seat in first
                }
        settlement = settle(game.state)
        owed = sum(line.result for line in settlement.lines if line.result > 0)
        assert sum(payment.amount for payment in settlement.payments) == owed
