"""A real `feltside serve` process, and members who talk to it."""

import itertools
import json
import os
import re
import subprocess
import sys
import time
import uuid
from contextlib import contextmanager
from pathlib import Path

import httpx
from websockets.sync.client import connect

_logs = itertools.count()


def clean_environment(**extra):
    """Without the developer's own settings, which could point a test at their database."""
    ours = ("FELTSIDE_", "DATABASE_URL", "PORT")
    return {k: v for k, v in os.environ.items() if not k.startswith(ours)} | extra


def feltside(*arguments, **environment):
    """Runs the command to its end."""
    return subprocess.run(
        [sys.executable, "-m", "feltside", *map(str, arguments)],
        capture_output=True,
        text=True,
        timeout=120,
        env=clean_environment(**environment),
    )


class Server:
    def __init__(self, folder, *flags, database=None, rate_limits=False, environment=None):
        self.folder = Path(folder)
        self.data = self.folder / "data"
        self.store_flags = ["--database", database] if database else ["--data", str(self.data)]
        self.flags = [*self.store_flags, *map(str, flags), "--no-browser"]
        if not rate_limits:
            self.flags.append("--no-rate-limits")
        self.environment = clean_environment(**(environment or {}))
        self.log_file = self.folder / f"server-{os.getpid()}-{next(_logs)}.log"
        self.port = 0
        self.process = None
        # The server closes an idle connection after five seconds, which a request could cross.
        limits = httpx.Limits(keepalive_expiry=2)
        self.http = httpx.Client(timeout=90, trust_env=False, limits=limits)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        self.http.close()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self.log_file.read_text()

    def start(self):
        """On a free port the first time, and on the same one after that."""
        port = [] if self.port is None else ["--port", str(self.port)]
        command = [sys.executable, "-m", "feltside", *port, *self.flags]
        with self.log_file.open("a") as log:
            before = len(self.log)
            self.process = subprocess.Popen(command, stdout=log, stderr=log, env=self.environment)
        deadline = time.monotonic() + 60
        while not (found := re.search(r"http://127\.0\.0\.1:(\d+)", self.log[before:])):
            assert self.process.poll() is None, f"The server did not start:\n{self.log}"
            assert time.monotonic() < deadline, f"The server is still starting:\n{self.log}"
            time.sleep(0.02)
        self.port = int(found[1])
        self.http.base_url = self.url
        return self

    def stop(self):
        self.process.terminate()
        return self.process.wait(30)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        """As after a crash."""
        self.kill()
        self.start()

    def owner_link(self):
        return feltside("owner-link", *self.store_flags).stdout.strip()

    def open(self, game, name=None, profile=None, **settings):
        body = {"game": game, "name": name, "profile": profile, "settings": settings}
        admission = accepted(self.http.post("/api/rooms", json=body))
        host = Member(self, admission["code"], admission["token"])
        host.recovery_code = admission["recovery_code"]
        return host


def accepted(response):
    assert response.is_success, f"{response.status_code}: {response.text}"
    return response.json()


def refusal(response, status=None, naming=""):
    """The refusal's code. Its sentence must hold `naming`: a field, say, or a limit."""
    assert response.status_code == status if status else response.is_client_error, response.text
    assert response.headers["content-type"].startswith("application/problem+json")
    assert naming in response.json()["detail"]
    return response.json()["code"]


class Member:
    def __init__(self, server, code, token):
        self.server, self.code, self.token = server, code, token
        self.path = f"/api/rooms/{code}"

    def on(self, server):
        """The same member, talking to another server."""
        return Member(server, self.code, self.token)

    def request(self, method, path="", **details):
        headers = {"Authorization": f"Bearer {self.token}", **details.pop("headers", {})}
        return self.server.http.request(method, self.path + path, headers=headers, **details)

    def get(self, path="", **query):
        return accepted(self.request("GET", path, params=query))

    @property
    def view(self):
        return self.get()

    def attempt(self, type_, **fields):
        command = {"id": uuid.uuid4().hex, "type": type_, **fields}
        return self.request("POST", "/commands", json=command)

    def do(self, type_, **fields):
        return accepted(self.attempt(type_, **fields))

    def invite(self, name, **details):
        """A guest of the same room."""
        joined = self.server.http.post(f"{self.path}/join", json={"name": name, **details})
        return Member(self.server, self.code, accepted(joined)["token"])

    @property
    def socket_url(self):
        return f"ws://127.0.0.1:{self.server.port}{self.path}/socket"

    @contextmanager
    def socket(self, max_queue=None, **options):
        with connect(self.socket_url, proxy=None, max_queue=max_queue, **options) as socket:
            socket.send(json.dumps({"token": self.token}))
            yield Socket(socket)


class Socket:
    def __init__(self, raw):
        self.raw = raw

    def send(self, type_, **fields):
        self.raw.send(json.dumps({"id": uuid.uuid4().hex, "type": type_, **fields}))

    def next(self, *keys):
        """The next message that has one of these keys."""
        while True:
            message = json.loads(self.raw.recv(timeout=30))
            if any(key in message for key in keys):
                return message


def eventually(check, seconds=30):
    """The first true result of `check`."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return result
