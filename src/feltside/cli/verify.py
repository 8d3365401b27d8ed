"""`feltside verify`."""

from typing import BinaryIO, Final

import click

from feltside.blackjack.shoe import receipt as receipts
from feltside.decoding import convert, parse_json
from feltside.refusal import Refusal
from feltside.text import decode_file

_LARGEST_RECEIPT: Final = 2**20


@click.command(short_help="Check a retired shoe against its receipt.")
@click.argument("receipt", type=click.File("rb"))
def verify(receipt: BinaryIO) -> None:
    """Check a retired shoe against the receipt that your browser saved.

    It rebuilds the shoe from its seeds, and exits with 1 at the first thing that differs.
    """
    data = receipt.read(_LARGEST_RECEIPT + 1)
    if len(data) > _LARGEST_RECEIPT:
        raise Refusal("That file is far too large to be a receipt.", code="file_too_large")
    parsed = parse_json(decode_file(data).encode())
    if isinstance(parsed, dict):
        receipts.check_format(parsed.get("format"))
    click.echo(receipts.verify(convert(parsed, receipts.Receipt)))
