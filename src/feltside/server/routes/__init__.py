"""The HTTP API. Every `Route` declared in a module of this package is served."""

import importlib
import pkgutil

from feltside.server.routing import Route


def all_routes() -> list[Route]:
    names = sorted(module.name for module in pkgutil.iter_modules(__path__))
    modules = [importlib.import_module(f"{__name__}.{name}") for name in names]
    return [value for m in modules for value in vars(m).values() if isinstance(value, Route)]
