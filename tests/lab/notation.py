"""Rules and decisions, written as players write them."""

from feltside.blackjack.round.record import Decision
from feltside.blackjack.rules.house_rules import Rules
from feltside.blackjack.rules.plays import legal_plays
from feltside.blackjack.table import commands
from feltside.game import Actor, Context
from feltside.lab.coach.advice import advise
from feltside.lab.coach.lessons import AdviceQuestion
from feltside.lab.composition import shoe_without

CONTEXT = Context(Actor(1, "Ada", is_host=True), now=0, version=1, entropy=bytes(32))
ACTIONS = {c.action: c() for c in commands.COMMANDS if issubclass(c, commands.TurnCommand)}

_WORDS = {
    "S17": {},
    "H17": {"dealer_hits_soft_17": True},
    "NDAS": {"double_after_split": False},
    "LS": {"surrender": True},
    "RSA": {"resplit_aces": True},
    "ENHC": {"hole_card": False},
    "6:5": {"blackjack_pays": "6:5"},
    "7:5": {"blackjack_pays": "7:5"},
    "2:1": {"blackjack_pays": "2:1"},
    "1:1": {"blackjack_pays": "1:1"},
    "ES": {"early_surrender": "any"},
    "ES10": {"early_surrender": "ten"},
    "HSA": {"hit_split_aces": True},
    "OBO": {"hole_card": False, "original_bets_only": True},
    "CSM": {"continuous_shuffle": True},
    **{f"{cards}CC": {"charlie": cards} for cards in (5, 6, 7)},
    "SP2": {"max_hands": 2},
    "SP3": {"max_hands": 3},
    "D9": {"double_on": "9-11"},
    "D10": {"double_on": "10-11"},
}


def house(text, **more):
    """``house("8D H17 LS")``"""
    decks, *words = text.split()
    named = {name: value for word in words for name, value in _WORDS[word].items()}
    return Rules(decks=int(decks.removesuffix("D")), **named, **more)


def decision(hand, upcard, rules="6D", unseen=None, actions=None, stake=1000, **more):
    rules = house(rules)
    return Decision(
        cards=tuple(f"{rank}S" for rank in hand),
        upcard=f"{upcard}H",
        unseen=tuple(unseen or shoe_without(rules.decks, hand + upcard)),
        actions=tuple(actions.split()) if actions else legal_plays(rules, hand, upcard),
        stake=stake,
        **more,
    )


def coach(hand, upcard, rules="6D", **details):
    return advise(AdviceQuestion(decision(hand, upcard, rules, **details), house(rules)))
