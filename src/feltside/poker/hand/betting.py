"""Chips going into the pot, and whose turn comes next."""

from collections.abc import Container, Mapping
from typing import Final, Literal

from msgspec.structs import replace

from feltside.game import Value
from feltside.poker.amounts import CHIPS, Chips, Unit
from feltside.poker.hand import legal
from feltside.poker.hand.games import NO_LIMIT_HOLDEM, PokerGame
from feltside.poker.hand.state import Hand, HandPlayer, Positions, Seat, SeatRefusal
from feltside.poker.hand.straddles import MissedBlinds
from feltside.poker.hand.streets import Street
from feltside.poker.stakes import Stakes
from feltside.refusal import Refusal, refuse

Action = Literal[
    "ante", "small_blind", "big_blind", "big_blind_ante", "dead_blind",
    "straddle", "bomb_pot", "bring_in",
    "fold", "check", "call", "bet", "complete", "raise", "returned",
]  # fmt: skip

_WHY_NO_MORE: Final = {"pot_limit": "which is the pot", "fixed_limit": "which is the limit"}


class ActionTaken(Value, frozen=True):
    """`chips` moved; `stack`, `bet` and the whole `pot` are as it left them."""

    seat: Seat
    action: Action
    chips: Chips
    stack: Chips
    bet: Chips
    pot: Chips


class StreetEnded(Value, frozen=True):
    street: Street
    next: Street | None
    """None when the showdown follows."""
    pot: Chips


def new_hand(
    stacks: Mapping[Seat, Chips],
    positions: Positions,
    stakes: Stakes,
    game: PokerGame = NO_LIMIT_HOLDEM,
) -> Hand:
    """Before anything is posted."""
    players = tuple(HandPlayer(seat, stack, stack) for seat, stack in sorted(stacks.items()))
    street = game.rules.streets[0]
    return Hand(positions, stakes, players, 0, street, 0, stakes.big_blind, None, game=game)


def _with_bet(hand: Hand, total: Chips) -> Hand:
    """After a blind, a bet or a raise to this total."""
    if hand.game.betting != "fixed_limit":
        min_raise = max(hand.min_raise, total - hand.current_bet)
        return replace(hand, current_bet=total, min_raise=min_raise)
    if legal.is_full_raise(hand, total - hand.last_full_wager):
        hand = replace(hand, last_full_wager=total, full_wagers=hand.full_wagers + 1)
    return replace(hand, current_bet=total)


def _next_to_act(hand: Hand, after: Seat) -> int | None:
    live = hand.still_in
    able = [each for each in live if each.stack]
    if len(able) == 1:
        # Against all-ins alone, only chips that were really put in need an answer.
        waiting = able if any(each.bet > able[0].bet for each in live) else []
    else:
        waiting = [e for e in able if e.bet_when_last_acted is None or e.bet < hand.current_bet]
    if not waiting:
        return None
    return hand.players.index(next((e for e in waiting if e.seat > after), waiting[0]))


