"""``feltside odds``"""

import re

import click

from feltside.blackjack.rules.house_rules import Rules
from feltside.cli.flags import print_json
from feltside.cli.lab.rule_flags import with_rules
from feltside.lab.composition import read_rank, shoe_without
from feltside.lab.questions import OddsQuestion
from feltside.lab.wording import name_rules, name_upcard
from feltside.refusal import Refusal


@click.command()
@click.argument("hand", nargs=-1, required=True)
@click.option("--upcard", "--vs", required=True, metavar="RANK", help="The dealer's card.")
@click.option("--seen", metavar="RANKS", help="Other cards gone from the shoe, such as 5,5,K.")
@click.option(
    "--unseen",
    metavar="COUNTS",
    help="The whole shoe instead: ten counts, of A, 2 to 9 and ten-values, hole card included.",
)
@with_rules
def odds(
    hand: tuple[str, ...],
    upcard: str,
    seen: str | None,
    unseen: str | None,
    rules: Rules,
    as_json: bool,
) -> None:
    """Work out what each play of a hand is worth.

    For example: feltside odds 8 8 --upcard 10
    """
    if len(hand) == 1 and re.fullmatch(r"1[1-9]|2[01]", hand[0]):
        raise Refusal(
            f"{hand[0]} is a total, and the odds depend on the cards. Give those, such as 10 6.",
            code="not_a_rank",
        )
    cards, upcard = _read_ranks(" ".join(hand)), read_rank(upcard)
    if seen is not None and unseen is not None:
        raise Refusal("Give --seen or --unseen, not both.", code="seen_and_unseen")
    if unseen is None:
        counts = shoe_without(rules.decks, (*cards, upcard, *_read_ranks(seen or "")))
    else:
        counts = _read_counts(unseen)

    from feltside.lab.exact import odds as exact

    answer = exact.odds(OddsQuestion(cards, upcard, rules, counts))
    if as_json:
        print_json(answer)
        return
    click.echo(f"{answer.hand.capitalize()} against {name_upcard(upcard)}, {sum(counts)} unseen")
    click.echo(f"{name_rules(rules)}\n\n{'Play':<10}{'Per unit bet':>13}")
    for play, value in sorted(answer.ev.items(), key=lambda item: -item[1]):
        best = play == answer.best
        click.secho(f"{play.capitalize():<10}{value:>+13.6f}{'  best' * best}", bold=best)


def _read_ranks(text: str) -> tuple[str, ...]:
    """``8 8``, ``A,7``, ``T6`` and ``10,6`` all read as they look."""
    return tuple(map(read_rank, re.findall(r"10|[^\s,]", text)))


def _read_counts(text: str) -> tuple[int, ...]:
    counts = text.replace(",", " ").split()
    if len(counts) != 10 or not all(re.fullmatch(r"[0-9]{1,6}", count) for count in counts):
        raise Refusal(
            "--unseen needs ten whole numbers: the aces, twos to nines, and ten-values.",
            code="bad_unseen_counts",
        )
    return tuple(map(int, counts))
