"""The HTTP API. Every `Route` declared in a module under this package is served."""

import importlib
import pkgutil

from feltside.server.routing import Route


def all_routes() -> list[Route]:
    found = pkgutil.walk_packages(__path__, f"{__name__}.")
    modules = [importlib.import_module(module.name) for module in found]
    return [value for m in modules for value in vars(m).values() if isinstance(value, Route)]
