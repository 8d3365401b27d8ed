"""What any reader asks of a cell."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import Final

_NOTHING: Final = re.compile(r":?-*:?|n/?a|none|null")
_TOTAL: Final = re.compile(
    r"((grand|sub|running|season|night|nightly|year) ?-?)?"
    r"(totals?|totale|totaal|sum|summe|suma|somme|gesamt|average|avg)"
    r"(\W+(\d+|for|of|per|so|far|to|date|the|all|net|in|out|won|lost|winnings|profit|loss|results?"
    r"|points|pot|money|buy|ins|night|game|season|year|player)\b)*\W*"
)
_DASHES: Final = str.maketrans("−–—‒‐’", "-----'")
_MOST_QUOTED: Final = 30


@lru_cache(maxsize=4096)
def folded(cell: str) -> str:
    """In lower case, without accents, hidden marks or typographic forms."""
    if not cell.isascii():
        parts = unicodedata.normalize("NFKD", cell.translate(_DASHES))[: 2 * len(cell)]
        cell = "".join(c for c in parts if unicodedata.category(c) not in ("Cf", "Mn"))
    return cell.lower().strip('"* ')


def quoted(cell: str) -> str:
    return f"“{cell[:_MOST_QUOTED]}”"


def is_empty(cell: str) -> bool:
    return not cell or _NOTHING.fullmatch(folded(cell)) is not None


def is_total(cell: str) -> bool:
    return _TOTAL.fullmatch(folded(cell)) is not None


class Headings:
    """The ways in which each column's heading is spelt, as patterns without spaces or marks."""

    def __init__(self, spellings: Mapping[str, str]) -> None:
        self._pattern = re.compile("|".join(f"(?P<{k}>{v})" for k, v in spellings.items()))

    def column(self, heading: str) -> str | None:
        """A remark in brackets, such as a unit, is dropped if that is what it takes."""
        text = folded(heading)
        for wording in (text, re.split(r"[(\[]", text)[0]):
            if found := self._pattern.fullmatch(re.sub(r"[\W_]", "", wording)):
                return found.lastgroup
        return None
