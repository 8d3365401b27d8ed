"""Every failure as an RFC 9457 problem document."""

import logging
from http import HTTPStatus
from typing import Any

from litestar import Request, Response
from litestar.exceptions import HTTPException

from feltside.game import Value
from feltside.refusal import Refusal
from feltside.rooms.codec import encode
from feltside.storage.driver import StoreError

log = logging.getLogger(__name__)


class Problem(Value, frozen=True):
    title: str
    status: int
    detail: str
    code: str


def problem_of(error: Exception) -> Problem:
    code = error.code if isinstance(error, Refusal) else "failed"
    if isinstance(error, Refusal):
        status, detail = error.status, str(error)
    elif isinstance(error, StoreError):
        status = 503
        detail = (
            "The server cannot use its storage just now (a full disk, or a lost database), "
            "so the table stays as it was. Try again shortly."
        )
    elif isinstance(error, HTTPException) and error.status_code < 500:
        status, detail = error.status_code, f"{error.detail.rstrip('.')}."
    else:
        log.error("A request failed", exc_info=error)
        status, detail = 500, "Something went wrong in the server. Nothing was changed."
    return Problem(HTTPStatus(status).phrase, status, detail, code)


def answer_problem(_request: Request[Any, Any, Any], error: Exception) -> Response[bytes]:
    problem = problem_of(error)
    headers = dict(error.headers or {}) if isinstance(error, HTTPException) else {}
    if problem.status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    return Response(
        encode(problem),
        status_code=problem.status,
        media_type="application/problem+json",
        headers=headers,
    )
