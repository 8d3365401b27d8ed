"""What holds for every address: the pages, the headers, and requests that match no route."""

import json
import re

import pytest

from feltside.server.problems import problem_of
from feltside.storage.drivers.driver import StoreError
from tests.support.server import accepted, refusal


@pytest.mark.parametrize("path", ["/", "/r/BBBBBB", "/api/casinos", "/api/nothing", "/x.js"])
def test_every_answer_carries_the_content_security_policy(server, path):
    assert "default-src 'none'" in server.http.get(path).headers["content-security-policy"]


def test_a_pages_policy_names_its_own_socket_and_nothing_else_from_the_host_header(server):
    def sources(host):
        policy = server.http.get("/", headers={"host": host}).headers["content-security-policy"]
        return policy.partition("connect-src ")[2].partition(";")[0]

    assert sources("den.local:8021") == "'self' ws://den.local:8021 wss://den.local:8021"
    assert sources("den.local *; script-src *") == "'self'"


@pytest.mark.parametrize(
    "path",
    ["/%2e%2e/pages.py", "/assets/..%2f..%2fapp.py", "/a%00.js", f"/{'a' * 999}.js"],
    ids=lambda path: path[:30],
)
def test_no_file_outside_the_front_end_is_served(server, path):
    assert refusal(server.http.get(path), 404) == "not_found"


def test_a_page_is_checked_each_time_and_its_scripts_are_kept_for_good(server):
    page = server.http.get("/r/BBBBBB")
    assert (page.text, page.headers["cache-control"]) == (server.http.get("/").text, "no-cache")
    assert server.http.get("/", headers={"If-None-Match": page.headers["etag"]}).status_code == 304
    address = re.search(r"/assets/[\w-]+\.js", page.text)[0]
    script = server.http.get(address, headers={"Accept-Encoding": "gzip"})
    plain = server.http.get(address, headers={"Accept-Encoding": "identity"})
    assert script.headers["content-type"].startswith("text/javascript")
    assert "immutable" in script.headers["cache-control"]
    assert script.headers["vary"] == plain.headers["vary"] == "Accept-Encoding"
    assert script.content == plain.content
    assert script.num_bytes_downloaded < plain.num_bytes_downloaded


def test_the_api_is_never_cached(server):
    assert server.http.get("/api/casinos").headers["cache-control"] == "no-store"


@pytest.mark.parametrize("path", ["/", "/healthz", "/api/casinos"])
def test_head_is_get_without_the_body(server, path):
    answer = server.http.head(path)
    assert (answer.status_code, answer.content) == (200, b"")


def test_a_wrong_route_or_method_is_a_problem_document(server):
    assert refusal(server.http.get("/api/nothing"), 404) == "not_found"
    assert refusal(server.http.post("/"), 405) == "method_not_allowed"
    wrong = server.http.put("/api/rooms/BBBBBB")
    assert refusal(wrong, 405) == "method_not_allowed"
    assert set(wrong.headers["allow"].split(", ")) == {"GET", "HEAD", "DELETE"}


def test_a_body_is_json_whatever_curl_calls_it_and_a_trailing_slash_is_ignored(server):
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    body = json.dumps({"game": "blackjack"})
    assert accepted(server.http.post("/api/rooms/", content=body, headers=headers))["code"]


def test_a_query_and_a_path_are_checked_like_a_body(server):
    host = server.open("holdem")
    assert refusal(host.request("GET", "/log?limit=0"), 422, "`limit`") == "out_of_range"
    assert refusal(host.request("GET", "/log?limt=1"), 422, "'limt'") == "unknown_field"
    assert refusal(host.request("GET", "/holdem/hands/1"), 404) == "no_such_hand"
    for version in ("x", "-1", "9" * 5000):
        assert refusal(host.request("GET", f"/holdem/hands/{version}"), 404) == "not_found"


@pytest.mark.parametrize(
    ("error", "status", "code"),
    [(StoreError("secret"), 503, "storage_unavailable"), (KeyError("secret"), 500, "server_error")],
)
def test_a_failure_has_a_code_and_keeps_its_cause_for_the_log(error, status, code):
    problem = problem_of(error)
    assert (problem.status, problem.code) == (status, code)
    assert "secret" not in problem.detail
