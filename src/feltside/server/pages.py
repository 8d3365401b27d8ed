"""The built front end. Each file is compressed once, on its first request."""

import asyncio
import gzip
import mimetypes
import re
from functools import cache
from pathlib import Path
from typing import Any, Final

from litestar import Request, Response
from litestar.handlers import HTTPRouteHandler

from feltside.refusal import NotFound, Unavailable

STATIC: Final = Path(__file__).with_name("static")

_PLAIN_NAME: Final = re.compile(r"[\w-][\w.-]{0,150}", re.ASCII)
# Windows takes these from its registry, where they are often wrong.
_TEXT_TYPES: Final = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".md": "text/plain",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}


@cache
def _contents(file: Path, _changed: int, compressed: bool) -> bytes:
    data = file.read_bytes()
    return gzip.compress(data, mtime=0) if compressed else data


def _file_for(path: str) -> Path:
    parts = path.strip("/").split("/")
    if parts[0] == "api":
        raise NotFound("The API has no such route.")
    if "." not in parts[-1]:
        # The app's own addresses, such as /r/CODE.
        if not (STATIC / "index.html").is_file():
            raise Unavailable("The front end is not built. Run `npm run build` in web/.")
        return STATIC / "index.html"
    plain = all(_PLAIN_NAME.fullmatch(part) for part in parts)
    if not plain or len(parts) > 4 or not (file := STATIC.joinpath(*parts)).is_file():
        raise NotFound("There is no such file.")
    return file


def _answer(path: str, accepts_gzip: bool) -> Response[bytes]:
    file = _file_for(path)
    compressed = accepts_gzip and file.suffix in _TEXT_TYPES
    named_by_hash = file.parent.name == "assets"
    headers = {
        "Cache-Control": "public, max-age=31536000, immutable" if named_by_hash else "no-cache",
        "Vary": "Accept-Encoding",
        **({"Content-Encoding": "gzip"} if compressed else {}),
    }
    media_type = _TEXT_TYPES.get(file.suffix) or mimetypes.guess_type(file)[0]
    return Response(
        _contents(file, file.stat().st_mtime_ns, compressed),
        media_type=media_type or "application/octet-stream",
        headers=headers,
    )


def page_handler() -> HTTPRouteHandler:
    async def page(request: Request[Any, Any, Any]) -> Response[bytes]:
        accepts_gzip = "gzip" in request.headers.get("accept-encoding", "")
        return await asyncio.to_thread(_answer, request.scope["path"], accepts_gzip)

    return HTTPRouteHandler(["/", "/{rest:path}"], http_method=["GET", "HEAD"])(page)
