"""The OpenAPI document, from the same msgspec types that decode and encode."""

import inspect
import re
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any, Final

import msgspec

from feltside.server.problems import Problem
from feltside.server.route import JSON, Route
from feltside.server.services import Envelope
from feltside.server.wire import NAMED_UNIONS, AnyOf

Json = dict[str, Any]

_REFERENCE: Final = "#/components/schemas/{name}"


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
    in_path = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
        for name in re.findall(r"{(\w+)}", route.path)
    ]
    return in_path + [
        {"name": f.name, "in": "query", "required": f.required, "schema": schemas.of(f.type)}
        for f in (msgspec.structs.fields(route.query) if route.query else ())
    ]


def _operation(route: Route, schemas: _Schemas) -> Json:
    success: Json = {"description": "Done."}
    if route.status != 204:
        success["content"] = {route.media_type: {"schema": schemas.of(route.answer)}}
    problem = {"application/problem+json": {"schema": schemas.of(Problem)}}
    operation: Json = {
        "operationId": route.handler.__name__,
        "description": inspect.getdoc(route.handler) or "",
        "parameters": _parameters(route, schemas),
        "responses": {
            str(route.status): success,
            "4XX": {"description": "Refused, and nothing changed.", "content": problem},
            "503": {"description": "Not possible just now.", "content": problem},
        },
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
    for name in {choice["$ref"].rpartition("/")[2] for u in unions for choice in u["anyOf"]}:
        command = components[name]
        command["properties"] = {**envelope["properties"], **command["properties"]}
        command["required"] = [*envelope["required"], *command["required"]]


def openapi_document(routes: Sequence[Route]) -> Json:
    schemas = _Schemas()
    paths: dict[str, Json] = {}
    for route in routes:
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, schemas)
    named = {name: schemas.of(union) for name, union in NAMED_UNIONS.items()}
    schemas.of(Envelope)
    components = schemas.fill() | named
    _add_envelopes(components)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Feltside", "version": version("feltside")},
        "paths": paths,
        "components": {
            "schemas": components,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }
