"""Questions on the rules, for someone who has never played."""

from random import Random

from feltside.blackjack.rules.hand import is_natural, total_of, value_of
from feltside.blackjack.rules.house_rules import Rules
from feltside.cards import DECK, Card
from feltside.lab.school.exercise import AnswerOption, Exercise, SchoolQuestion
from feltside.money import dollars, show_dollars

_RULES = Rules()


def ask_rules(random: Random) -> Exercise:
    return random.choice((_total, _total, _dealer_play, _winner, _winner, _payout))(random)


def _options(*labels: str) -> tuple[AnswerOption, ...]:
    return tuple(AnswerOption(label, label) for label in labels)


def _drawn_to(least: int, deck: list[Card]) -> tuple[Card, ...]:
    cards = [deck.pop(), deck.pop()]
    while total_of(cards).points < least:
        cards.append(deck.pop())
    return tuple(cards)


def _total(random: Random) -> Exercise:
    ace = random.random() < 0.6
    while True:
        cards = tuple(random.sample(DECK, random.choice((2, 3))))
        points, soft = total_of(cards)
        if points <= 21 and ace == any(value_of(card) == 1 for card in cards):
            break
    values = [value_of(card) for card in cards]
    if soft:
        values[values.index(1)] = 11
    why = f"{' + '.join(map(str, values))} is {points}."
    if 1 in values:
        why += " An ace counts as 1 when 11 would bust the hand."
    question = SchoolQuestion("What is this hand's total?", field="Total", hand=cards)
    topic = f"total/{points}/{ace}/{soft}"
    return Exercise(topic, question, str(points), why, between=(points, points))


def _dealer_play(random: Random) -> Exercise:
    while not 14 <= (total := total_of(cards := tuple(random.sample(DECK, 2)))).points <= 19:
        pass
    answer = "Hits" if _RULES.dealer_draws(*total) else "Stands"
    why = f"The dealer has {total.points}, and must hit on 16 or less and stand on 17 or more."
    question = SchoolQuestion("What does the dealer do?", _options("Hits", "Stands"), dealer=cards)
    return Exercise(f"dealer/{total.points}/{total.soft}", question, answer, why, (answer,))


def _winner(random: Random) -> Exercise:
    wanted = random.choice(("bust", "dealer bust", "higher", "lower", "push"))
    while True:
        deck = random.sample(DECK, 26)
        hand, dealer = _drawn_to(random.choice((12, 17)), deck), _drawn_to(17, deck)
        mine, theirs = total_of(hand).points, total_of(dealer).points
        if mine > 21:
            case, answer = "bust", "The dealer"
            why = f"You are bust with {mine}, and lose whatever the dealer has."
        elif theirs > 21:
            case, answer, why = "dealer bust", "You", f"The dealer is bust with {theirs}."
        elif mine == theirs:
            case, answer, why = "push", "A push", f"You both have {mine}, so your bet comes back."
        else:
            case, answer = ("higher", "You") if mine > theirs else ("lower", "The dealer")
            why = f"You have {mine}, and the dealer has {theirs}."
        if case == wanted and not is_natural(hand) and not is_natural(dealer):
            options = _options("You", "The dealer", "A push")
            question = SchoolQuestion("Who wins?", options, hand=hand, dealer=dealer)
            return Exercise(f"winner/{case}", question, answer, why, (answer,))


def _payout(random: Random) -> Exercise:
    bet = dollars(random.choice((10, 20, 50)))
    wins, per = _RULES.blackjack_payout
    if blackjack := random.random() < 0.6:
        hand: tuple[Card, ...] = ("AS", random.choice(("TD", "JH", "QC", "KD")))
        won, why = bet * wins // per, f"A blackjack pays {wins} to {per}: half as much again."
    else:
        hand = random.choice((("7S", "4H", "KD"), ("5C", "AH", "5D")))
        won, why = bet, "21 in three cards is no blackjack, so it wins as much as you bet."
    question = SchoolQuestion(
        "How much do you win?",
        _options(*map(show_dollars, (bet, bet * wins // per, 2 * bet))),
        hand=hand,
        dealer=("TC", "9H"),
        facts=(("Your bet", show_dollars(bet)),),
    )
    return Exercise(f"payout/{blackjack}", question, show_dollars(won), why, (show_dollars(won),))
