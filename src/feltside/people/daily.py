"""A profile's daily shoes: which day it is, keeping each play, and what the player is shown."""

from datetime import UTC, date, datetime
from typing import Final

import msgspec

from feltside.blackjack.daily.attempt import Attempt, book_play, decide, is_right, position
from feltside.blackjack.daily.deal import HANDS, RULES
from feltside.blackjack.round.record import Choice
from feltside.blackjack.round.turn import turn_in
from feltside.blackjack.rules.house_rules import Action, Play
from feltside.blackjack.views.round_view import BlackjackHandView, DealerView, round_view
from feltside.game import Millis, Value
from feltside.lab.coach.reasons import explain
from feltside.lab.wording import name_hand, name_rules, name_total, name_upcard
from feltside.refusal import Refusal
from feltside.rooms import keys
from feltside.rooms.advance import Stale
from feltside.rooms.codec import encode
from feltside.storage.notes import Note, NoteStore, swap_note

_KIND: Final = "daily_shoe"
_HOUR: Final[Millis] = 3_600_000
_DAYS_SHOWN: Final = 7
_NOTES_READ: Final = 40


class DailyDecision(Value, frozen=True):
    situation: str
    action: Action
    right: bool
    basic: Action
    why: str


class DailyHand(Value, frozen=True):
    dealer: DealerView
    hands: tuple[BlackjackHandView, ...]


class DailyTurn(DailyHand, frozen=True):
    hand: int
    actions: tuple[Action, ...]


class DailyResult(DailyHand, frozen=True):
    right: bool
    decisions: list[DailyDecision]


class DailyScore(Value, frozen=True):
    day: str
    played: int
    score: int


class DailyShoe(Value, frozen=True):
    day: str
    rules_in_words: str
    length: int
    decisions: int
    """How many have been made. The next is sent with this number."""
    played: list[DailyResult]
    turn: DailyTurn | None
    """Null once all are played."""
    score: int
    """The hands in which every decision was right."""
    share: str | None
    """The result, with no card or play in it."""
    earlier: list[DailyScore]
    """The latest days before this one, newest first."""


def _date_at(moment: Millis) -> date:
    return datetime.fromtimestamp(moment / 1000, UTC).date()


def day_for(wished: date | None, now: Millis) -> date:
    """The player's own date, as long as it is that date somewhere on Earth."""
    earliest, latest = _date_at(now - 12 * _HOUR), _date_at(now + 14 * _HOUR)
    return min(max(wished or _date_at(now), earliest), latest)


def _decision(choice: Choice) -> DailyDecision:
    decision, basic = choice.decision, book_play(choice.decision)
    cards, upcard = decision.cards, decision.upcard
    hand = name_hand(cards) if "split" in decision.actions else name_total(cards)
    why = "With these very cards, hitting and standing are too close to fault."
    if basic in ("hit", "stand", "double", "split") and (
        basic == choice.action or not is_right(choice)
    ):
        why = explain(basic, cards, upcard)
    situation = f"{hand.capitalize()} against {name_upcard(upcard)}"
    return DailyDecision(situation, choice.action, is_right(choice), basic, why)


def _result(attempt: Attempt, number: int) -> DailyResult:
    played = position(attempt.day, number, attempt.finished[number])
    shown, decisions = round_view(played.round), list(map(_decision, played.choices))
    return DailyResult(shown.dealer, shown.spots[0].hands, attempt.marks[number], decisions)


def _turn(attempt: Attempt) -> DailyTurn:
    round_, actions = position(attempt.day, len(attempt.finished), attempt.in_hand)
    shown, turn = round_view(round_), turn_in(round_)
    return DailyTurn(shown.dealer, shown.spots[0].hands, turn.hand if turn else 0, actions)


def _share(attempt: Attempt) -> str:
    # The two differ in shape as well as in colour.
    marks = "".join("🟩" if right else "❌" for right in attempt.marks)
    rows = [marks[at : at + 10] for at in range(0, HANDS, 10)]
    return "\n".join([f"Feltside daily shoe {attempt.day}", f"{sum(attempt.marks)}/{HANDS}", *rows])


def _view(attempt: Attempt, others: list[Attempt]) -> DailyShoe:
    earlier = [each for each in others if each.day < attempt.day][:_DAYS_SHOWN]
    return DailyShoe(
        day=attempt.day,
        rules_in_words=name_rules(RULES),
        length=HANDS,
        decisions=attempt.decisions,
        played=[_result(attempt, number) for number in range(len(attempt.finished))],
        turn=None if attempt.is_over else _turn(attempt),
        score=sum(attempt.marks),
        share=_share(attempt) if attempt.is_over else None,
        earlier=[DailyScore(each.day, len(each.marks), sum(each.marks)) for each in earlier],
    )


async def _attempts(notes: NoteStore, profile: str) -> dict[str, tuple[Attempt, Note]]:
    """By day, the latest first. Of two from linked devices, the one that was begun first counts."""
    found = [
        (msgspec.json.decode(note.blob.data, type=Attempt), note)
        for note in await notes.last_by_name(profile, _KIND, _NOTES_READ)
    ]
    found.sort(key=lambda each: -each[0].began_at)
    by_day = {attempt.day: (attempt, note) for attempt, note in found}
    return dict(sorted(by_day.items(), key=lambda each: each[0], reverse=True))


async def look(notes: NoteStore, profile: str, day: date) -> DailyShoe:
    attempts = {key: each for key, (each, _) in (await _attempts(notes, profile)).items()}
    return _view(attempts.get(str(day)) or Attempt(str(day), 0), list(attempts.values()))


async def play(
    notes: NoteStore, profile: str, day: date, seen: int, action: Play, now: Millis
) -> DailyShoe:
    """A play is stored before its card is shown, and never replaces another."""
    if day != day_for(day, now):
        raise Refusal(f"The shoe of {day} is not being dealt now.", code="not_today")
    attempt, note = (await _attempts(notes, profile)).get(str(day), (Attempt(str(day), now), None))
    if seen == attempt.decisions:
        # Named for the profile too, so that linking two keeps both and replaces neither.
        name = note.name if note else f"{day} {keys.digest(profile)[:8]}"
        after = decide(attempt, action)
        at = max(now, note.at + 1) if note else now
        await notes.write(swap_note(profile, _KIND, name, note, at, encode(after)))
    attempts = {key: each for key, (each, _) in (await _attempts(notes, profile)).items()}
    stored = attempts.get(str(day), attempt)
    plays = [each for hand in (*stored.finished, stored.in_hand) for each in hand]
    if plays[seen : seen + 1] != [action]:
        raise Stale("That hand has moved on in another window.", code="stale")
    return _view(stored, list(attempts.values()))
