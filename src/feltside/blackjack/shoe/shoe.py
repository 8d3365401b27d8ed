"""The shoe: sealed behind a commitment, shuffled at its first deal, revealed when retired."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from feltside.blackjack.rules.counting import Counts, full_shoe
from feltside.blackjack.shoe.shuffle import commitment_to, first_order, refill
from feltside.cards import Card
from feltside.game import Value


class RetiredShoe(Value, frozen=True):
    """Everything needed to rebuild the order of a shoe that is out of play."""

    number: int
    server_seed: str
    player_seeds: tuple[str, ...]
    refills: tuple[int, ...]
    """For each time it ran dry, how many discards were shuffled; 0 means fresh decks."""
    dealt: int
    stacked: bool


class Shoe(Value, frozen=True):
    number: int
    decks: int
    server_seed: str
    stack: tuple[Card, ...] = ()
    player_seeds: tuple[str, ...] = ()
    order: str = ""
    """Every card in dealing order, two characters each. Empty until the first deal."""
    dealt: int = 0
    refills: tuple[int, ...] = ()

    @property
    def commitment(self) -> str:
        return commitment_to(self.server_seed)

    def cards(self, start: int, stop: int) -> list[Card]:
        return [self.order[at : at + 2] for at in range(start * 2, stop * 2, 2)]

    def shuffle(self, player_seeds: Sequence[str]) -> "Shoe":
        rest = first_order(self.decks, self.server_seed, player_seeds)
        for card in self.stack:
            rest.remove(card)
        return replace(self, player_seeds=tuple(player_seeds), order="".join((*self.stack, *rest)))

    @property
    def is_dry(self) -> bool:
        return self.dealt * 2 == len(self.order)

    def refilled(self, round_start: int) -> "Shoe":
        discards = [] if self.refills else self.cards(0, round_start)
        turn = len(self.refills) + 1
        more = refill(discards, self.decks, self.server_seed, self.player_seeds, turn)
        return replace(
            self, order=self.order + "".join(more), refills=(*self.refills, len(discards))
        )

    def draw(self) -> tuple[Card, "Shoe"]:
        at = self.dealt * 2
        return self.order[at : at + 2], replace(self, dealt=self.dealt + 1)

    def remaining(self) -> Counts:
        """What is still to be dealt."""
        return _count_from(self.order, self.dealt) if self.order else full_shoe(self.decks)

    def remaining_at(self, position: int) -> Counts:
        """What was still to be dealt then, leaving out any refill since."""
        return _count_from(self.order[: self.decks * 104], position)

    def retire(self) -> RetiredShoe:
        return RetiredShoe(
            self.number,
            self.server_seed,
            self.player_seeds,
            self.refills,
            self.dealt,
            bool(self.stack),
        )


# The shoe's view, the turn's view and the choice that follows all count the same cards.
@lru_cache(maxsize=256)
def _count_from(order: str, dealt: int) -> Counts:
    ranks = order[dealt * 2 :: 2]
    counts = list(map(ranks.count, "A23456789"))
    return (*counts, len(ranks) - sum(counts))
