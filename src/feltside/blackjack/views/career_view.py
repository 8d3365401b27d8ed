"""How a career stands."""

from feltside.blackjack.casino.career import LADDER, LOWEST, Career, Limits
from feltside.blackjack.casino.casinos import CasinoId
from feltside.blackjack.table.career.progress import why_not_move
from feltside.blackjack.table.state import Table
from feltside.game import Millis, Value
from feltside.money import Cents
from feltside.refusal import sentence


class CareerTable(Limits, frozen=True):
    open: bool
    why_not_move: str | None


class CareerView(Value, frozen=True):
    bankroll: Cents
    """Without what is on the felt."""
    best: Cents
    winnings: Cents
    """Over the whole career, however often it was staked again."""
    rounds: int
    comebacks: int
    began_at: Millis
    broke: bool
    casino: CasinoId
    min_bet: Cents
    tables: list[CareerTable]


def career_view(table: Table, career: Career) -> CareerView:
    player = table.player(career.player)
    return CareerView(
        bankroll=player.bankroll,
        best=career.best,
        winnings=player.winnings,
        rounds=player.stats.rounds,
        comebacks=player.buy_ins - 1,
        began_at=career.began_at,
        broke=player.bankroll < LOWEST.min_bet and not table.live_round,
        casino=table.settings.casino,
        min_bet=table.settings.min_bet,
        tables=[
            CareerTable(
                *(each.name, each.min_bet, each.max_bet, each.opens_at),
                open=each.opens_at <= career.best,
                why_not_move=sentence(why_not_move(table, career, each)),
            )
            for each in LADDER
        ],
    )
