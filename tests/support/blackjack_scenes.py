"""Blackjack tables as crowded as they get, each open in a page with the coach and the count on."""

from tests.support.blackjack_page import shows, sit_down
from tests.support.browsers import visit

FRIENDS = ["Bartholomew", "Anastasia", "Christopher", "Maximiliane", "Guadalupe", "Wolfgang"]
RICH = {"starting_cash": 1_250_000, "default_bet": 12_500, "casino": "palms"}
# Boxes 3, 4 and 5 against an ace; the middle one splits its eights.
THREE_BOXES = "KS 8S 5H AS 9D 8H 6C 6D 3S TS 2H 9C TD"
# Seven boxes against a six; the middle one splits its eights into four hands.
SEVEN_BOXES = "KS QS JS 8S KH QH JH 6S 9S 9H 9D 8H 9C 7S 7H TC 8D 8C 2S 2H 2D 3S 4S 5S 6H"
FOUR_HANDS = "split split split hit hit stand stand stand"


def coach_and_count_on(page):
    page.add_init_script(
        """localStorage.setItem("feltside.coach", '"always"');
        localStorage.setItem("feltside.count", '"shown"');"""
    )


def play(member, commands):
    for command in commands.split():
        member.do(command)


def no_seat_yet(page, server):
    sit_down(page, server, seats=(), budget=5000)
    shows(page, "You have $100 to play with")


def first_bet(page, server):
    sit_down(page, server, casino="salon")
    shows(page, "Place your bet")


def insurance(page, server):
    play(sit_down(page, server, THREE_BOXES, seats=(3, 4, 5), **RICH), "deal insure insure")
    shows(page, "Total: 11")


def three_boxes_and_a_split(page, server):
    host = sit_down(page, server, THREE_BOXES, seats=(3, 4, 5), **RICH, act_seconds=600)
    play(host, "deal insure insure insure stand split stand")
    shows(page, "Seat 4 · Hand 2 of 2")
    return host


def the_waitress_offers(page, server):
    host = three_boxes_and_a_split(page, server)
    play(host, "stand double call_waitress")
    shows(page, "Simone")
    return host


def the_waitress_serves(page, server):
    host = the_waitress_offers(page, server)
    for _ in range(2):
        host.do("order_drink", drink="lychee_martini")
    shows(page, "Tip $1")


def a_claim_to_answer(page, server):
    host = three_boxes_and_a_split(page, server)
    guest = host.invite("Bartholomew")
    guest.do("sit", seat=1)
    host.invite("Anastasia").do("claim", player=guest.view["me"]["player"])
    shows(page, "Approve", "Total: 18")


def seven_boxes_and_four_splits(page, server):
    host = sit_down(page, server, SEVEN_BOXES, seats=range(1, 8), **RICH)
    play(host, f"deal stand stand stand {FOUR_HANDS}")
    shows(page, "Seat 4 · Hand 4 of 4")


def seven_friends(page, server):
    timers = {"bet_seconds": 600, "act_seconds": 600}
    host = server.open("blackjack", stacked_cards=SEVEN_BOXES.split(), **RICH, **timers)
    everyone = [host.invite(name) for name in FRIENDS]
    everyone.insert(3, host)
    for seat, member in enumerate(everyone, start=1):
        member.do("sit", seat=seat)
    for member in everyone:
        member.do("deal")
    for member in everyone[:3]:
        member.do("stand")
    play(host, FOUR_HANDS)
    visit(page, host, "blackjack")
    shows(page, "Hand 4 of 4")
    return everyone


def five_friends_split(page, server):
    """Twelve hands, which are too many for one row on a phone."""
    cards = "8S 8H 7S 9S 7H 6S 6H 5S 8D 8C 7D 9D 7C TS TH TD 2S 3S 2H 3H 2D 3D 2C 3C 4S 4H"
    timers = {"bet_seconds": 600, "act_seconds": 600}
    host = server.open("blackjack", stacked_cards=cards.split(), **RICH, **timers)
    everyone = [*(host.invite(name) for name in FRIENDS), host]
    for seat, member in enumerate(everyone, start=1):
        member.do("sit", seat=seat)
    for member in everyone:
        member.do("deal")
    for member in everyone[:5]:
        play(member, "split stand stand")
    everyone[5].do("stand")
    visit(page, host, "blackjack")
    shows(page, "Total: 16")


def four_splits_beside_the_next_turn(page, server):
    seven_friends(page, server)[3].do("stand")
    shows(page, "Maximiliane is playing")


def seven_friends_paid_with_the_waitress(page, server):
    everyone = seven_friends(page, server)
    for member in everyone[3:]:
        member.do("stand")
    everyone[3].do("call_waitress")
    shows(page, "Simone")


def seven_friends_watched(page, server):
    [first, *_] = seven_friends(page, server)
    page.goto(f"{server.url}/r/{first.code}/tv")
    shows(page, "Host is playing")


SCENES = [
    no_seat_yet,
    first_bet,
    insurance,
    three_boxes_and_a_split,
    the_waitress_serves,
    a_claim_to_answer,
    seven_boxes_and_four_splits,
    seven_friends,
    five_friends_split,
    four_splits_beside_the_next_turn,
    seven_friends_paid_with_the_waitress,
    seven_friends_watched,
]
