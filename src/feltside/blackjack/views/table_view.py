"""The table as everyone may see it."""

from functools import lru_cache
from typing import Final, Literal

from feltside.blackjack.counting.systems import Count
from feltside.blackjack.round.turn import unseen_cards
from feltside.blackjack.rules.house_rules import Rules
from feltside.blackjack.rules.payouts import INSURANCE_PAYS
from feltside.blackjack.shoe.shoe import RetiredShoe
from feltside.blackjack.table import drinks, seating, shoe_change, timers
from feltside.blackjack.table.settings import TableTerms, terms_of
from feltside.blackjack.table.state import Lapse, Player, Table
from feltside.blackjack.views.round_view import BlackjackTurn, RoundView, round_view, turn_view
from feltside.game import Millis, PlayerId, Value
from feltside.money import Cents
from feltside.refusal import sentence

_USUAL_COUNT: Final = Count()


class BoxView(Value, frozen=True):
    seat: int
    player: PlayerId
    bet: Cents
    last_bet: Cents | None
    """What it was when it was last dealt to."""


class BlackjackStanding(Value, frozen=True):
    player: PlayerId
    name: str
    bankroll: Cents
    bought_in: Cents
    buy_ins: int
    winnings: Cents
    tips: Cents
    ready: bool
    sitting_out: bool
    lapse: Lapse | None
    """With `sitting_out`, it was the timer that sat them out."""
    computer: bool


class ShoeView(Value, frozen=True):
    number: int
    commitment: str
    decks: int
    size: int
    dealt: int
    cut: int
    stacked: bool
    unseen: tuple[int, ...]
    """How many of A, 2 … 9 and the ten-values nobody has seen, a hole card among them."""
    running_count: int
    """Hi-Lo, of the cards seen. Any other system's count follows from `unseen`."""
    true_count: float
    retired: RetiredShoe | None
    """The shoe before this one. Earlier ones are in the log's milestones."""


class BlackjackTimer(Value, frozen=True):
    kind: Literal["bet", "act"]
    ends_at: Millis
    length: Millis
    awaited: list[PlayerId]
    """Those who have yet to bet. Empty during a round, where `turn` says who."""


class BlackjackTableView(Value, frozen=True):
    phase: Literal["betting", "insurance", "surrender", "playing"]
    settings: TableTerms
    felt: tuple[str, str, str]
    felt_notes: tuple[str, ...]
    """The small print: the less usual rules, where they apply."""
    boxes: list[BoxView]
    players: list[BlackjackStanding]
    round: RoundView | None
    turn: BlackjackTurn | None
    timer: BlackjackTimer | None
    shoe: ShoeView
    why_not_retire_shoe: str | None
    """For the host, who alone may."""
    why_not_sit_out: str | None
    why_not_call_waitress: str | None


@lru_cache(maxsize=1024)
def felt_lines(rules: Rules) -> tuple[str, str, str]:
    wins, per = rules.blackjack_payout
    dealer = (
        "DEALER MUST HIT SOFT 17 AND STAND ON HARD 17"
        if rules.dealer_hits_soft_17
        else "DEALER MUST HIT ON 16 AND STAND ON ALL 17s"
    )
    return f"BLACKJACK PAYS {wins} TO {per}", dealer, f"INSURANCE PAYS {INSURANCE_PAYS} TO 1"


@lru_cache(maxsize=1024)
def felt_notes(rules: Rules) -> tuple[str, ...]:
    notes = []
    if rules.early_surrender == "any":
        notes.append("EARLY SURRENDER")
    elif rules.early_surrender == "ten":
        notes.append(f"EARLY SURRENDER, {'LATE' if rules.surrender else 'NOT'} AGAINST AN ACE")
    elif rules.surrender:
        notes.append("SURRENDER ALLOWED")
    if not rules.hole_card:
        notes.append("NO HOLE CARD" + ", ORIGINAL BETS ONLY" * rules.original_bets_only)
    if rules.charlie:
        notes.append(f"{rules.charlie} CARDS WIN")
    if rules.hit_split_aces:
        notes.append("HIT SPLIT ACES")
    if rules.continuous_shuffle:
        notes.append("CONTINUOUS SHUFFLE")
    if rules.double_on != "any":
        totals = f"DOUBLE ON HARD {rules.double_on.replace('-', ' TO ')}"
        notes.append(totals if rules.double_after_split else f"{totals}, NOT AFTER A SPLIT")
    elif not rules.double_after_split:
        notes.append("NO DOUBLE AFTER A SPLIT")
    return tuple(notes)


def _standing(player: Player) -> BlackjackStanding:
    return BlackjackStanding(
        player=player.id,
        name=player.name,
        bankroll=player.bankroll,
        bought_in=player.bought_in,
        buy_ins=player.buy_ins,
        winnings=player.winnings,
        tips=player.tips,
        ready=player.ready,
        sitting_out=player.sitting_out,
        lapse=player.lapse,
        computer=player.computer,
    )


def _standings(table: Table) -> list[BlackjackStanding]:
    """A computer player is listed only while it has a seat, or cards on the felt."""
    here = {box.player for box in table.boxes}
    here.update(spot.player for spot in (table.round.spots if table.round else ()))
    return [_standing(p) for p in table.players if (p.id in here if p.computer else p.buy_ins)]


def _shoe_view(table: Table) -> ShoeView:
    shoe, unseen = table.shoe, unseen_cards(table.shoe, table.round)
    running = round(_USUAL_COUNT.running(shoe.decks, unseen))
    return ShoeView(
        number=shoe.number,
        commitment=shoe.commitment,
        decks=shoe.decks,
        size=shoe.decks * 52,
        dealt=shoe.dealt,
        cut=table.rules.cut,
        stacked=bool(shoe.stack),
        unseen=tuple(unseen),
        running_count=running,
        true_count=round(running * 52 / max(sum(unseen), 1), 1),
        retired=table.retired,
    )


def _timer(table: Table) -> BlackjackTimer | None:
    if table.deadline is None:
        return None
    if table.live_round:
        return BlackjackTimer("act", table.deadline, table.settings.act_seconds * 1000, [])
    awaited = [player.id for player in timers.awaited(table)]
    return BlackjackTimer("bet", table.deadline, table.settings.bet_seconds * 1000, awaited)


def table_view(table: Table) -> BlackjackTableView:
    round_ = table.round
    return BlackjackTableView(
        phase="betting" if round_ is None or round_.phase == "settled" else round_.phase,
        settings=terms_of(table.settings),
        felt=felt_lines(table.rules),
        felt_notes=felt_notes(table.rules),
        boxes=[BoxView(box.seat, box.player, box.bet, box.last_bet) for box in table.boxes],
        players=_standings(table),
        round=round_view(round_) if round_ else None,
        turn=turn_view(table),
        timer=_timer(table),
        shoe=_shoe_view(table),
        why_not_retire_shoe=sentence(shoe_change.why_not_retire_shoe(table)),
        why_not_sit_out=sentence(seating.why_not_sit_out(table)),
        why_not_call_waitress=sentence(drinks.why_not_call_waitress(table)),
    )
