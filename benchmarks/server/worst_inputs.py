"""The worst that each route can be sent, worked out from the OpenAPI document."""

import json
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from typing import Any

from feltside.blackjack.shoe.shuffle import commitment_to
from feltside.sheets.files.writer import Table, as_csv, as_workbook

Json = dict[str, Any]
Swollen = Iterator[tuple[str, Any]]
"""Which field was blown up, and the whole value with it."""

ROOM = 60_000
"""In bytes: what one field may fill of a request's 64 KB."""
SIMULATED_ROUNDS = 2_000_000
ACCENTS = "a" + "\u0301" * (ROOM // 4) + "\u0316" * (ROOM // 4 - 1)
"""Normalising these takes time that grows with the square of their number."""

_DECK = [rank + suit for rank in "A23456789TJQK" for suit in "SHDC"]
_LEVELS = [{"length": 10, "small_blind": n, "big_blind": 2 * n} for n in range(1, 61)]
_COUNTS = [
    {"count": count, "rounds": 1000, "frequency_pct": 0, "played": 1000, "edge_pct": count / 20}
    | {"standard_error_pct": 0, "variance": 1.3, "covariance": 0.5, "too_few": False}
    for count in range(-170, 170)
]
_INDICES = [
    {"hand": f"hard {points}", "upcard": str(up), "index": 0, "at_or_above": above, "below": below}
    for points in range(4, 21)
    for up in range(2, 11)
    for above, below in (("stand", "hit"), ("surrender", "play"))
]

# Valid values, where a schema cannot say what gets past the first checks to the real work.
VALID: dict[str, Any] = {
    "ShowdownQuestion": {
        "variant": "omaha_hi_lo",
        "board": _DECK[:5],
        "more_boards": [[*_DECK[:4], last] for last in _DECK[5:7]],
        "hands": [{"seat": n + 1, "cards": _DECK[7 + n : 47 : 10]} for n in range(10)],
    },
    "OddsQuestion": {"hand": ["2", "2"], "upcard": "2"},
    "Decision": {
        "cards": ["2S", "2H"],
        "upcard": "2D",
        "unseen": [32] * 9 + [128],
        "actions": ["hit", "stand", "double", "split"],
    },
    "Strategy": {"indices": _INDICES},
    "LessonAnswers": {"lesson": "running-count", "answers": ["2"] * 10},
    "HoldemSettings": {"seats": 10},
    "SimulationQuestion": {"rounds": SIMULATED_ROUNDS},
    "PlanQuestion": {"counts": _COUNTS},
    "IndexSet": {"indices": _INDICES},
    "Receipt": {"decks": 8, "commitment": commitment_to("seed"), "own_seed": None, "players": None},
    "RetiredShoe": {"server_seed": "seed", "refills": [0] * 8, "dealt": 416},
    "SeenCard": {"card": "AS"},
    "TournamentSettings": {"levels": _LEVELS},
    "BlindLevel": _LEVELS[0],
}

_RESULTS = Table(
    "Results",
    ["Date", *(f"Friend {letter}" for letter in "ABCDEFGHIJ")],
    [[date(2000, 1, 1) + timedelta(7 * week), *range(-9, 10, 2)] for week in range(300)],
)

FILES = {
    "a whole structure": b"Small,Big,Minutes\n"
    + b"".join(b"%d,%d,10\n" % (n, 2 * n) for n in range(1, 61)),
    "a whole index set": "\n".join(",".join(map(str, row.values())) for row in _INDICES).encode(),
    "accents": ACCENTS[:24_000].encode(),
    "ligatures": "\ufdfa".encode() * 16_000,
    "not UTF-8": bytes(range(128, 256)) * 390,
    **{
        f"only {filler!r}": filler.encode() * (49_990 // len(filler)) + b"x"
        for filler in ("1", " ", "\n", ",", ",\n", '"', "(", "-", "| ", "\t", "<", "<?")
    },
    "2,000 empty rows": b",;,;,;,;,;,;,;,;,;,;,;,;\n" * 1999 + b"x",
    "spaces in a cell": b"Small,Big\n1" + b" " * 49_000 + b"x,2",
    "long numbers": (b"1" * 199 + b"  ") * 240,
    "one long row over short ones": b"1/1/26," * 1000 + b"\n" + b"a,1\n" * 990,
    "years of results": as_csv(_RESULTS),
    "a workbook": as_workbook([_RESULTS]),
}
NOT_TYPED = {
    "brackets": b"[" + b"[]," * (ROOM // 3) + b"0]",
    "quotes": b"[" * 17 + b'"\\' * (ROOM // 2),
    "keys": b"{" + b",".join(b'"%x":0' % n for n in range(ROOM // 9)) + b"}",
    "digits": b"9" * ROOM,
}


def as_bytes(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


class Inputs:
    def __init__(self, document: Json) -> None:
        self._components = document["components"]["schemas"]

    def _resolve(self, schema: Json) -> tuple[str, Json]:
        name = schema.get("$ref", "").rpartition("/")[2]
        return name, self._components.get(name, schema)

    def plain(self, schema: Json) -> Any:
        """A value of this type with nothing unusual about it."""
        name, schema = self._resolve(schema)
        if choices := schema.get("anyOf"):
            return self.plain(choices[0])
        if "enum" in schema:
            return schema["enum"][0]
        match schema.get("type"):
            case "object":
                required = schema.get("required", ())
                fields = {key: self.plain(schema["properties"][key]) for key in required}
                return fields | VALID.get(name.removesuffix("Input"), {})
            case "array" if "prefixItems" in schema:
                return [self.plain(item) for item in schema["prefixItems"]]
            case "array":
                return [self.plain(schema["items"])] * schema.get("minItems", 1)
            case "string":
                return "2" * schema.get("minLength", 1)
            case "integer" | "number":
                return schema.get("minimum", 1)
            case "boolean":
                return False
        return None

    def swollen(self, schema: Json, path: str = "") -> Swollen:
        """Each text, list and number in turn, as large as its schema and a request allow."""
        base, (name, schema) = schema, self._resolve(schema)
        for choice in schema.get("anyOf", ()):
            yield from self.swollen(choice, path)
        match None if "enum" in schema else schema.get("type"):
            case "object":
                plain = self.plain(base)
                for key, field in schema.get("properties", {}).items():
                    if key not in ("id", "seen") or "type" not in plain:  # A command's envelope.
                        inside = self.swollen(field, f"{name}.{key}")
                        yield from _within(inside, lambda value, key=key: plain | {key: value})  # type: ignore[misc]
            case "array" if "prefixItems" not in schema:
                item = self.plain(schema["items"])
                most = ROOM // (len(as_bytes(item)) + 1)
                yield path, [item] * min(schema.get("maxItems", most), most)
                yield from _within(self.swollen(schema["items"], path + "[]"), lambda one: [one])
            case "string":
                yield path, ACCENTS[: schema.get("maxLength")]
            case "integer":
                yield path, schema.get("maximum", 2**63 - 1)

    def bodies(self, operation: Json) -> dict[str, bytes]:
        content = operation.get("requestBody", {}).get("content", {})
        if "application/json" not in content:
            return FILES if content else {"no body": b""}
        schema = content["application/json"]["schema"]
        typed = {"plain": self.plain(schema), **dict(self.swollen(schema))}
        return {label: as_bytes(value) for label, value in typed.items()} | NOT_TYPED

    def queries(self, operation: Json) -> dict[str, str]:
        asked = [each for each in operation["parameters"] if each["in"] == "query"]
        largest = [
            f"{each['name']}={each['schema']['maximum']}"
            for each in asked
            if "maximum" in each["schema"]
        ]
        crowded = {"a crowded query": "&".join(f"{n:x}=" for n in range(3000))} if asked else {}
        return {"": "&".join(largest)} | crowded


def _within(inside: Swollen, wrap: Callable[[Any], Any]) -> Swollen:
    return ((label, wrap(value)) for label, value in inside)
