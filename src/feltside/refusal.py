"""The one way to say no."""


class Refusal(Exception):
    """Something was asked that cannot be done. The message is a sentence a player can read."""

    status = 422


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


def refuse(reason: str | None) -> None:
    """Views show the same reasons that commands are refused with."""
    if reason:
        raise Refusal(reason)
