"""The built front end."""

import asyncio
import gzip
import mimetypes
from functools import lru_cache
from pathlib import Path
from typing import Final

from starlette.datastructures import Headers
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

from feltside.refusal import NotFound, Unavailable

STATIC: Final = Path(__file__).with_name("static")
_LONGEST_PATH: Final = 1024
_PACKED: Final = (".png", ".woff2")

# Windows takes these from its registry, where they are often wrong.
_MEDIA_TYPES: Final = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


@lru_cache(maxsize=512)
def _gzipped(file: Path, _etag: str) -> bytes:
    """Once for each file, or a crowd that loads the page would keep every core from the tables."""
    return gzip.compress(file.read_bytes(), compresslevel=6)


async def _compressed(response: FileResponse) -> Response:
    body = await asyncio.to_thread(_gzipped, Path(response.path), response.headers["etag"])
    kept = {name: response.headers[name] for name in ("content-type", "etag", "last-modified")}
    return Response(body, headers=kept | {"content-encoding": "gzip"})


class _Pages(StaticFiles):
    async def check_config(self) -> None:
        if not (STATIC / "index.html").is_file():
            raise Unavailable(
                "The front end is not built. Run `npm run build` in web/.", code="pages_not_built"
            )

    def get_path(self, scope: Scope) -> str:
        if len(scope["path"]) > _LONGEST_PATH:
            raise NotFound("There is no such file.", code="not_found")
        return super().get_path(scope)

    async def get_response(self, path: str, scope: Scope) -> Response:
        if scope["path"].split("/")[1] == "api":
            raise NotFound("The API has no such route.", code="not_found")
        # The app's own addresses, such as /r/CODE, name no file.
        file = path if "." in scope["path"].rpartition("/")[2] else "index.html"
        response = await super().get_response(file, scope)
        takes_gzip = "gzip" in Headers(scope=scope).get("accept-encoding", "")
        if takes_gzip and isinstance(response, FileResponse) and not file.endswith(_PACKED):
            response = await _compressed(response)
        response.headers["Vary"] = "Accept-Encoding"
        named_by_hash = Path(file).parent.name == "assets"
        response.headers["Cache-Control"] = (
            "public, max-age=31536000, immutable" if named_by_hash else "no-cache"
        )
        return response


def pages() -> ASGIApp:
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    return _Pages(directory=STATIC, check_dir=False)
