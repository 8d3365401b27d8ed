"""The stall benchmark's inputs, for their answers. Their time is the benchmark's to judge."""

import asyncio

import pytest

from benchmarks.server.hard_requests import troubles
from benchmarks.server.stall import send
from tests.support.server import Server, accepted


@pytest.mark.slow
def test_every_route_answers_its_worst_inputs_without_failing(tmp_path):
    with Server(tmp_path, "--host", "127.0.0.1") as server:
        routes, log = troubles(server, hands=2), server.log
        paths = accepted(server.http.get("/api/openapi.json"))["paths"]
        assert {f"{verb.upper()} {path}" for path in paths for verb in paths[path]} < set(routes)
        # Floods are slow by design, and tests/server/test_connections.py has their like.
        del routes["any request"], routes["the socket"]
        for route, inputs in routes.items():
            statuses = [asyncio.run(send(server.port, trouble)) for trouble in inputs]
            assert statuses, route
            for trouble, status in zip(inputs, statuses, strict=True):
                assert status[0] in "24", (route, trouble.label, status)
            if "/api/analysis/" in route:
                assert "200" in statuses, f"No input reaches the work of {route}."
        assert server.log == log
