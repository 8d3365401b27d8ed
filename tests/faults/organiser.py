"""A club's organiser, who runs night after night and sends again whatever goes unanswered."""

import copy
import random
from collections import Counter

import httpx

from tests.support.clubs import cash_up, first_night, found
from tests.support.phone import Phone
from tests.support.server import eventually

NAMES = ("Ann", "Ben", "Cy")


class Resending(httpx.HTTPTransport):
    def handle_request(self, request):
        def answer():
            try:
                response = httpx.HTTPTransport.handle_request(self, request)
                response.read()
            except httpx.TransportError:
                return None
            return response

        return eventually(answer, seconds=90)


class Organiser:
    def __init__(self, server):
        server = copy.copy(server)
        server.http = httpx.Client(base_url=server.url, timeout=90, transport=Resending())
        phone = Phone(server)
        first = cash_up(first_night(phone, *NAMES), Ann=25, Ben=20, Cy=15)
        self.club, self.dice = found(phone, game=first), random.Random(3)
        self.nights, self.won, self.unpaid = 1, Counter(Ann=500, Cy=-500), Counter(Ann=500, Cy=-500)

    def run_until(self, done):
        while not done.is_set():
            nets = {"Ann": self.dice.choice([-10, -3, 4, 9]), "Ben": self.dice.randint(-10, 10)}
            nets["Cy"] = -sum(nets.values())
            cents = {name: net * 100 for name, net in nets.items()}
            if self.nights % 3:
                game = self.club.open_game(*NAMES)
                cash_up(game, **{name: 20 + net for name, net in nets.items()})
                self.unpaid.update(cents)
            else:
                self.club.add_night("2026-01-02", **nets)
            self.nights += 1
            self.won.update(cents)

    def audit(self):
        """Each night counts once, and every game that was played left its debts."""
        assert self.club.table() == dict(self.won)
        assert self.club.table("nights") == dict.fromkeys(NAMES, self.nights)
        owed = Counter()
        for (payer, payee), amount in self.club.debts.items():
            owed.update({payee: amount, payer: -amount})
        assert owed == self.unpaid
        self.club.server.http.close()
