"""Writes web/openapi.json, from which `npm run types` makes the front end's types."""

import json
from pathlib import Path

from feltside.server.openapi import openapi_document
from feltside.server.routes import all_routes


def main() -> None:
    document = openapi_document(all_routes())
    # openapi-typescript makes a field with a default required. That is right for the rules in a
    # view, and wrong for whatever a page may leave out of a request.
    for name, schema in document["components"]["schemas"].items():
        properties = schema.get("properties", {})
        optional = "seen" in properties or name == "Joining" or name.startswith("New")
        for field in properties.values():
            if optional or field.get("default", False) is None:
                field.pop("default", None)
        schema.pop("discriminator", None)
    Path(__file__).parents[1].joinpath("web", "openapi.json").write_text(json.dumps(document))


if __name__ == "__main__":
    main()
