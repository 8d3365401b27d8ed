"""Poker as earlier formats stored it, in today's shapes. It works on plain JSON data."""

from typing import Any, Final

from msgspec import to_builtins

from feltside.game import BlobKind
from feltside.poker.night.currency import currency_of

Json = Any

# What "the usual prizes" and the currencies were then, whatever they are now.
_USUAL_PRIZES_1: Final = ((7, [50, 30, 20]), (5, [65, 35]), (0, [100]))
_WITHOUT_DECIMALS_1: Final = ("CLP", "ISK", "JPY", "KRW", "VND")
_PLAYER_FIELDS_1: Final = (
    "id", "name", "member", "seat", "bought", "cashed", "corrected", "entries", "add_ons",
    "sitting_out", "posting", "leaving", "moving_to", "request", "regular",
)  # fmt: skip


def _play_from_1(play: Json) -> Json:
    results, hand, hands, positions, placed_button, first_version, outcome, last_step = play
    dealt_to = []
    if hand:
        _number, hand_positions, stakes, players, *rest = hand
        dealt_to = [each[0] for each in players]
        hand = [hand_positions, stakes, [each[1:8] for each in players], *rest]
    # Format 1 did not tell a voided hand from a paid one, and kept undo as far as either.
    paid_from = 0 if hand else first_version
    outcome = {"text": outcome} if outcome else None
    last_step = last_step and [last_step[0], {"text": last_step[1]}]
    return [
        results,
        hand,
        dealt_to,
        hands,
        positions,
        placed_button,
        first_version,
        outcome,
        last_step,
        paid_from,
    ]


def _player_from_1(old: Json, played: bool) -> Json:
    account = [old[name] for name in ("bought", "cashed", "corrected", "entries", "add_ons")]
    return [
        old["id"],
        old["name"],
        old["member"],
        old["regular"],
        [*account, 0, old["request"], played],
    ]


def _table_from_1(state: Json, seated: list[Json], former: list[Json]) -> Json:
    hand = state["play"][1]
    folds_ahead = {each[0]: each[8] for each in hand[3]} if hand else {}
    fields = ("id", "seat", "sitting_out", "posting", "leaving", "moving_to")
    return {
        "play": _play_from_1(state["play"]),
        "seats": [
            [*(each[name] for name in fields), folds_ahead.get(each["id"])] for each in seated
        ],
        "last_seats": {each["id"]: each["seat"] for each in former},
        "undo_floor": state["undo_floor"],
    }


def _state_from_1(state: Json) -> Json:
    seated, former = (
        [dict(zip(_PLAYER_FIELDS_1, row, strict=True)) for row in state[name]]
        for name in ("players", "former")
    )
    settings, clock, hands, started = (
        state["settings"],
        state["clock"],
        state["play"][2],
        state["play"][5] > 0,
    )
    paid: Json = []
    if state["ended"] and settings["tournament"]:
        entrants = sum(each["bought"] > 0 for each in seated + former)
        usual = next(prizes for least, prizes in _USUAL_PRIZES_1 if entrants >= least)
        paid = settings["tournament"]["prize_percentages"] or usual
    decimals = 0 if settings["currency"] in _WITHOUT_DECIMALS_1 else 2
    return {
        "settings": settings,
        "currency": to_builtins(currency_of(settings["currency"])) | {"decimals": decimals},
        "night": {
            "opened_at": state["opened_at"],
            "players": {
                each["id"]: _player_from_1(each, started and each["bought"] > 0)
                for each in seated + former
            },
            "next_player": state["next_player"],
            "ended": state["ended"],
        },
        "table": _table_from_1(state, seated, former),
        "tournament": [[*clock, hands], state["deal"], paid],
    }


def upgrade(kind: BlobKind, format_: int, data: Json) -> Json:
    """Events and commands have only gained fields with defaults, and so need nothing."""
    if format_ == 1 and kind == "state":
        return _state_from_1(data)
    if format_ == 1 and kind == "checkpoint":
        return _play_from_1(data)
    return data
