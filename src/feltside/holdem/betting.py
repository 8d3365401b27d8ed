"""No-limit betting: what the player to act may do, and whose turn comes next."""

from typing import Final

from msgspec.structs import replace

from feltside.holdem.events import Deed, SeatActed, StreetBegan, Told
from feltside.holdem.settings import Chips, Seat
from feltside.holdem.state import Contender, Hand, Street, Table
from feltside.refusal import Refusal, refuse

NEXT_STREET: Final[dict[Street, Street]] = {"preflop": "flop", "flop": "turn", "turn": "river"}

SHOWDOWN_CALLS: Final[dict[Street, str]] = {
    "preflop": "Show the cards and deal the whole board.",
    "flop": "Show the cards and deal the turn and the river.",
    "turn": "Show the cards and deal the river.",
    "river": "Show the cards.",
}

_PHRASES: Final[dict[Deed, str]] = {
    "ante": "antes {chips:,}",
    "small_blind": "posts the small blind, {chips:,}",
    "big_blind": "posts the big blind, {chips:,}",
    "big_blind_ante": "posts the big-blind ante, {chips:,}",
    "dead_blind": "posts a dead small blind, {chips:,}",
    "fold": "folds",
    "check": "checks",
    "call": "calls {chips:,}",
    "bet": "bets {bet:,}",
    "raise": "raises to {bet:,}",
    "returned": "takes back {chips:,} that nobody matched",
}


def to_call(hand: Hand, player: Contender) -> Chips:
    return min(hand.price - player.bet, player.stack)


def raise_range(hand: Hand, player: Contender) -> tuple[Chips, Chips]:
    all_in = player.bet + player.stack
    return min(hand.price + hand.full_raise, all_in), all_in


def why_not_check(hand: Hand, player: Contender) -> str | None:
    owed = to_call(hand, player)
    return f"It is {owed:,} to call." if owed else None


def why_not_call(hand: Hand, player: Contender) -> str | None:
    return None if to_call(hand, player) else "There is nothing to call."


def why_not_raise(hand: Hand, player: Contender) -> str | None:
    if player.bet + player.stack <= hand.price:
        return "Calling takes the whole stack."
    if not any(each.stack and not each.folded and each is not player for each in hand.contenders):
        return "Everyone else is all-in."
    if player.acted_at is not None and hand.price - player.acted_at < hand.full_raise:
        return "An all-in for less than a full raise does not reopen the betting."
    return None


def can_check_around(hand: Hand) -> bool:
    return all(each.folded or not to_call(hand, each) for each in hand.contenders)


def still_in(hand: Hand) -> list[Contender]:
    return [each for each in hand.contenders if not each.folded]


def _next_to_act(hand: Hand, after: Seat) -> int | None:
    live = still_in(hand)
    able = [each for each in live if each.stack]
    if len(able) == 1:
        # Against all-ins alone, only chips that were really put in need an answer.
        waiting = able if any(each.bet > able[0].bet for each in live) else []
    else:
        waiting = [each for each in able if each.acted_at is None or each.bet < hand.price]
    if not waiting:
        return None
    return hand.contenders.index(next((e for e in waiting if e.seat > after), waiting[0]))


