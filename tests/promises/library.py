"""The Python library's names as data, and what a later version took away from them."""

import inspect

import feltside


def library():
    """Each public name's parameters, and for a class its fields, properties and methods."""

    def described(thing):
        parameters = inspect.signature(thing).parameters.values() if callable(thing) else ()
        return {
            "parameters": [each.name for each in parameters],
            "positional": [each.name for each in parameters if each.kind != each.KEYWORD_ONLY],
            "required": [each.name for each in parameters if each.default is each.empty],
            "attributes": sorted(
                name
                for name in (vars(thing) if inspect.isclass(thing) else ())
                if not name.startswith("_")
            ),
        }

    return {name: described(getattr(feltside, name)) for name in feltside.__all__}


def library_breaks(released, now):
    for name, old in released.items():
        if (new := now.get(name)) is None:
            yield f"{name} is gone"
            continue
        for part in ("parameters", "attributes"):
            for lost in set(old[part]) - set(new[part]):
                yield f"{name} lost {lost}"
        for gained in set(new["required"]) - set(old["required"]):
            yield f"{name} now requires {gained}"
        if new["positional"][: len(old["positional"])] != old["positional"]:
            yield f"{name} takes its arguments in another order"