class Betting:
    """Carries a hand through one command. Seats in `folding` fold as soon as their turn comes."""

    def __init__(self, hand: Hand, folding: Container[Seat] = (), unit: Unit = CHIPS) -> None:
        self.hand = hand
        self.happened: list[ActionTaken | StreetEnded] = []
        self._folding = folding
        self._unit = unit

    def post_blinds(
        self, missed: MissedBlinds, dead: Container[Seat], straddles: Mapping[Seat, Chips]
    ) -> None:
        """Begins the betting. The `dead` seats post and fold."""
        positions, stakes = self.hand.positions, self.hand.stakes
        self._post_all("ante", stakes.ante)
        if not positions.small_blind_dead:
            self._post(positions.small_blind, "small_blind", stakes.small_blind)
        self._post(positions.big_blind, "big_blind", stakes.big_blind)
        self._post(positions.big_blind, "big_blind_ante", stakes.big_blind_ante)
        live, dead_blinds = {positions.big_blind: stakes.big_blind}, stakes.small_blind
        for seat, (owes_small, owes_big) in missed.items():
            if owes_big and seat not in straddles:
                self._post(seat, "big_blind", stakes.big_blind)
                live[seat] = stakes.big_blind
            if owes_small:
                self._post(seat, "dead_blind", stakes.small_blind)
                dead_blinds += stakes.small_blind
        for seat, chips in straddles.items():
            self._post(seat, "straddle", chips)
        hand = _with_bet(self.hand, max([stakes.big_blind, *straddles.values()]))
        self.hand = hand = replace(hand, straddlers=tuple(straddles))
        if hand.game.betting == "pot_limit":
            in_full = sum(live.values()) + sum(straddles.values()) + dead_blinds
            self.hand = replace(hand, blinds_not_bet=in_full - sum(e.bet for e in hand.players))
        self._fold_the_dead(dead)
        self._pass_turn([positions.big_blind, *straddles][-1])

    def post_bomb_pot(self, dead: Container[Seat]) -> None:
        """Begins the betting, on the second street."""
        self._post_all("bomb_pot", self.hand.bomb_pot)
        self._fold_the_dead(dead)
        self._end_street()

    def post_antes(self, dead: Container[Seat]) -> None:
        """Begins a hand of stud."""
        self._post_all("ante", self.hand.stakes.ante)
        self._fold_the_dead(dead)
        if sum(each.stack > 0 for each in self.hand.still_in) > 1:
            self.hand = replace(self.hand, awaiting_first=True)
        else:
            self._end_street()

    def name_first(self, seat: Seat) -> None:
        """Stud: the seat that the upcards make first. On the first street, it brings it in."""
        hand = self.hand
        if not hand.awaiting_first:
            why = "Only in stud is the first to act named."
            why = "This street has already begun." if hand.game.rules.upcards else why
            raise Refusal(why, code="not_awaiting_first")
        if (player := hand.at(seat)) is None or not legal.can_start(hand, player):
            raise SeatRefusal(seat, "is not in this hand.", code="not_in_hand")
        self.hand = hand = replace(hand, awaiting_first=False)
        if not hand.on_first_street:
            return self._pass_turn(seat - 1)
        price = hand.stakes.bring_in
        chips = min(price, player.stack)
        self.hand = replace(hand, current_bet=price)
        posted = replace(player, stack=player.stack - chips, bet=chips, bet_when_last_acted=price)
        self._record(posted, "bring_in", chips)
        return self._pass_turn(seat)

    def fold(self) -> None:
        player = self._to_act()
        self._record(replace(player, folded=True), "fold", 0)
        self._pass_turn(player.seat)

    def check(self) -> None:
        player = self._to_act()
        if reason := legal.why_not_check(self.hand, player, self._unit):
            raise SeatRefusal(player.seat, f"cannot check. {reason}", code=reason.code)
        self._put_in("check", 0)

    def check_around(self) -> None:
        if not legal.can_check_around(self.hand):
            message = "There is a bet to answer, so it cannot be checked around."
            raise Refusal(message, code="bet_to_answer")
        street = self.hand.street
        self.check()
        while self.hand.turn is not None and self.hand.street == street:
            self.check()

    def call(self) -> None:
        player = self._to_act()
        refuse(legal.why_not_call(self.hand, player))
        self._put_in("call", legal.to_call(self.hand, player))

    def raise_to(self, total: Chips) -> None:
        hand, player = self.hand, self._to_act()
        if reason := legal.why_not_raise(hand, player):
            raise SeatRefusal(player.seat, f"cannot raise. {reason}", code=reason.code)
        least, most = legal.raise_range(hand, player)
        what = "raise is to" if hand.current_bet else "bet is"
        if total < least:
            raise Refusal(f"The smallest {what} {self._unit.show(least)}.", code="raise_too_small")
        if total > most:
            all_in = most == player.bet + player.stack
            why = "which is all-in" if all_in else _WHY_NO_MORE[hand.game.betting]
            message = f"The largest {what} {self._unit.show(most)}, {why}."
            raise Refusal(message, code="raise_too_large")
        completes = hand.game.betting == "fixed_limit" and hand.current_bet > hand.last_full_wager
        action: Action = "complete" if completes else "raise" if hand.current_bet else "bet"
        self.hand = _with_bet(hand, total)
        self._put_in(action, total - player.bet)

    def fold_if_asked(self) -> None:
        if (player := self.hand.to_act) and player.seat in self._folding:
            self.fold()

    def _to_act(self) -> HandPlayer:
        if self.hand.awaiting_first:
            raise Refusal("First tap the seat that starts this street.", code="awaiting_first")
        if (player := self.hand.to_act) is None:
            raise Refusal("The betting is over. Choose who wins.", code="betting_over")
        return player

    def _fold_the_dead(self, dead: Container[Seat]) -> None:
        for player in self.hand.players:
            if player.seat in dead:
                self._record(replace(player, folded=True, dead=True), "fold", 0)

    def _post_all(self, action: Action, amount: Chips) -> None:
        for player in self.hand.players if amount else ():
            self._post(player.seat, action, amount)

    def _post(self, seat: Seat, action: Action, amount: Chips) -> None:
        """A blind or an ante, or as much of it as the stack holds."""
        player = self.hand.at(seat)
        assert player is not None
        if not (chips := min(amount, player.stack)):
            return
        player = replace(player, stack=player.stack - chips)
        if action in ("ante", "bomb_pot"):
            player = replace(player, paid=chips)
        elif action in ("big_blind_ante", "dead_blind"):
            self.hand = replace(self.hand, dead_money=self.hand.dead_money + chips)
        else:
            player = replace(player, bet=chips)
        self._record(player, action, chips)

    def _put_in(self, action: Action, chips: Chips) -> None:
        player, matched = self._to_act(), self.hand.current_bet
        stack, bet = player.stack - chips, player.bet + chips
        self._record(
            replace(player, stack=stack, bet=bet, bet_when_last_acted=matched), action, chips
        )
        self._pass_turn(player.seat)

    def _record(self, player: HandPlayer, action: Action, chips: Chips) -> None:
        players = [player if each.seat == player.seat else each for each in self.hand.players]
        self.hand = replace(self.hand, players=tuple(players))
        self.happened.append(
            ActionTaken(player.seat, action, chips, player.stack, player.bet, self.hand.pot)
        )

    def _pass_turn(self, after: Seat) -> None:
        """Go on to the next decision, through the end of the street if need be."""
        turn = _next_to_act(self.hand, after)
        if turn is None:
            self._end_street()
        else:
            self.hand = replace(self.hand, turn=turn)
            self.fold_if_asked()

    def _return_above(self, player: HandPlayer, most: Chips) -> None:
        if (excess := player.paid + player.bet - most) > 0:
            bet = max(player.bet - excess, 0)
            player = replace(player, stack=player.stack + excess, bet=bet, paid=most - bet)
            self._record(player, "returned", excess)

    def _return_unmatched(self) -> None:
        for player in self.hand.players:
            if player.dead:
                # A dead hand's blind is lost, as far as anyone still in could have matched it.
                self._return_above(
                    player, max(e.paid + e.bet + e.stack for e in self.hand.still_in)
                )
        *_, second, highest = sorted(self.hand.players, key=lambda each: each.paid + each.bet)
        if not highest.dead:
            self._return_above(highest, second.paid + second.bet)

    def _end_street(self) -> None:
        self._return_unmatched()
        players = tuple(
            replace(each, bet=0, paid=each.paid + each.bet, bet_when_last_acted=None)
            for each in self.hand.players
        )
        self.hand = hand = replace(
            self.hand, players=players, current_bet=0, turn=None, full_wagers=0, last_full_wager=0
        )
        live, rules = hand.still_in, hand.game.rules
        if len(live) == 1:
            return
        later = rules.streets[rules.streets.index(hand.street) + 1 :]
        street = later[0] if later and sum(e.stack > 0 for e in live) > 1 else None
        self.happened.append(StreetEnded(hand.street, street, hand.pot))
        if street is None:
            return
        big_bet = hand.game.betting == "fixed_limit" and not rules.on_small_bet(street)
        min_raise = hand.stakes.big_blind * (2 if big_bet else 1)
        self.hand = replace(
            hand, street=street, min_raise=min_raise, awaiting_first=rules.upcards is not None
        )
        if not rules.upcards:
            self._pass_turn(hand.positions.button)
