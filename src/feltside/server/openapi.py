"""The OpenAPI document, from the same msgspec types that decode and encode."""

import inspect
import re
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any, Final

import msgspec

from feltside.game import Event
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
    for command in _members(components, "Command"):
        command["properties"] = {**envelope["properties"], **command["properties"]}
        command["required"] = [*envelope["required"], *command["required"]]


def _members(components: Json, kind: str) -> list[Json]:
    """The schemas of every game's commands, or of their events."""
    unions = [components[name] for name in NAMED_UNIONS if name.endswith(kind)]
    names = {choice["$ref"].rpartition("/")[2] for union in unions for choice in union["anyOf"]}
    return [components[name] for name in names]


def _describe_events(components: Json) -> None:
    """`Event` stands for any game's. Words that default to "" are filled in before it is sent."""
    unions = [name for name in NAMED_UNIONS if name.endswith("Event")]
    components[Event.__name__] = {"anyOf": [{"$ref": _REFERENCE.format(name=n)} for n in unions]}
    for event in _members(components, "Event"):
        fields = event["properties"].items()
        event["required"] += [name for name, field in fields if field.get("default") == ""]


def openapi_document(routes: Sequence[Route]) -> Json:
    schemas = _Schemas()
    paths: dict[str, Json] = {}
    for route in routes:
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, schemas)
    named = {name: schemas.of(union) for name, union in NAMED_UNIONS.items()}
    schemas.of(Envelope)
    components = schemas.fill() | named
    _add_envelopes(components)
    _describe_events(components)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Feltside", "version": version("feltside")},
        "paths": paths,
        "components": {
            "schemas": components,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }
