"""A season's scoring as one cell that a person can read, and back again."""

from typing import Any, Final

import msgspec

from feltside.club.model import Scoring
from feltside.refusal import Refusal
from feltside.sheets.cells import quoted

_LABELS: Final = {
    "rank_by": "ranked by",
    "scheme": "points by",
    "table": "table",
    "per_knock_out": "per knock-out",
    "per_night": "per night",
    "best_nights": "best nights",
    "least_nights": "least nights",
}
_FIELDS: Final = {label: field for field, label in _LABELS.items()}


def _word(value: object) -> str:
    if isinstance(value, tuple):
        return " ".join(map(_word, value))
    return str(value).removesuffix(".0").replace("_", " ")


def scoring_in_words(scoring: Scoring) -> str:
    """Such as "ranked by: points, points by: table, table: 10 7 5, best nights: 8"."""
    values = msgspec.structs.asdict(scoring)
    return ", ".join(
        f"{_LABELS[field]}: {_word(value)}" for field, value in values.items() if value
    )


def scoring_from(words: str) -> Scoring:
    fields: dict[str, Any] = {}
    try:
        for part in words.lower().split(","):
            label, value = map(str.strip, part.split(":"))
            field = _FIELDS[label]
            fields[field] = value.split() if field == "table" else value.replace(" ", "_")
        return msgspec.convert(fields, Scoring, strict=False)
    except (KeyError, ValueError, msgspec.ValidationError):
        message = f"{quoted(words)} is not a season’s scoring as an export writes it."
        raise Refusal(message, code="bad_scoring") from None
