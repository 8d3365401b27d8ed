"""A tournament's clock, places and prizes, as everyone sees them."""

from feltside.poker import standings
from feltside.poker.hand.games import PokerGame
from feltside.poker.handlers.ending import why_not_agree_deal
from feltside.poker.state import PokerState
from feltside.poker.tournament import clock
from feltside.poker.tournament.chip_plan import colour_ups
from feltside.poker.tournament.settings import TournamentSettings
from feltside.poker.tournament.standings import Standings
from feltside.poker.views.types import FinishingPlace, TournamentClock, TournamentView
from feltside.poker.words import counted
from feltside.refusal import sentence


def _clock(state: PokerState, terms: TournamentSettings, game: PokerGame) -> TournamentClock:
    """The next level is given as this game would play it: in stud, its bets and not its blinds."""
    running, hands = state.tournament.clock, state.table.play.hands
    index, levels = running.index, terms.levels
    blinds = next((each.stakes for each in levels[index + 1 :] if not each.is_break), None)
    next_blinds = str(state.settings.stakes_for(game, blinds)) if blinds else None
    level, length, coming = levels[index], clock.duration(terms, index), None
    if index + 1 < len(levels):
        after = levels[index + 1]
        coming = f"Break, {counted(after.length, 'minute')}" if after.is_break else next_blinds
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
        next_blinds=next_blinds,
        break_after=clock.break_after(terms, index),
    )


def _chips_in_play(state: PokerState, field: Standings) -> int:
    if state.settings.real_chips:
        return sum([player.account.bought for player in standings.entrants(state)])
    return sum([each.chips for each in field.survivors])


def _colour_up(state: PokerState, terms: TournamentSettings) -> list[str]:
    case, index = state.settings.chip_case, state.tournament.clock.index
    if not (case and state.settings.real_chips):
        return []
    row = next((n for n, level in enumerate(terms.levels) if level.is_break and n >= index), None)
    gone = colour_ups(terms.levels, [chip.value for chip in case]).get(row or 0, ())
    return [chip.colour for chip in case if chip.value in gone]


def tournament_view(
    state: PokerState, terms: TournamentSettings, game: PokerGame
) -> TournamentView:
    field, deal = standings.tournament_standings(state), state.tournament.deal
    left = len(field.survivors)
    return TournamentView(
        clock=_clock(state, terms, game),
        entries=sum([player.account.entries for player in standings.entrants(state)]),
        players_left=left,
        average_stack=_chips_in_play(state, field) // (left or 1),
        pool=sum(field.prizes),
        prizes=[prize for prize in field.prizes if prize],
        places=[FinishingPlace(*place) for place in field.places().items()],
        add_on_chips=terms.add_on_chips,
        add_on_price=terms.add_on_price,
        rebuy_chips=terms.rebuy_chips,
        rebuy_price=terms.rebuy_price,
        bounty=terms.bounty,
        league_cut=standings.league_cut(state),
        colour_up=_colour_up(state, terms),
        deal=deal.method if deal else None,
        why_not_agree_deal=sentence(why_not_agree_deal(state)),
    )
