"""The one way to say no."""


class Refusal(Exception):
    """Something was asked that cannot be done. The message is a sentence a player can read."""

    status = 422


class Forbidden(Refusal):
    """It could be done, but not by whoever asked."""

    status = 403


class NotFound(Refusal):
    status = 404


class Busy(Refusal):
    """A limit was reached, and the same request may succeed later."""

    status = 429
