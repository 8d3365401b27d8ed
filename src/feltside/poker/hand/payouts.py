"""Dividing each pot: among the boards, then into high and low."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from feltside.game import Value
from feltside.poker.amounts import Chips
from feltside.poker.hand import pots
from feltside.poker.hand.games import MOST_BOARDS, why_no_board
from feltside.poker.hand.pots import HandPot, PotNumber, Winners
from feltside.poker.hand.state import Hand, Seat
from feltside.poker.words import counted
from feltside.refusal import Refusal, refuse

Half = Literal["high", "low"]
Tiers = tuple[tuple[Seat, ...], ...]


class BoardRanking(Value, frozen=True):
    """Tiers of seats, best first. `low` has every low that qualifies."""

    ranking: Tiers
    low: Tiers = ()


class Contest(NamedTuple):
    """One way to win a part of every pot. A plain game has one, which names nothing."""

    board: int | None = None
    half: Half | None = None

    @property
    def label(self) -> str | None:
        words = [f"board {self.board}"] if self.board else []
        return " ".join([*words, self.half] if self.half else words).capitalize() or None


Results = dict[Contest, Winners]


class PotPart(NamedTuple):
    pot: HandPot
    contest: Contest
    amount: Chips
    winners: tuple[Seat, ...]


def part_name(number: PotNumber, contest: Contest) -> str:
    """As it is called in the middle of a sentence: ``the low half of the pot on board 2``."""
    half = f"the {contest.half} half of " if contest.half else ""
    return f"{half}{pots.pot_name(number)}{f' on board {contest.board}' if contest.board else ''}"


def part_label(number: PotNumber, contest: Contest) -> str:
    """``Main pot, board 2 low``."""
    label = pots.pot_label(number)
    return f"{label}, {contest.label.lower()}" if contest.label else label


def contests(hand: Hand, boards: int | None = None) -> list[Contest]:
    boards = boards or hand.boards
    halves: tuple[Half | None, ...] = ("high", "low") if hand.game.rules.low else (None,)
    numbers = range(1, boards + 1) if boards > 1 else (None,)
    return [Contest(board, half) for board in numbers for half in halves]


def _check_boards(hand: Hand, count: int) -> None:
    if count > 1:
        refuse(why_no_board(hand.game, "A second ranking"))
    if count > MOST_BOARDS or hand.boards not in (1, count):
        wanted = hand.boards if hand.boards > 1 else f"at most {MOST_BOARDS}"
        message = f"This hand has {wanted} boards, and winners were given for {count}."
        raise Refusal(message, code="wrong_board_count")


def by_ranking(
    hand: Hand, ranking: Tiers, low: Tiers = (), boards: Sequence[BoardRanking] = ()
) -> Results:
    if boards and (ranking or low):
        message = "Give either a ranking or one for each of the boards, not both."
        raise Refusal(message, code="ranking_and_boards")
    if len(boards) == 1:
        raise Refusal("Give two or three boards, or just a ranking.", code="wrong_board_count")
    boards = boards or [BoardRanking(ranking, low)]
    _check_boards(hand, len(boards))
    if not hand.game.rules.low and any(each.low for each in boards):
        raise Refusal(f"{hand.game.rules.title} has no low half.", code="no_low_half")
    results = {}
    for contest in contests(hand, len(boards)):
        board, is_low = boards[(contest.board or 1) - 1], contest.half == "low"
        tiers = board.low if is_low else board.ranking
        results[contest] = pots.winners_by_ranking(hand, tiers, must_qualify=is_low)
    return results


def by_contest(hand: Hand, chosen: Sequence[Sequence[Seat]]) -> dict[Contest, Winners]:
    """Cuts up a list that has every pot of the first contest, then of the next."""
    count, found = len(pots.pots(hand)), contests(hand)
    if len(chosen) > (most := count * len(found)):
        message = f"Winners were given for {counted(len(chosen), 'pot')}, out of {most}."
        raise Refusal(message, code="too_many_pots")
    return {
        contest: [tuple(each) for each in chosen[index * count : (index + 1) * count]]
        for index, contest in enumerate(found)
    }


def by_pot(hand: Hand, chosen: dict[Contest, Winners]) -> Results:
    return {
        contest: pots.winners_by_pot(hand, winners, must_qualify=contest.half == "low")
        for contest, winners in chosen.items()
    }


def divide(all_pots: Sequence[HandPot], results: Results) -> list[PotPart]:
    """Contest by contest. Odd chips go to the earlier board, and to the high."""
    boards, parts = max(contest.board or 1 for contest in results), []
    for contest, winners in results.items():
        lows = results.get(Contest(contest.board, "low"))
        for index, pot in enumerate(all_pots):
            each, odd = divmod(pot.amount, boards)
            amount = each + ((contest.board or 1) <= odd)
            low = amount // 2 if lows and lows[index] else 0
            share = low if contest.half == "low" else amount - low
            parts.append(PotPart(pot, contest, share, winners[index]))
    return parts


def to_pay(all_pots: Sequence[HandPot], results: Results) -> list[PotPart]:
    """Pot by pot. A high with no low against it is not a half."""
    paid: list[PotPart] = []
    for part in sorted(divide(all_pots, results), key=lambda each: each.pot.number or 0):
        board, half = part.contest
        if half and not results[Contest(board, "low")][part.pot.number or 0]:
            if half == "low":
                continue
            part = part._replace(contest=Contest(board))
        if not part.winners:
            name = part_name(part.pot.number, part.contest)
            raise Refusal(f"Choose who wins {name}.", code="winner_missing")
        # A single chip has no second half.
        if part.amount or not paid:
            paid.append(part)
    return paid
