import hashlib
from collections import Counter
from itertools import permutations

import pytest
from msgspec.structs import replace

from feltside.blackjack.round.events import DiscardsShuffled
from feltside.blackjack.shoe.receipt import Receipt, SeenCard, verify
from feltside.blackjack.shoe.shuffle import first_order, shuffled
from feltside.blackjack.table import commands
from feltside.cards import DECK
from tests.blackjack.table import BEN, TableTalk, deal, refused


def chi_squared(counts, cells):
    expected = sum(counts.values()) / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


def test_every_order_of_five_cards_is_equally_likely():
    orders = Counter(tuple(shuffled("abcde", f"{n:064x}", [], 0)) for n in range(24_000))
    # 119 degrees of freedom: a fair shuffle lies between these 998 times in 1,000.
    assert 77 < chi_squared(orders, list(permutations("abcde"))) < 173


def test_every_card_is_equally_likely_in_every_position_as_the_players_seed_varies():
    places = Counter(
        place for n in range(2600) for place in enumerate(first_order(1, "0" * 64, [str(n)]))
    )
    cells = [(position, card) for position in range(52) for card in DECK]
    # Over permutations this has mean 52 * 51 = 2,652 and a standard deviation of 74.
    assert abs(chi_squared(places, cells) - 2652) < 3.3 * 74


def test_the_shoe_is_replaced_between_rounds_once_three_quarters_are_dealt():
    table = TableTalk(cash=10_000).sit(4)
    while table.view.shoe.number == 1:
        dealt_before = table.view.shoe.dealt
        table.deal().stand_until_settled()
    assert dealt_before < 234 <= table.view.shoe.retired.dealt
    assert (table.view.shoe.dealt, table.view.shoe.running_count) == (0, 0)


def test_the_count_leaves_out_the_hole_card():
    table = deal(player="5 6", dealer="4 T", draws="K")
    assert table.view.shoe.running_count == 3
    assert table.play("stand").view.shoe.running_count == 1


def test_a_seed_sent_for_one_shoe_never_shuffles_the_next():
    table = TableTalk().sit(1).deal().stand_until_settled().sit(2, by=BEN).deal(seed="known")
    table.do(commands.RetireShoe())
    assert [(player.ready, player.seed) for player in table.state.players] == [(False, None)] * 2


def play_a_shoe(table):
    """Keeps what a browser would, up to the shoe's retirement."""
    shoe, seen, events = table.view.shoe, [], []
    while table.view.shoe.number == shoe.number:
        events += table.deal(seed="mine").events
        while table.view.turn:
            events += table.play(min(table.actions & {"hit", "decline_insurance"})).events
        round_ = table.view.round
        seen += [SeenCard(*at) for at in enumerate(round_.drawn, round_.first_position)]
    retired = table.view.shoe.retired
    return Receipt(1, shoe.commitment, shoe.decks, "mine", 1, tuple(seen), retired), events


@pytest.fixture
def receipt():
    return play_a_shoe(TableTalk(cash=10_000, decks=2).sit(4))[0]


def test_an_honest_receipt_is_confirmed(receipt):
    assert f"all {receipt.revealed.dealt} cards" in verify(receipt)


def test_a_dry_shoe_finishes_with_the_discards_and_can_still_be_checked():
    table = TableTalk(cash=10_000, decks=1, penetration=0.9).sit(1, 2, 3, 4, 5, 6, 7)
    receipt, events = play_a_shoe(table)
    assert DiscardsShuffled() in events
    assert max(Counter(table.view.round.drawn).values()) == 1
    assert "checks out" in verify(receipt)


def test_a_tampered_receipt_names_the_first_thing_that_differs(receipt):
    def fails(code, revealed=None, naming="", **changes):
        shoe = replace(receipt.revealed, **(revealed or {}))
        with refused(code, naming=naming):
            verify(replace(receipt, revealed=shoe, **changes))

    swapped = [replace(s, card="XX") if s.position in (6, 9) else s for s in receipt.seen]
    fails("card_mismatch", naming="Card 7 ", seen=tuple(reversed(swapped)))
    fails("commitment_mismatch", {"server_seed": "0" * 64})
    fails("own_seed_missing", {"player_seeds": ("theirs",)})
    fails("extra_seeds", {"player_seeds": ("mine", "chosen")})
    fails("card_never_dealt", {"dealt": 3})
    fails("impossible_refill", {"refills": (104, 208)})
    fails("seeds_too_large", {"player_seeds": ("mine", "x" * 65)})
    fails("shoe_was_stacked", {"stacked": True})
    fails("empty_receipt", seen=())
    fails("unknown_receipt_format", format=2)


def test_the_documented_recipe_gives_the_same_order(receipt):
    """Written from docs/blackjack.md alone, as someone's own checker would be."""
    shoe = receipt.revealed
    key = f"{shoe.server_seed} {','.join(shoe.player_seeds)} 0"
    stream = b"".join(hashlib.sha256(f"{key} {n}".encode()).digest() for n in range(100))
    words = (int.from_bytes(stream[at : at + 4], "big") for at in range(0, len(stream), 4))
    order = [rank + suit for suit in "SHDC" for rank in "A23456789TJQK"] * receipt.decks
    for i in range(len(order) - 1, 0, -1):
        j = next(word for word in words if word < 2**32 - 2**32 % (i + 1)) % (i + 1)
        order[i], order[j] = order[j], order[i]
    assert hashlib.sha256(shoe.server_seed.encode()).hexdigest() == receipt.commitment
    assert order[: shoe.dealt] == [seen.card for seen in receipt.seen]
