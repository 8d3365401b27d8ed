"""Runs each `inside_*.py` with a network and mounts of its own.

There a test may take port 8021, listen on every interface, or fill a disk.
"""

import subprocess
import sys
from pathlib import Path

import pytest

UNSHARE = ["unshare", "--map-root-user", "--net", "--mount", "sh", "-c"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "file", sorted(Path(__file__).parent.glob("inside_*.py")), ids=lambda file: file.stem
)
def test_in_namespaces(file, tmp_path):
    if sys.platform != "linux" or subprocess.run([*UNSHARE, "ip link set lo up"]).returncode:
        pytest.skip("This machine has no `ip` command, or makes no namespaces for its users.")
    tests = [sys.executable, "-m", "pytest", file, "--basetemp", tmp_path, "--tb=short"]
    command = [*UNSHARE, 'ip link set lo up && exec "$@"', "sh", *tests]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
