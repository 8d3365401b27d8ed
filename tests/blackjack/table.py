"""A blackjack table that tests can talk to as players would."""

import hashlib
from collections import Counter
from contextlib import contextmanager

import pytest

from feltside.blackjack.game import BLACKJACK
from feltside.blackjack.rules.house_rules import Rules
from feltside.blackjack.table import commands
from feltside.blackjack.table.settings import BlackjackSettings
from feltside.game import HOUSE, Actor, Context, TimeUp
from feltside.money import dollars
from feltside.refusal import Refusal

ANN = Actor(1, "Ann", is_host=True)
BEN = Actor(2, "Ben", is_host=False)
CAT = Actor(3, "Cat", is_host=False)


@contextmanager
def refused(code, kind=Refusal, naming=""):
    """`naming` is a fact that the sentence must give, such as an amount or a card."""
    with pytest.raises(kind) as raised:
        yield raised
    assert raised.value.code == code
    assert naming in str(raised.value)


def cards(ranks):
    """ "K K 7" as cards, going round the suits so that a shoe has enough of each."""
    used = Counter()
    written = []
    for rank in ranks.split():
        written.append(rank + "SHDC"[used[rank] % 4])
        used[rank] += 1
    return tuple(written)


class TableTalk:
    def __init__(self, shoe="", cash=100, seed=0, settings=None, **rules):
        self.now, self.version, self.seed = 1_000_000, 0, seed
        self.events, self.records = [], []
        settings = BlackjackSettings(
            starting_cash=dollars(cash),
            stacked_cards=cards(shoe),
            rules=Rules(**rules),
            **(settings or {}),
        )
        self.state = BLACKJACK.open(settings, self._context(ANN))

    def _context(self, actor):
        entropy = hashlib.sha256(f"{self.seed} {self.version}".encode()).digest()
        return Context(actor, self.now, self.version + 1, entropy)

    def do(self, command, by=ANN):
        self.version += 1
        step = BLACKJACK.apply(self.state, command, self._context(by))
        self.state, self.events = step.state, list(step.events)
        self.records = [*self.records, *step.records]
        return self

    def sit(self, *seats, by=ANN):
        for seat in seats:
            self.do(commands.Sit(seat), by)
        return self

    def bet(self, amount, seat=4, by=ANN):
        return self.do(commands.Bet(seat, dollars(amount)), by)

    def deal(self, by=ANN, seed=None):
        return self.do(commands.Deal(seed), by)

    def play(self, *actions, by=ANN):
        for action in actions:
            self.do(next(c for c in commands.TURN_COMMANDS if c.action == action)(), by)
        return self

    def stand_until_settled(self):
        while self.view.turn:
            self.play(self.idle_action)
        return self

    def time_out(self):
        self.now = BLACKJACK.due(self.state)
        return self.do(TimeUp(), HOUSE)

    @property
    def view(self):
        return BLACKJACK.table_view(self.state)

    def own(self, viewer=ANN):
        return BLACKJACK.own_view(self.state, viewer)

    @property
    def bankroll(self):
        """Ann's, in dollars."""
        return self.own().bankroll / 100

    @property
    def actions(self):
        return set(self.view.turn.actions) if self.view.turn else set()

    @property
    def idle_action(self):
        return min(self.actions & {"stand", "decline_insurance", "decline_surrender"})

    @property
    def dealer(self):
        return " ".join(card[0] if card else "?" for card in self.view.round.dealer.cards)

    @property
    def hands(self):
        hands = [hand for spot in self.view.round.spots for hand in spot.hands]
        return [" ".join(card[0] for card in hand.cards) for hand in hands]

    @property
    def outcomes(self):
        return [hand.outcome for spot in self.view.round.spots for hand in spot.hands]


def deal(player, dealer, draws="", bet=10, cash=100, settings=None, **rules):
    """Ann alone in seat 4. Without a hole card, give the dealer one card."""
    first, second = player.split()
    upcard, *hole = dealer.split()
    shoe = " ".join([first, upcard, second, *hole, draws])
    return TableTalk(shoe, cash, settings=settings, **rules).sit(4).bet(bet).deal()
