"""A tournament's clock, places and prizes, as everyone sees them."""

from feltside.poker import standings
from feltside.poker.handlers.ending import why_not_agree_deal
from feltside.poker.state import PokerState
from feltside.poker.tournament import clock
from feltside.poker.tournament.clock import Clock
from feltside.poker.tournament.settings import TournamentSettings
from feltside.poker.views.types import FinishingPlace, TournamentClock, TournamentView
from feltside.poker.words import counted
from feltside.refusal import sentence


def _clock(terms: TournamentSettings, running: Clock, hands: int) -> TournamentClock:
    index, levels = running.index, terms.levels
    level, length, coming = levels[index], clock.duration(terms, index), None
    if index + 1 < len(levels):
        after = levels[index + 1]
        coming = (
            f"Break, {counted(after.length, 'minute')}" if after.is_break else str(after.stakes)
        )
    return TournamentClock(
        index=index,
        rows=len(levels),
        label="Break" if level.is_break else f"Level {clock.level_number(terms, index)}",
        is_break=level.is_break,
        started=running.started,
        paused=running.paused,
        ends_at=running.ends_at,
        time_left=running.left if running.started else length,
        hands_left=clock.hands_left(terms, running, hands),
        length=length,
        next=coming,
        next_blinds=next((str(e.stakes) for e in levels[index + 1 :] if not e.is_break), None),
        break_after=clock.break_after(terms, index),
    )


def tournament_view(state: PokerState, terms: TournamentSettings) -> TournamentView:
    field, deal = standings.tournament_standings(state), state.tournament.deal
    left = len(field.survivors)
    return TournamentView(
        clock=_clock(terms, state.tournament.clock, state.table.play.hands),
        entries=sum([player.account.entries for player in standings.entrants(state)]),
        players_left=left,
        average_stack=sum([each.chips for each in field.survivors]) // (left or 1),
        pool=sum(field.prizes),
        prizes=[prize for prize in field.prizes if prize],
        places=[FinishingPlace(*place) for place in field.places().items()],
        add_on_chips=terms.add_on_chips,
        add_on_price=terms.add_on_price,
        deal=deal.method if deal else None,
        why_not_agree_deal=sentence(why_not_agree_deal(state)),
    )
