import socket

import psutil
import pytest


@pytest.fixture(autouse=True, scope="module")
def only_in_a_namespace(request):
    if request.path.name.startswith("inside_"):
        addresses = [each for found in psutil.net_if_addrs().values() for each in found]
        reachable = [each.address for each in addresses if each.family == socket.AF_INET]
        assert reachable == ["127.0.0.1"], "Run this through test_isolated.py."
