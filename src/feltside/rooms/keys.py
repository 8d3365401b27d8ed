"""Room codes, tokens and recovery codes. Secrets are stored only as digests."""

import hashlib
import hmac
import re
import secrets
from collections.abc import Iterator
from typing import Final

# No 0 or O, no 1, I or L; and no vowels, so that a code never spells a word.
_ALPHABET: Final = "23456789BCDFGHJKMNPQRSTVWXYZ"
_CODE: Final = re.compile(f"[{_ALPHABET}]{{6}}")


def _letters(count: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(count))


def new_code() -> str:
    return _letters(6)


def read_code(typed: str) -> str | None:
    code = typed.strip().upper()
    return code if _CODE.fullmatch(code) else None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_recovery_code() -> str:
    return "-".join(_letters(4) for _ in range(4))


def new_link_code() -> str:
    """Short enough to type. It is safe because it soon expires, and guesses are limited."""
    return f"{_letters(4)}-{_letters(4)}"


def derived_token(secret: str, purpose: str) -> str:
    """The same each time, so a device that asks again adds nothing. It does not reveal `secret`."""
    return hmac.new(secret.encode(), purpose.encode(), "sha256").hexdigest()[:32]


def _seeds() -> Iterator[bytes]:
    # Asking the system hands the interpreter to another thread, so it is asked for many at once.
    while True:
        block = secrets.token_bytes(32 * 128)
        yield from (block[at : at + 32] for at in range(0, len(block), 32))


new_seed: Final = _seeds().__next__
"""256 bits of the system's randomness. For the event loop's thread only."""


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:32]


def typed_digest(typed: str) -> str:
    """The same however the code is cased, spaced or hyphenated."""
    return digest(re.sub(r"[\W_]", "", typed).upper())
