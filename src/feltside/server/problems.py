"""Every failure as an RFC 9457 problem document."""

import logging
from http import HTTPStatus
from typing import Final

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from feltside.game import Value
from feltside.refusal import Refusal
from feltside.rooms.codec import encode
from feltside.storage.drivers.driver import StoreError

log = logging.getLogger(__name__)

PROBLEM_JSON: Final = "application/problem+json"

_STARLETTES: Final = {
    404: ("not_found", "There is no such file."),
    405: ("method_not_allowed", "This address does not take that method."),
}


class Problem(Value, frozen=True):
    title: str
    status: int
    detail: str
    code: str


def problem_of(error: Exception) -> Problem:
    if isinstance(error, Refusal):
        status, code, detail = error.status, error.code, str(error)
    elif isinstance(error, StoreError):
        status, code = 503, "storage_unavailable"
        detail = (
            f"The server cannot use its storage just now: {error.cause}. "
            "The table stays as it was. Try again shortly."
        )
    elif isinstance(error, HTTPException) and error.status_code < 500:
        status = error.status_code
        code, detail = _STARLETTES.get(status, ("bad_request", f"{error.detail}."))
    else:
        log.error("A request failed", exc_info=error)
        status, code = 500, "server_error"
        detail = "Something went wrong in the server. Nothing was changed."
    return Problem(HTTPStatus(status).phrase, status, detail, code)


async def problem_response(_request: Request, error: Exception) -> Response:
    problem = problem_of(error)
    headers = dict(error.headers or {}) if isinstance(error, HTTPException) else {}
    if problem.status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    return Response(encode(problem), problem.status, headers, PROBLEM_JSON)
