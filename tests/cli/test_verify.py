import json

import pytest

from tests.support.server import feltside


@pytest.fixture(scope="module")
def receipt(server):
    """What a client would keep of one round from a shoe that the host then retires."""
    host = server.open("blackjack")
    shoe = host.do("sit", seat=4)["shoe"]
    view = host.do("deal", seed="mine")
    while view["turn"]:
        view = host.do("stand" if "stand" in view["turn"]["actions"] else "decline_insurance")
    return {
        "format": 1,
        "commitment": shoe["commitment"],
        "decks": shoe["decks"],
        "own_seed": "mine",
        "players": 1,
        "seen": [{"position": n, "card": card} for n, card in enumerate(view["round"]["drawn"])],
        "revealed": host.do("retire_shoe")["shoe"]["retired"],
    }


def verify(tmp_path, receipt, encoding="utf-8"):
    file = tmp_path / "receipt.json"
    file.write_text(json.dumps(receipt, indent=2), encoding, newline="\r\n")
    return feltside("verify", file)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_receipt_is_confirmed_however_it_was_saved(tmp_path, receipt, encoding):
    result = verify(tmp_path, receipt, encoding)
    assert (result.returncode, result.stdout[:17]) == (0, "Shoe 1 checks out")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seen": [{"position": 1, "card": "\x1b[2J"}]}, r"Card 2 was seen as '\x1b[2J'"),
        ({"format": 2, "new_field": 1}, "has format 2"),
        ({"decks": "six"}, "`decks` must be a whole number"),
    ],
)
def test_a_bad_receipt_fails_with_its_cause(tmp_path, receipt, change, cause):
    result = verify(tmp_path, receipt | change)
    assert result.returncode == 1
    assert cause in result.stderr
