"""The public interfaces as data, and what a later version took away from them."""

import click

from feltside.cli import main

EVENT_UNIONS = ("BlackjackEvent", "HoldemEvent")
_JSON_TYPES = {str: "string", int: "integer", bool: "boolean", type(None): "null"}


def command_line():
    """Each command's flags and arguments, with their types and environment variables."""

    def described(parameter):
        variables = parameter.envvar or []
        return {
            "type": parameter.type.to_info_dict()["param_type"],
            "choices": [str(choice) for choice in getattr(parameter.type, "choices", ())],
            "required": parameter.required,
            "environment": [variables] if isinstance(variables, str) else list(variables),
        }

    context = click.Context(main)
    return {
        name: {
            flag: described(parameter)
            for parameter in main.get_command(context, name).params
            for flag in (*parameter.opts, *parameter.secondary_opts)
        }
        for name in main.list_commands(context)
    }


def command_line_breaks(released, now):
    for command, flags in released.items():
        if command not in now:
            yield f"{command} is gone"
            continue
        for flag, new in now[command].items():
            if new["required"] and not flags.get(flag, {}).get("required"):
                yield f"{command} {flag} is now required"
        for flag, old in flags.items():
            if (new := now[command].get(flag)) is None:
                yield f"{command} {flag} is gone"
            elif new["type"] != old["type"]:
                yield f"{command} {flag} changed type"
            else:
                for part in ("choices", "environment"):
                    for lost in set(old[part]) - set(new[part]):
                        yield f"{command} {flag} lost {lost}"


class _Document:
    def __init__(self, document):
        self.paths, self.schemas = document["paths"], document["components"]["schemas"]

    def choices(self, schema):
        """A schema as a flat list of alternatives, each with one type or none."""
        if "$ref" in schema:
            return self.choices(self.schemas[schema["$ref"].rpartition("/")[2]])
        if alternatives := schema.get("anyOf") or schema.get("oneOf"):
            return [choice for each in alternatives for choice in self.choices(each)]
        if values := schema.get("enum") or ("const" in schema and [schema["const"]]):
            return [{"type": _JSON_TYPES[type(value)], "value": value} for value in values]
        if isinstance(schema.get("type"), list):
            return [schema | {"type": each} for each in schema["type"]]
        return [schema]

    def tag(self, choice):
        """What tells one alternative from the others."""
        for field in ("type", "game"):
            values = self.choices(choice.get("properties", {}).get(field, {}))
            if len(values) == 1 and "value" in values[0]:
                return values[0]["value"]
        return choice.get("value")


class _Comparison:
    """A request may come to accept more. An answer may gain fields, values and kinds of event."""

    def __init__(self, released, now):
        self.old, self.new = _Document(released), _Document(now)

    def schemas(self, old, new, where, sent):
        olds, news = self.old.choices(old), self.new.choices(new)
        if not sent and all("type" in choice for choice in olds):
            for gained in {c.get("type") for c in news} - {c["type"] for c in olds}:
                yield f"{where} may now be {gained}"
        for choice in olds:
            kind, tag = choice.get("type"), self.old.tag(choice)
            alike = [each for each in news if kind is None or each.get("type") == kind]
            # Free text may become a choice of values, which only narrows an answer.
            twins = [each for each in alike if self.new.tag(each) == tag]
            twins = twins or [each for each in alike if not sent and tag is None]
            place = where if tag is None else f"{where}<{tag}>"
            if not twins:
                yield f"{place} is gone" if tag is not None else f"{place} is no longer {kind}"
            else:
                yield from min(([*self._same(choice, t, place, sent)] for t in twins), key=len)

    def _same(self, old, new, where, sent):
        was_required, required = set(old.get("required", ())), set(new.get("required", ()))
        for name in required - was_required if sent else was_required - required:
            yield f"{where}.{name} is {'now' if sent else 'no longer'} required"
        for name, field in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self.schemas(field, new["properties"][name], f"{where}.{name}", sent)
            else:
                yield f"{where}.{name} is gone"
        for part in ("items", "additionalProperties"):
            if isinstance(old.get(part), dict):
                yield from self.schemas(old[part], new.get(part) or {}, f"{where}[]", sent)
        for index, item in enumerate(old.get("prefixItems", ())):
            twin = new.get("prefixItems", ())[index : index + 1] or [{}]
            yield from self.schemas(item, twin[0], f"{where}[{index}]", sent)

    def _content(self, old, new, where, sent):
        for media_type, body in old.get("content", {}).items():
            if twin := new.get("content", {}).get(media_type):
                yield from self.schemas(body["schema"], twin.get("schema", {}), where, sent)
            else:
                yield f"{where} is no longer {media_type}"

    def _operation(self, old, new, where):
        def in_query(operation):
            given = [each for each in operation.get("parameters", ()) if each["in"] == "query"]
            return {
                "type": "object",
                "properties": {each["name"]: each["schema"] for each in given},
                "required": [each["name"] for each in given if each.get("required")],
            }

        yield from self._same(in_query(old), in_query(new), f"{where} query", True)
        bodies = old.get("requestBody", {}), new.get("requestBody", {})
        yield from self._content(*bodies, f"{where} body", True)
        if new.get("security") and not old.get("security") and {} not in new["security"]:
            yield f"{where} now needs a token"
        for status, answer in old["responses"].items():
            if status in new["responses"]:
                twin = new["responses"][status]
                yield from self._content(answer, twin, f"{where} {status}", False)
            else:
                yield f"{where} no longer answers {status}"

    def breaks(self):
        for path, operations in self.old.paths.items():
            for method, old in operations.items():
                where = f"{method.upper()} {path}"
                if new := self.new.paths.get(path, {}).get(method):
                    yield from self._operation(old, new, where)
                else:
                    yield f"{where} is gone"
        for name in EVENT_UNIONS:
            yield from self.schemas(self.old.schemas[name], self.new.schemas[name], name, False)


def api_breaks(released, now):
    return _Comparison(released, now).breaks()