class Betting:
    """Carries a hand through one command, and gathers what there is to tell."""

    def __init__(self, table: Table, hand: Hand) -> None:
        self.table = table
        self.hand = hand
        self.events: list[Told] = []

    def post(self, seat: Seat, deed: Deed, amount: Chips) -> None:
        """A blind or an ante, or as much of it as the stack holds."""
        index = [each.seat for each in self.hand.contenders].index(seat)
        player = self.hand.contenders[index]
        if not (chips := min(amount, player.stack)):
            return
        player = replace(player, stack=player.stack - chips)
        if deed == "ante":
            player = replace(player, paid=chips)
        elif deed in ("big_blind_ante", "dead_blind"):
            self.hand = replace(self.hand, dead=self.hand.dead + chips)
        else:
            player = replace(player, bet=chips)
        self._tell(index, player, deed, chips)

    def fold(self, aside: str = "") -> None:
        index, player = self._to_act()
        self._tell(index, replace(player, folded=True, fold_ahead_by=None), "fold", 0, aside)
        self.pass_turn(player.seat)

    def check(self) -> None:
        _, player = self._to_act()
        if reason := why_not_check(self.hand, player):
            raise Refusal(f"{self.table.at(player.seat).name} cannot check. {reason}")
        self._put_in("check", 0)

    def call(self) -> None:
        _, player = self._to_act()
        refuse(why_not_call(self.hand, player))
        self._put_in("call", to_call(self.hand, player))

    def raise_to(self, total: Chips) -> None:
        hand, (_, player) = self.hand, self._to_act()
        if reason := why_not_raise(hand, player):
            raise Refusal(f"{self.table.at(player.seat).name} cannot raise. {reason}")
        least, most = raise_range(hand, player)
        what = "raise is to" if hand.price else "bet is"
        if total < least:
            raise Refusal(f"The smallest {what} {least:,}.")
        if total > most:
            raise Refusal(f"The largest {what} {most:,}, which is all-in.")
        self.hand = replace(hand, price=total, full_raise=max(hand.full_raise, total - hand.price))
        self._put_in("raise" if hand.price else "bet", total - player.bet)

    def pass_turn(self, after: Seat) -> None:
        """Go on to the next decision, through the end of the street if need be."""
        turn = _next_to_act(self.hand, after)
        if turn is None:
            self._end_street()
        else:
            self.hand = replace(self.hand, turn=turn)
            self.fold_if_asked()

    def fold_if_asked(self) -> None:
        """Fold the player to act if they folded ahead, or are absent from a tournament."""
        _, player = self._to_act()
        if player.fold_ahead_by is not None:
            self.fold()
        elif self.table.settings.tournament and self.table.at(player.seat).sitting_out:
            self.fold(", being absent")

    def _to_act(self) -> tuple[int, Contender]:
        if self.hand.turn is None:
            raise Refusal("The betting is over. Choose who wins.")
        return self.hand.turn, self.hand.contenders[self.hand.turn]

    def _put_in(self, deed: Deed, chips: Chips) -> None:
        index, player = self._to_act()
        player = replace(
            player, stack=player.stack - chips, bet=player.bet + chips, acted_at=self.hand.price
        )
        self._tell(index, player, deed, chips)
        self.pass_turn(player.seat)

    def _tell(
        self, index: int, player: Contender, deed: Deed, chips: Chips, aside: str = ""
    ) -> None:
        contenders = list(self.hand.contenders)
        contenders[index] = player
        self.hand = hand = replace(self.hand, contenders=tuple(contenders))
        phrase = _PHRASES[deed].format(chips=chips, bet=player.bet)
        aside = aside if player.stack else " and is all-in"
        text = f"{self.table.at(player.seat).name} {phrase}{aside}."
        self.events.append(
            SeatActed(
                text, hand.number, player.seat, deed, chips, player.stack, player.bet, hand.pot
            )
        )

    def _return_unmatched(self) -> None:
        totals = [each.paid + each.bet for each in self.hand.contenders]
        second, highest = sorted(totals)[-2:]
        if excess := highest - second:
            index = totals.index(highest)
            player = self.hand.contenders[index]
            bet = max(player.bet - excess, 0)
            player = replace(player, stack=player.stack + excess, bet=bet, paid=second - bet)
            self._tell(index, player, "returned", excess)

    def _end_street(self) -> None:
        self._return_unmatched()
        contenders = tuple(
            replace(each, bet=0, paid=each.paid + each.bet, acted_at=None)
            for each in self.hand.contenders
        )
        self.hand = hand = replace(
            self.hand,
            contenders=contenders,
            price=0,
            full_raise=self.hand.stakes.big_blind,
            turn=None,
        )
        live = still_in(hand)
        if len(live) == 1:
            return
        street = NEXT_STREET.get(hand.street)
        if street is None or sum(each.stack > 0 for each in live) < 2:
            text = f"Showdown for {hand.pot:,}. {SHOWDOWN_CALLS[hand.street]}"
            self.events.append(StreetBegan(text, hand.number, "showdown", hand.pot))
            return
        self.hand = replace(hand, street=street)
        text = f"Deal the {street}. The pot is {hand.pot:,}."
        self.events.append(StreetBegan(text, hand.number, street, hand.pot))
        self.pass_turn(hand.positions.button)
