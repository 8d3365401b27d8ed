"""Turning outside data into typed values, with a sentence for whatever is wrong with it."""

import re
from functools import cache
from typing import Any, Final, TypeVar, overload

import msgspec

from feltside.refusal import Refusal

Wanted = TypeVar("Wanted")

MAX_NESTING: Final = 16

_ALL_SQUARE: Final = bytes.maketrans(b"{}", b"[]")
_NOT_BRACKETS: Final = bytes(set(range(256)) - set(b"[]{}"))
_KINDS: Final = {
    "int": "a whole number",
    "float": "a number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "an object",
    "null": "null",
}
_BOUNDS: Final = {">=": "at least", "<=": "at most", ">": "above", "<": "below"}


def _nests_too_deeply(data: bytes) -> bool:
    if data.count(b"[") + data.count(b"{") <= MAX_NESTING:
        return False
    # No loop over the bytes in Python: for a request full of brackets, that took 15 ms.
    outside_strings = data.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"')[::2]
    brackets = b"".join(outside_strings).translate(_ALL_SQUARE, _NOT_BRACKETS)
    for _ in range(MAX_NESTING):
        brackets = brackets.replace(b"[]", b"")  # The innermost level.
    return b"[]" in brackets or brackets.count(b"[") > MAX_NESTING


def parse_json(data: bytes) -> Any:
    if _nests_too_deeply(data):
        raise Refusal(f"The JSON nests more than {MAX_NESTING} levels deep.", code="too_deep")
    try:
        return msgspec.json.decode(data)
    except ValueError as error:
        raise Refusal(
            f"That is not valid JSON ({str(error).rstrip('.')}).", code="invalid_json"
        ) from None


def _kinds(names: str) -> str:
    return " or ".join(_KINDS.get(name, name) for name in names.split(" | "))


def _explain(problem: str, path: str) -> tuple[str, str]:
    """A refusal's code and sentence, from msgspec's complaint."""
    name = f"`{path}`" if path else "The data"
    inside = f"{path}." if path else ""
    if found := re.fullmatch(r"Object contains unknown field `(.*)`", problem, re.DOTALL):
        return "unknown_field", f"There is no field named {inside + found[1][:60]!r}."
    if found := re.fullmatch(r"Object missing required field `(.*)`", problem):
        return "missing_field", f"The field `{inside}{found[1]}` is missing."
    if found := re.fullmatch(r"Expected `(.*)`, got `(.*)`", problem):
        got = "a decimal" if found[2] == "float" else _kinds(found[2])
        return "wrong_type", f"{name} must be {_kinds(found[1])}, not {got}."
    if found := re.fullmatch(r"Expected `\w+` (of length )?([<>]=?) (.*)", problem):
        what = "have a length of" if found[1] else "be"
        return "out_of_range", f"{name} must {what} {_BOUNDS[found[2]]} {found[3]}."
    if found := re.fullmatch(r"Invalid (?:enum )?value (.*)", problem, re.DOTALL):
        return "invalid_value", f"{name} cannot be {found[1][:60]}."
    return "invalid_value", f"{name} is not valid: {problem[:1].lower()}{problem[1:200]}."


@cache
def _holder_of(wanted: Any) -> Any:
    """msgspec remembers how to read a struct, but would work out a bare union on every call."""
    return msgspec.defstruct("Holder", [("value", wanted)], array_like=True)


@overload
def convert(data: Any, wanted: type[Wanted], *, strict: bool = True) -> Wanted: ...
@overload
def convert(data: Any, wanted: Any, *, strict: bool = True) -> Any: ...
def convert(data: Any, wanted: Any, *, strict: bool = True) -> Any:
    """Parsed JSON or TOML as the wanted type. Without `strict`, text may stand for numbers."""
    try:
        # A key in JSON is always text, even one that stands for a player's number.
        return msgspec.convert((data,), _holder_of(wanted), strict=strict, str_keys=True).value
    except msgspec.ValidationError as error:
        problem, _, where = str(error).rpartition(" - at `")
        path = where.partition("$[0]")[2].strip(".`")
        code, sentence = _explain(problem or str(error), path)
        raise Refusal(sentence, code=code) from None
    except OverflowError:
        raise Refusal("A number is far too large.", code="out_of_range") from None
