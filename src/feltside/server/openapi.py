"""The OpenAPI document, from the same msgspec types that decode and encode."""

import inspect
import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from importlib.metadata import version
from typing import Any, Final

import msgspec

from feltside.game import Event, Value, WordedEvent
from feltside.server.game_types import NAMED_UNIONS, AnyOf
from feltside.server.problems import PROBLEM_JSON, Problem
from feltside.server.routing import JSON, Route
from feltside.server.state import Envelope

Json = dict[str, Any]

_REFERENCE: Final = "#/components/schemas/{name}"
_IN_PATH: Final = re.compile(r"{(\w+)}")


class _Schemas:
    """msgspec names components only once it has seen every type, so schemas are filled in last."""

    def __init__(self) -> None:
        self._wanted: list[tuple[Any, Json]] = []

    def of(self, type_: Any) -> Json:
        if isinstance(type_, AnyOf):
            return {"anyOf": [self.of(choice) for choice in type_]}
        if type_ is bytes:
            return {"type": "string", "format": "binary"}
        blank: Json = {}
        self._wanted.append((type_, blank))
        return blank

    def fill(self) -> Json:
        types = [type_ for type_, _ in self._wanted]
        schemas, components = msgspec.json.schema_components(types, ref_template=_REFERENCE)
        for (_, blank), schema in zip(self._wanted, schemas, strict=True):
            blank.update(schema)
        return components


def _parameters(route: Route, schemas: _Schemas) -> list[Json]:
    def parameter(name: str, place: str, type_: Any, required: bool) -> Json:
        return {"name": name, "in": place, "required": required, "schema": schemas.of(type_)}

    query = msgspec.structs.fields(route.takes["query"]) if "query" in route.takes else ()
    return [
        *(
            parameter(n, "path", route.takes.get(n, str), True)
            for n in _IN_PATH.findall(route.path)
        ),
        *(parameter(field.name, "query", field.type, field.required) for field in query),
    ]


def _operation(route: Route, schemas: _Schemas) -> Json:
    def response(description: str, media_type: str, type_: Any) -> Json:
        return {"description": description, "content": {media_type: {"schema": schemas.of(type_)}}}

    responses = {
        str(status): {"description": "Done."}
        if status == 204
        else response("Done.", route.media_type, type_)
        for status, type_ in route.answers.items()
    }
    responses["4XX"] = response("Refused, and nothing changed.", PROBLEM_JSON, Problem)
    responses["503"] = response("Not possible just now.", PROBLEM_JSON, Problem)
    operation: Json = {
        "operationId": route.handler.__name__,
        "description": inspect.getdoc(route.handler) or "",
        "parameters": _parameters(route, schemas),
        "responses": responses,
    }
    if route.body is not None:
        media_type = "application/octet-stream" if route.body is bytes else JSON
        content = {media_type: {"schema": schemas.of(route.body)}}
        operation["requestBody"] = {"required": True, "content": content}
    if route.token:
        operation["security"] = [{"token": []}]
    return operation


def _add_envelopes(components: Json) -> None:
    envelope = components.pop(Envelope.__name__)
    unions = [components[name] for name in NAMED_UNIONS if name.endswith("Command")]
    for name in {_name(reference) for reference in _references(unions)}:
        command = components[name]
        command["properties"] = {**envelope["properties"], **command["properties"]}
        command["required"] = [*envelope["required"], *command["required"]]


def _references(schema: Any) -> Iterator[Json]:
    if isinstance(schema, dict) and "$ref" in schema:
        yield schema
    elif isinstance(schema, dict | list):
        for part in schema.values() if isinstance(schema, dict) else schema:
            yield from _references(part)


def _name(reference: Json) -> str:
    return str(reference["$ref"].rpartition("/")[2])


def _reached(roots: Any, components: Json) -> set[str]:
    """The components that these schemas use, however deeply."""
    found: set[str] = set()
    waiting = [roots]
    while waiting:
        new = {_name(reference) for reference in _references(waiting.pop())} - found
        found |= new
        waiting += [components[name] for name in new]
    return found


def _left_out_of_answers(base: type[Value]) -> Iterator[tuple[str, str]]:
    """The classes and fields that msgspec does not encode while they hold their defaults."""
    for struct in base.__subclasses__():
        omits = struct.__struct_config__.omit_defaults
        for field in msgspec.structs.fields(struct):
            # Words that default to "" are filled in before an event is sent.
            filled_in = field.default == "" and issubclass(struct, WordedEvent)
            if field.default is msgspec.UNSET or (omits and not filled_in):
                yield struct.__name__, field.encode_name
        yield from _left_out_of_answers(struct)


def _require_answers(operations: list[Json], components: Json) -> None:
    """A request may leave out a field with a default, but most answers hold it.

    So a type that travels both ways is described twice: as `Rules`, and as `RulesInput`.
    """
    bodies = [operation.get("requestBody") for operation in operations]
    sent = _reached(bodies, components)
    answered = _reached([operation["responses"] for operation in operations], components)
    twins = {name: deepcopy(components[name]) for name in sent & answered}
    for reference in _references([bodies, twins, [components[name] for name in sent - answered]]):
        if _name(reference) in twins:
            reference["$ref"] += "Input"
    components.update({f"{name}Input": twin for name, twin in twins.items()})
    left_out = set(_left_out_of_answers(Value))
    for name in answered:
        schema = components[name]
        for field in schema.get("properties", ()):
            if field not in schema["required"] and (schema["title"], field) not in left_out:
                schema["required"].append(field)


def openapi_document(routes: Sequence[Route]) -> Json:
    schemas = _Schemas()
    paths: dict[str, Json] = {}
    for route in routes:
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, schemas)
    named = {name: schemas.of(union) for name, union in NAMED_UNIONS.items()}
    schemas.of(Envelope)
    components = schemas.fill() | named
    _add_envelopes(components)
    events = [{"$ref": _REFERENCE.format(name=n)} for n in NAMED_UNIONS if n.endswith("Event")]
    components[Event.__name__] = {"anyOf": events}
    _require_answers([each for path in paths.values() for each in path.values()], components)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Feltside", "version": version("feltside")},
        "paths": paths,
        "components": {
            "schemas": components,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }
