"""The owner is whoever can read the data folder, and never whoever is on this machine."""

import pytest

from tests.support.games import kings_against_17
from tests.support.server import Server, accepted, feltside, refusal
from tests.support.stores import sql


def as_owner(server):
    return {"Authorization": f"Bearer {server.owner_link().partition('#owner=')[2]}"}


def test_neither_this_machine_nor_a_rooms_host_is_the_owner(server):
    host = {"Authorization": f"Bearer {server.open('holdem').token}"}
    paths = accepted(server.http.get("/api/openapi.json"))["paths"]
    routes = [(verb, path) for path in paths if "/owner" in path for verb in paths[path]]
    assert len(routes) >= 3
    for verb, path in routes:
        body = {"on": False} if verb == "post" else None
        assert refusal(server.http.request(verb, path, json=body), 401) == "token_needed"
        response = server.http.request(verb, path, json=body, headers=host)
        assert refusal(response, 403) == "owner_only"


@pytest.mark.slow
def test_the_key_is_private_outlasts_a_restart_and_fetches_a_backup(tmp_path):
    (temporary := tmp_path / "temporary").mkdir()
    with Server(tmp_path, environment={"TMPDIR": str(temporary)}) as server:
        host, owner = kings_against_17(server), as_owner(server)
        server.restart()
        answer = server.http.get("/api/owner/backup", headers=owner)
    (backup := tmp_path / "backup.sqlite3").write_bytes(answer.content)
    assert sql(f"sqlite:///{backup}", "SELECT code FROM rooms") == [(host.code,)]
    assert list(temporary.iterdir()) == []
    key = owner["Authorization"].split()[1]
    assert key not in server.log
    assert key.encode() not in answer.content
    assert (server.data / "feltside.sqlite3-settings.json").stat().st_mode & 0o077 == 0


@pytest.mark.slow
def test_a_hosted_servers_address_cannot_be_changed_from_the_page(tmp_path):
    with Server(tmp_path, "--host", "127.0.0.1") as server:
        response = server.http.post("/api/owner/lan", json={"on": False}, headers=as_owner(server))
        assert refusal(response, 422) == "address_is_fixed"


def test_there_is_no_link_before_the_first_start(tmp_path):
    result = feltside("owner-link", "--data", tmp_path)
    assert (result.returncode, result.stdout, list(tmp_path.iterdir())) == (1, "", [])
