"""Checking a retired shoe against what one browser saw of it."""

from typing import Annotated, Final

from msgspec import Meta

from feltside.blackjack.rules.house_rules import SEATS
from feltside.blackjack.shoe.shoe import RetiredShoe
from feltside.blackjack.shoe.shuffle import commitment_to, first_order, refill
from feltside.cards import Card
from feltside.game import Value
from feltside.refusal import Refusal

RECEIPT_FORMAT: Final = 1
_MOST_REFILLS: Final = 8


class SeenCard(Value, frozen=True):
    position: Annotated[int, Meta(ge=0, le=9999)]
    """Counted from 0 at the top of the shoe."""
    card: Card


class Receipt(Value, frozen=True):
    """All but `revealed` is the browser's own record, made before the server's seed was known."""

    format: int
    commitment: str
    decks: Annotated[int, Meta(ge=1, le=8)]
    own_seed: str | None
    players: int | None
    """How many players were in the shoe's first round, if this browser saw it."""
    seen: tuple[SeenCard, ...]
    revealed: RetiredShoe


def check_format(found: object) -> None:
    if isinstance(found, int) and found != RECEIPT_FORMAT:
        raise Refusal(
            f"This receipt has format {found}, and this Feltside reads format {RECEIPT_FORMAT}.",
            code="unknown_receipt_format",
        )


def _rebuild(receipt: Receipt) -> list[Card]:
    shoe = receipt.revealed
    order = first_order(receipt.decks, shoe.server_seed, shoe.player_seeds)
    if len(shoe.refills) > _MOST_REFILLS:
        raise Refusal(
            f"No round runs a shoe dry {len(shoe.refills)} times.", code="too_many_refills"
        )
    for turn, discards in enumerate(shoe.refills, start=1):
        if not 0 <= discards <= (receipt.decks * 52 if turn == 1 else 0):
            raise Refusal(
                f"Refill {turn} claims {discards} discards, which the shoe never had.",
                code="impossible_refill",
            )
        order += refill(order[:discards], receipt.decks, shoe.server_seed, shoe.player_seeds, turn)
    return order


def _check_seeds(receipt: Receipt) -> None:
    shoe = receipt.revealed
    seeds = (shoe.server_seed, *shoe.player_seeds)
    if len(shoe.player_seeds) > SEATS or any(len(seed) > 64 for seed in seeds):
        raise Refusal(
            f"A shoe has at most {SEATS} players' seeds, and no seed over 64 characters.",
            code="seeds_too_large",
        )
    if commitment_to(shoe.server_seed) != receipt.commitment:
        raise Refusal(
            "The server's seed does not hash to the commitment that was shown.",
            code="commitment_mismatch",
        )
    if receipt.own_seed is not None and receipt.own_seed not in shoe.player_seeds:
        raise Refusal(
            "This browser's seed is not among the seeds that shuffled the shoe.",
            code="own_seed_missing",
        )
    if receipt.players is not None and len(shoe.player_seeds) > receipt.players:
        raise Refusal(
            f"The shoe has {len(shoe.player_seeds)} players' seeds, "
            f"but its first round had {receipt.players} playing.",
            code="extra_seeds",
        )


def verify(receipt: Receipt) -> str:
    """Says what the receipt proves, or refuses with the first thing that differs."""
    shoe = receipt.revealed
    check_format(receipt.format)
    _check_seeds(receipt)
    if shoe.stacked:
        raise Refusal(
            "The shoe was stacked for practice, so its seeds did not set its order.",
            code="shoe_was_stacked",
        )
    if not receipt.seen:
        raise Refusal(
            "The receipt lists no cards, so there is nothing to confirm.", code="empty_receipt"
        )
    order = _rebuild(receipt)
    for seen in sorted(receipt.seen, key=lambda seen: seen.position):
        number = seen.position + 1
        if seen.position >= min(shoe.dealt, len(order)):
            raise Refusal(
                f"Card {number} was seen, but the shoe never dealt that many.",
                code="card_never_dealt",
            )
        if order[seen.position] != seen.card:
            raise Refusal(
                f"Card {number} was seen as {seen.card[:8]!r}, "
                f"but the seeds make it {order[seen.position]!r}.",
                code="card_mismatch",
            )
    helped = (
        "This browser's seed went into the shuffle."
        if receipt.own_seed is not None
        else "This browser added no seed: the order was fixed, but others chose its seeds."
    )
    cards = len({seen.position for seen in receipt.seen})
    return f"Shoe {shoe.number} checks out: all {cards} cards seen match its seeds. {helped}"
