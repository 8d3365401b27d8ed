"""The built front end."""

import mimetypes
from pathlib import Path
from typing import Final

from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

from feltside.refusal import NotFound, Unavailable

STATIC: Final = Path(__file__).with_name("static")

# Windows takes these from its registry, where they are often wrong.
_MEDIA_TYPES: Final = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class _Pages(StaticFiles):
    async def check_config(self) -> None:
        if not (STATIC / "index.html").is_file():
            raise Unavailable(
                "The front end is not built. Run `npm run build` in web/.", code="pages_not_built"
            )

    async def get_response(self, path: str, scope: Scope) -> Response:
        if scope["path"].split("/")[1] == "api":
            raise NotFound("The API has no such route.", code="not_found")
        # The app's own addresses, such as /r/CODE, name no file.
        file = path if "." in scope["path"].rpartition("/")[2] else "index.html"
        response = await super().get_response(file, scope)
        named_by_hash = Path(file).parent.name == "assets"
        response.headers["Cache-Control"] = (
            "public, max-age=31536000, immutable" if named_by_hash else "no-cache"
        )
        return response


def pages() -> ASGIApp:
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    files = _Pages(directory=STATIC, check_dir=False)
    # Always on a thread, since compressing a script would hold up every table.
    return GZipMiddleware(files, compresslevel=6, thread_minimum_size=0)
