"""A start with no --port."""

import socket

from tests.support.server import Server, eventually, feltside


def on_its_usual_port(folder, **details):
    server = Server(folder, **details)
    server.port = None
    return server


def test_it_moves_from_a_taken_port_and_stays_where_browsers_last_found_it(tmp_path):
    with socket.create_server(("127.0.0.1", 8021)):
        assert feltside("--data", tmp_path / "data", "--port", 8021).returncode == 1
        with on_its_usual_port(tmp_path) as moved:
            assert moved.port == 8022
            assert "Port 8021 is taken" in moved.log
    with Server(tmp_path):
        pass  # A --port is for one start.
    with on_its_usual_port(tmp_path) as later:
        assert later.port == 8022


def test_a_second_start_opens_the_first_as_its_owner_unless_it_has_other_games(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" >> {opened}\n')
    browser.chmod(0o700)
    first = on_its_usual_port(tmp_path, environment={"BROWSER": str(browser)})
    first.flags.remove("--no-browser")
    with first:
        eventually(opened.exists)
        second = feltside("--data", first.data, BROWSER=str(browser))
        assert second.returncode == 0
        assert second.stdout == "Feltside is already open at http://127.0.0.1:8021\n"
        assert opened.read_text().split() == [first.owner_link()] * 2
        (tmp_path / "other").mkdir()
        with on_its_usual_port(tmp_path / "other") as other:
            assert other.port == 8022
