"""The one way to say no."""

from collections.abc import Iterator
from contextlib import contextmanager


class Refusal(Exception):
    """Something was asked that cannot be done.

    The message is a sentence that a player can read, and may be reworded. Programs and tests go by
    the `code`, which is public.
    """

    status = 422

    def __init__(self, message: str, *, code: str) -> None:
        self.args = (message,)
        self.code = code


class Unauthorized(Refusal):
    """The token is missing, or belongs to nobody here."""

    status = 401


class Forbidden(Refusal):
    """It could be done, but not by whoever asked."""

    status = 403


class NotFound(Refusal):
    status = 404


class Busy(Refusal):
    """A limit was reached, and the same request may succeed later."""

    status = 429


class Unavailable(Refusal):
    """The server cannot do it just now, through no fault of whoever asked."""

    status = 503


def refuse(reason: Refusal | None) -> None:
    """Raises what a `why_not` function found. Views show the same reasons, by `sentence`."""
    if reason:
        # A reason may be a constant, which must not collect the traceback of every raise.
        raise type(reason)(str(reason), code=reason.code)


def sentence(reason: Refusal | None) -> str | None:
    return None if reason is None else str(reason)


@contextmanager
def naming(place: str) -> Iterator[None]:
    """Puts a row's number, or the like, in front of any refusal."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{place}: {refusal}", code=refusal.code) from None
