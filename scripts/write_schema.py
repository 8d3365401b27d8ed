"""Writes web/openapi.json, from which `npm run types` makes the front end's types."""

import json
from pathlib import Path

from feltside.server.openapi import openapi_document
from feltside.server.routes import all_routes


def main() -> None:
    document = openapi_document(all_routes())
    Path(__file__).parents[1].joinpath("web", "openapi.json").write_text(json.dumps(document))


if __name__ == "__main__":
    main()
