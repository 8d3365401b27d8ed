"""What a release offered, every later version offers. A baseline is never made again."""

import copy
import json
from pathlib import Path

import pytest

from tests.promises.interfaces import api_breaks, command_line, command_line_breaks
from tests.promises.library import library, library_breaks
from tests.support.games import three_at_holdem
from tests.support.server import accepted

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/openapi.json"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def baseline(release, name):
    return json.loads((release / f"{name}.json").read_text())


@each_release
def test_every_route_field_and_tag_is_still_there(server, release):
    now = accepted(server.http.get("/api/openapi.json"))
    assert list(api_breaks(baseline(release, "openapi"), now)) == []


@each_release
def test_every_command_and_flag_is_still_there(release):
    assert list(command_line_breaks(baseline(release, "flags"), command_line())) == []


# The first release had no library.
@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda folder: folder.name)
def test_every_python_name_and_argument_is_still_there(release):
    assert list(library_breaks(baseline(release, "library"), library())) == []


def has_shape(message, shape):
    if isinstance(shape, dict):
        return all(key in message and has_shape(message[key], shape[key]) for key in shape)
    return type(message).__name__ == shape


@each_release
def test_every_socket_message_is_still_sent(server, release):
    host = three_at_holdem(server)
    with host.socket() as socket:
        heard = {"time": socket.next("now"), "view": socket.next("view")}
        socket.raw.send("ping")
        heard["pong"] = socket.next("now")
        socket.send("call")
        heard["accepted"] = socket.next("accepted")
        socket.send("check")
        heard["refused"] = socket.next("refused")
        host.request("DELETE")
        heard["closing"] = socket.next("closing")
    for kind, shape in baseline(release, "socket").items():
        assert has_shape(heard[kind], shape), heard[kind]


def _field(schema, name):
    return lambda document: document["components"]["schemas"][schema]["properties"][name]


def _without(schema, name):
    return lambda document: document["components"]["schemas"][schema]["properties"].pop(name)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda d: d["paths"].pop("/api/casinos"), "GET /api/casinos is gone"),
        (_without("HoldemSeat", "stack"), "200<holdem>.seats[].stack is gone"),
        (_without("Joining", "watching"), "body.watching is gone"),
        (_without("SeatActed", "deed"), "HoldemEvent<seat_acted>.deed is gone"),
        (lambda d: _field("Raise", "type")(d).update(enum=["bet"]), "body<raise> is gone"),
        (lambda d: _field("Raise", "to")(d).update(type="string"), "to is no longer integer"),
        (lambda d: _field("Pot", "amount")(d).update(type=["integer", "null"]), "may now be null"),
        (lambda d: _field("Rules", "double_on")(d)["enum"].remove("9-11"), "<9-11> is gone"),
        (lambda d: d["components"]["schemas"]["Joining"]["required"].append("pin"), "now required"),
        (lambda d: d["paths"]["/api/profile/rounds"]["get"]["parameters"].pop(), "limit is gone"),
    ],
)
def test_the_comparison_finds_a_break_in_the_api(change, said):
    released = baseline(RELEASES[0], "openapi")
    changed = copy.deepcopy(released)
    change(changed)
    assert any(found.endswith(said) for found in api_breaks(released, changed))


def test_the_comparison_finds_a_break_in_the_flags():
    released = baseline(RELEASES[0], "flags")
    changed = copy.deepcopy(released)
    del changed["serve"]["--lan"], changed["verify"]
    changed["serve"]["--port"]["environment"].clear()
    changed["simulate"]["--seed"]["type"] = "String"
    assert sorted(command_line_breaks(released, changed)) == [
        "serve --lan is gone",
        "serve --port lost PORT",
        "simulate --seed changed type",
        "verify is gone",
    ]


def test_the_comparison_finds_a_break_in_the_library():
    released = baseline(RELEASES[1], "library")
    changed = copy.deepcopy(released)
    del changed["plan"]
    changed["simulate"]["parameters"].remove("seed")
    changed["edge"]["required"].append("rules")
    changed["odds"]["positional"].reverse()
    assert sorted(library_breaks(released, changed)) == [
        "edge now requires rules",
        "odds takes its arguments in another order",
        "plan is gone",
        "simulate lost seed",
    ]
