"""Made-up requests, whose answers are held against the server's own OpenAPI document."""

import random
import subprocess
import sys

import jsonschema_rs
import pytest
from msgspec import inspect

from feltside.rooms.codec import member_commands
from tests.support.games import kings_against_17, three_at_holdem
from tests.support.server import Server, accepted

CHECKS = "not_a_server_error,response_schema_conformance,content_type_conformance"


def validator(document, component):
    schema = {**document, "$ref": f"#/components/schemas/{component}"}
    return jsonschema_rs.Draft202012Validator(schema)


def fuzz(member, tmp_path, *flags):
    config = tmp_path / "schemathesis.toml"
    config.write_text(f'[parameters]\n"path.code" = "{member.code}"\n')
    command = [sys.executable, "-m", "schemathesis.cli", "--config-file", config, "run"]
    command += [f"{member.server.url}/api/openapi.json", "--checks", CHECKS, *flags]
    command += ["--header", f"Authorization: Bearer {member.token}", "--request-timeout", "100"]
    command += ["--phases", "fuzzing", "--seed", "1", "--generation-database", "none"]
    command += ["--suppress-health-check", "all", "--no-shrink"]
    result = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "passed" in result.stdout


@pytest.mark.slow
def test_nothing_that_a_watcher_sends_fails_the_server_or_changes_the_table(tmp_path):
    with Server(tmp_path, "--max-simulation-rounds", 0) as server:
        host = three_at_holdem(server)
        screen = host.invite("TV", watching=True)
        before = host.do("lock_room", locked=True)
        fuzz(screen, tmp_path, "--max-examples", "15")
        assert host.view == before


def test_a_default_may_be_left_out_of_a_request_and_never_out_of_an_answer(server):
    document = accepted(server.http.get("/api/openapi.json"))
    assert validator(document, "RulesQuestion").is_valid({"rules": {"decks": 2}})
    assert not validator(document, "Rules").is_valid({"decks": 2})
    assert validator(document, "Event").is_valid({"type": "room_notice", "text": "Ben left."})
    assert not validator(document, "Event").is_valid({"type": "room_notice"})
    assert validator(document, "Event").is_valid({"type": "started_over"})
    assert validator(document, "BlindLevel").is_valid({"length": 10, "is_break": True})


def plausible(wanted, dice):
    """A value of this type. Most are small enough to be a seat or a bet, and some are absurd."""
    match wanted:
        case inspect.IntType():
            return dice.choice([1, 1, 2, 2, 3, 4, 5, 20, 100, 1000, 0, -1, 10**12, 10**30])
        case inspect.FloatType():
            return dice.choice([0.5, 0.0, 1e300])
        case inspect.BoolType():
            return dice.random() < 0.5
        case inspect.StrType() | inspect.BytesType():
            return dice.choice(["Ann", "Zoë", "AS", "", "🂡" * 40])
        case inspect.LiteralType():
            return dice.choice(wanted.values)
        case inspect.UnionType():
            return plausible(dice.choice(wanted.types), dice)
        case inspect.Metadata():
            return plausible(wanted.type, dice)
        case inspect.CollectionType():
            return [plausible(wanted.item_type, dice) for _ in range(dice.randrange(3))]
        case inspect.TupleType():
            return [plausible(item, dice) for item in wanted.item_types]
        case inspect.DictType():
            return {plausible(wanted.key_type, dice): plausible(wanted.value_type, dice)}
        case inspect.StructType():
            given = [field for field in wanted.fields if field.required or dice.random() < 0.3]
            fields = {field.encode_name: plausible(field.type, dice) for field in given}
            return fields | ({wanted.tag_field: wanted.tag} if wanted.tag else {})
    return None


def real_cash_night(server, **settings):
    host = server.open("holdem", real_chips=True, **settings)
    for name in "ABCDE":
        host.do("add_player", name=name)
    return host


def real_tournament(server):
    levels = [{"length": 20, "small_blind": 5, "big_blind": 10}]
    host = real_cash_night(server, seats=3, tournament={"levels": levels, "re_entry_until": 1})
    host.do("start_clock")
    return host


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "set_ups"),
    [
        ("blackjack", [kings_against_17] * 12),
        ("holdem", [three_at_holdem] * 12 + [real_cash_night, real_tournament] * 5),
    ],
)
def test_no_command_of_a_host_fails_the_server(server, game, set_ups):
    commands, dice, played = inspect.type_info(member_commands(game)), random.Random(1), set()
    document = accepted(server.http.get("/api/openapi.json"))
    view, log_page = (validator(document, name) for name in (f"{game.title()}View", "LogPage"))
    for set_up in set_ups:
        host = set_up(server)
        for _ in range(80):
            command = plausible(commands, dice)
            kind = command.pop("type")
            if (answer := host.attempt(kind, **command)).is_success:
                view.validate(answer.json())
                played.add(kind)
            else:
                assert answer.is_client_error, (kind, command, answer.text)
        log_page.validate(host.get("/log", limit=200))
    assert len(played) > len(commands.types) / 2, "Too few kinds of command were ever accepted."
