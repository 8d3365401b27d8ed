"""Seeded games in which three people play, and now and then send anything at all."""

from random import Random

from msgspec.structs import replace

from feltside.blackjack.table import commands
from feltside.game import HOUSE, Dismiss, Outage, Reassign, TimeUp
from feltside.refusal import Refusal
from tests.blackjack.table import ANN, BEN, CAT, TableTalk

PEOPLE = (ANN, BEN, CAT)


def any_rules(dice):
    return {
        "decks": dice.choice([1, 2, 6]),
        "penetration": dice.choice([0.25, 0.75, 0.9]),
        "dealer_hits_soft_17": dice.random() < 0.5,
        "blackjack_pays": dice.choice(["3:2", "6:5", "7:5", "2:1", "1:1"]),
        "double_on": dice.choice(["any", "9-11"]),
        "double_after_split": dice.random() < 0.5,
        "max_hands": dice.randint(2, 4),
        "resplit_aces": dice.random() < 0.5,
        "hit_split_aces": dice.random() < 0.3,
        "early_surrender": dice.choice(["none", "none", "ten", "any"]),
        "charlie": dice.choice([0, 0, 5, 6]),
        "original_bets_only": dice.random() < 0.5,
        "continuous_shuffle": dice.random() < 0.1,
    } | dice.choice([{}, {"surrender": True}, {"hole_card": False}])


def to_act(table):
    return PEOPLE[table.state.player(table.view.turn.player).member - 1]


def _held(table):
    return [box for box in table.state.boxes if not table.state.player(box.player).computer]


class RandomGame:
    def __init__(self, seed, **rules):
        self.dice = Random(seed)
        settings = {"computer_players": (0, 0, 2, 6)[seed % 4]}
        self.table = TableTalk("", 75, seed, settings, **rules or any_rules(self.dice))
        self.people = PEOPLE[: 1 + seed % 3]
        self.accepted = set()

    def moves(self, count):
        """The table after each move. Any rule holds in a game that gets nowhere, so that fails."""
        table, finished = self.table, set()
        for _ in range(count):
            self._move()
            if (round_ := table.view.round) and round_.settled:
                finished.add(round_.number)
            yield table
        assert len(finished) >= count // 50, "Too few rounds were finished."

    def _do(self, command, who):
        self.table.do(command, who)
        self.accepted.add(type(command))

    def _move(self):
        table, dice = self.table, self.dice
        view, who = table.view, dice.choice(self.people)
        own = table.own(who)
        if view.timer and dice.random() < 0.08:
            table.now = view.timer.ends_at
            self._do(TimeUp(), HOUSE)
        elif dice.random() < 0.01 and own.me:
            back = Reassign(own.me.player, who.id)
            self._do(dice.choice([Dismiss(CAT.id), Outage(table.now, 5000), back]), HOUSE)
        elif dice.random() < 0.35:
            self._try_anything(who)
        elif view.turn:
            offered = view.turn.actions
            action = "split" if "split" in offered else dice.choice(offered)
            command = next(c for c in commands.TURN_COMMANDS if c.action == action)
            self._do(command(), to_act(table))
        elif own.why_not_deal is None:
            self._do(commands.Deal(dice.choice([None, "abc"])), who)
        elif own.me and own.me.may_buy_in:
            self._do(commands.BuyIn(), who)
        elif own.me and own.me.seats:
            self._do(commands.Leave(), who)
        elif free := sorted({*range(1, 8)} - {box.seat for box in _held(table)}):
            self._do(commands.Sit(dice.choice(free)), who)
        else:
            self._try_anything(who)

    def _try_anything(self, who):
        dice = self.dice
        seat, settings = dice.randint(1, 7), self.table.state.settings
        anything = [
            *[commands.Sit(seat), commands.Bet(seat, dice.randint(9, 41) * 100)] * 4,
            *[commands.Leave(seat), commands.BuyIn(), commands.StartOver(), commands.Double()],
            *[commands.Deal(), commands.SitOutRounds(), commands.RetireShoe()],
            commands.ChangeSettings(replace(settings, tip=dice.choice([0, 100, 500]))),
            commands.ChangeSettings(replace(settings, computer_players=dice.choice([0, 1, 6]))),
            *[commands.SitIn(), commands.WatchRound()],
            *[commands.OrderDrink("draft"), commands.CallWaitress(), commands.WaveOff()],
            *[commands.StopRefills(), commands.SetService(dice.random() < 0.7)],
        ]
        try:
            self._do(dice.choice(anything), who)
        except Refusal:
            self.table.events = []
