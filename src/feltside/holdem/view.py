"""Views, built from the same checks that commands must pass."""

from typing import Final

from feltside.game import Actor
from feltside.holdem import betting, buy_ins, clock, night, play, seats, standings, undo
from feltside.holdem.button import Lineup, missed_blinds, next_lineup, shown
from feltside.holdem.currency import CURRENCIES
from feltside.holdem.ledger import ledger
from feltside.holdem.pots import pots
from feltside.holdem.settings import Chips, Seat, TournamentSettings
from feltside.holdem.state import Contender, Hand, Player, Table, distinct_names
from feltside.holdem.view_types import (
    AwayPlayer,
    ChipRequest,
    FinishingPlace,
    HoldemOwnView,
    HoldemPhase,
    HoldemSeat,
    HoldemTableView,
    HoldemTurn,
    RaisePreset,
    SeatPlan,
    SeatStatus,
    TournamentClock,
    TournamentView,
    TurnChoice,
)
from feltside.holdem.words import counted

STAGES: Final[dict[HoldemPhase, str]] = {
    "not_started": "Not started",
    "preflop": "Pre-flop",
    "flop": "Flop",
    "turn": "Turn",
    "river": "River",
    "showdown": "Showdown",
    "between_hands": "Wait for new game",
}

_STATUS_NOTES: Final[dict[SeatStatus, str]] = {
    "folded": "Folded",
    "all_in": "All-in",
    "waiting": "Waiting",
    "owes_blinds": "Owes blinds",
    "busted": "Out of chips",
}


def _phase(table: Table) -> HoldemPhase:
    if (hand := table.play.hand) is None:
        return "between_hands" if table.started else "not_started"
    return "showdown" if hand.turn is None else hand.street


def _headline_in_hand(table: Table, hand: Hand) -> str:
    if hand.turn is None:
        return f"{betting.SHOWDOWN_CALLS[hand.street]} Who wins?"
    player = hand.contenders[hand.turn]
    name = table.at(player.seat).name
    if hand.street == "preflop":
        if all(each.acted_at is None and not each.folded for each in hand.contenders):
            return f"Deal two cards each. {name} to act."
    elif all(each.acted_at is None for each in hand.contenders):
        return f"Deal the {hand.street}. {name} to act."
    owed = betting.to_call(hand, player)
    return f"{name} to act: {owed:,} to call." if owed else f"{name} to act."


def _headline(table: Table, lineup: Lineup | None) -> str:
    if table.play.hand:
        return _headline_in_hand(table, table.play.hand)
    if table.ended:
        return "The night is over. Time to settle up."
    if not table.started:
        return (
            "Ready to start when everyone is in."
            if lineup
            else "Take a seat. It takes two to play."
        )
    if table.settings.tournament and len(left := standings.survivors(table)) == 1:
        if any(buy_ins.on_offer(table, player) == "re_entry" for player in table.players):
            return f"{left[0].name} wins the tournament, unless someone re-enters."
        return f"{left[0].name} wins the tournament."
    if clock.on_break(table):
        return f"{table.play.outcome} Time for a break."
    then = "Shuffle for the next hand." if lineup else "Waiting for two players with chips."
    return f"{table.play.outcome} {then}"


def _status_outside_hand(table: Table, player: Player, lineup: Lineup | None) -> SeatStatus:
    if not table.chips(player):
        return "busted"
    if player.sitting_out and not table.settings.tournament:
        return "sitting_out"
    if table.play.hand is None and (table.ended or lineup is None or player in lineup.players):
        return "playing"
    return "owes_blinds" if any(missed_blinds(table, player)) and not player.posting else "waiting"


def _plan(player: Player) -> SeatPlan:
    if player.leaving:
        return "leave"
    return "sit_out" if player.sitting_out else "post" if player.posting else "stay"


def _note(table: Table, player: Player, status: SeatStatus, incoming: Chips) -> str | None:
    notes = [_STATUS_NOTES[status]] if status in _STATUS_NOTES else []
    if player.leaving:
        notes.append("Leaving")
    elif player.sitting_out:
        notes.append("Absent" if table.settings.tournament else "Sitting out")
    if player.moving_to:
        notes.append(f"Moving to seat {player.moving_to}")
    if incoming:
        notes.append(f"+{incoming:,} next hand")
    return " · ".join(notes) or None


def _seats(table: Table, lineup: Lineup | None) -> list[HoldemSeat]:
    hand, settings = table.play.hand, table.settings
    dealt = {each.player: each for each in hand.contenders} if hand else {}
    price, per = settings.buy_in_price, settings.buy_in_chips
    found = []
    for player in table.players:
        stack, bet, incoming = table.chips(player), 0, 0
        status: SeatStatus
        if contender := dealt.get(player.id):
            stack, bet, incoming = contender.stack, contender.bet, stack - contender.began_with
            status = "folded" if contender.folded else "playing" if stack else "all_in"
        else:
            status = _status_outside_hand(table, player, lineup)
        found.append(
            HoldemSeat(
                seat=player.seat,
                player=player.id,
                name=player.name,
                stack=stack,
                money=None if settings.tournament else (2 * stack * price + per) // (2 * per),
                bet=bet,
                status=status,
                plan=_plan(player),
                note=_note(table, player, status, incoming),
                linked=player.member is not None,
                on_offer=buy_ins.on_offer(table, player),
                on_leaving=seats.leaving_outcome(table, player),
            )
        )
    return found


def _presets(hand: Hand, player: Contender, least: Chips, most: Chips) -> list[RaisePreset]:
    """A pot-sized raise is a call, and then as much again as the pot holds."""
    pot = hand.pot + hand.price - player.bet
    presets = [RaisePreset("Min", least)] if least < most else []
    for label, to in (("½ pot", hand.price + pot // 2), ("Pot", hand.price + pot)):
        if least <= to < most:
            presets.append(RaisePreset(label, to))
    return [*presets, RaisePreset("All-in", most)]


def _turn(hand: Hand, player: Contender) -> HoldemTurn:
    owed = betting.to_call(hand, player)
    why_not_raise = betting.why_not_raise(hand, player)
    least, most = betting.raise_range(hand, player)
    all_in = f"Go all-in for {player.stack:,}?"
    if player.bet:
        all_in = f"Go all-in for {player.stack:,} more, {player.stack + player.bet:,} in all?"
    choices = (
        TurnChoice("fold", "Fold", None, None if owed else "Checking is free. Fold anyway?"),
        TurnChoice("check", "Check", betting.why_not_check(hand, player), None),
        TurnChoice(
            "call",
            f"Call {owed:,}" if owed else "Call",
            betting.why_not_call(hand, player),
            all_in if owed == player.stack else None,
        ),
        TurnChoice(
            "raise",
            "Raise" if hand.price else "Bet",
            why_not_raise,
            None if why_not_raise else all_in,
        ),
    )
    around = not owed and betting.can_check_around(hand)
    ahead = [
        each.seat
        for each in hand.contenders
        if each is not player and play.may_fold_ahead(hand, each)
    ]
    if why_not_raise:
        return HoldemTurn(player.seat, owed, None, None, not hand.price, choices, [], around, ahead)
    presets = _presets(hand, player, least, most)
    return HoldemTurn(
        player.seat, owed, least, most, not hand.price, choices, presets, around, ahead
    )


def _clock(table: Table, tournament: TournamentSettings) -> TournamentClock:
    state, levels = table.clock, tournament.levels
    level, length = levels[state.index], clock.duration(tournament, state.index)
    coming = None
    if state.index + 1 < len(levels):
        after = levels[state.index + 1]
        coming = (
            f"Break, {counted(after.length, 'minute')}" if after.is_break else str(after.stakes)
        )
    return TournamentClock(
        index=state.index,
        rows=len(levels),
        label="Break" if level.is_break else f"Level {clock.level_number(table)}",
        is_break=level.is_break,
        started=state.started,
        paused=state.paused,
        ends_at=state.ends_at,
        time_left=state.left if state.started else length,
        hands_left=clock.hands_left(table),
        length=length,
        next=coming,
    )


def _tournament(table: Table, tournament: TournamentSettings) -> TournamentView:
    entrants, left = standings.entrants(table), len(standings.survivors(table))
    prizes = standings.prizes(table)
    return TournamentView(
        clock=_clock(table, tournament),
        entries=sum([player.entries for player in entrants]),
        players_left=left,
        average_stack=sum([player.bought for player in entrants]) // (left or 1),
        pool=sum(prizes),
        prizes=[prize for prize in prizes if prize],
        places=[FinishingPlace(*place) for place in standings.places(table).items()],
        add_on_chips=tournament.add_on_chips,
        add_on_price=tournament.add_on_price,
        deal=table.deal.method if table.deal else None,
        why_not_agree_deal=night.why_not_agree_deal(table),
    )


def _requests(table: Table) -> list[ChipRequest]:
    return [
        ChipRequest(
            player.seat,
            order.kind,
            order.chips,
            f"{player.name} asks for {buy_ins.described(table, player, order)}.",
        )
        for player in table.players
        if (order := player.request)
    ]


def _away(table: Table) -> list[AwayPlayer]:
    labels = distinct_names((*table.players, *table.former))
    return [AwayPlayer(player.id, player.name, labels[player.id]) for player in table.former]


def table_view(table: Table) -> HoldemTableView:
    hand, settings, phase = table.play.hand, table.settings, _phase(table)
    lineup = None if hand or table.ended else next_lineup(table)
    positions = hand.positions if hand else table.play.positions
    why_not_undo, last_step = undo.why_not_undo(table), table.play.last_step
    next_stakes = clock.stakes(table)
    return HoldemTableView(
        phase=phase,
        stage=STAGES[phase],
        headline=_headline(table, lineup),
        ended=table.ended,
        hand=hand.number if hand else table.play.hands,
        seat_count=settings.seats,
        seats=_seats(table, lineup),
        positions=shown(positions) if positions else None,
        next_positions=shown(lineup.positions) if lineup else None,
        turn=_turn(hand, hand.contenders[hand.turn]) if hand and hand.turn is not None else None,
        pots=pots(hand) if hand else [],
        pot=hand.pot if hand else 0,
        stakes=hand.stakes if hand else next_stakes,
        next_stakes=next_stakes,
        buy_in_price=settings.buy_in_price,
        buy_in_chips=settings.buy_in_chips,
        currency=CURRENCIES[settings.currency],
        missed_blinds=settings.missed_blinds,
        requests=_requests(table),
        ledger=ledger(table),
        away=_away(table) if table.former else [],
        undo=last_step.what if last_step and not why_not_undo else None,
        why_not_undo=why_not_undo,
        why_not_start=play.why_not_start(table, lineup),
        why_not_end=night.why_not_end(table),
        tournament=_tournament(table, settings.tournament) if settings.tournament else None,
    )


def _folds_the_host_may_see(table: Table, hand: Hand, host: Actor) -> list[Seat]:
    """The host often plays too, so a fold asked for on a rival's own phone stays secret."""
    return [
        each.seat
        for each in hand.contenders
        if each.fold_ahead_by is not None
        and (each.fold_ahead_by == host.id or table.at(each.seat).member is None)
    ]


def own_view(table: Table, actor: Actor) -> HoldemOwnView:
    player, hand, host = table.played_by(actor.id), table.play.hand, actor.is_host
    contender = hand.contender(player.id) if hand and player else None
    my_turn, ahead, owed = False, False, 0
    if hand and hand.turn is not None and contender:
        my_turn = hand.contenders[hand.turn] is contender
        ahead = not my_turn and play.may_fold_ahead(hand, contender)
        owed = 0 if contender.folded else betting.to_call(hand, contender)
    return HoldemOwnView(
        my_player=player.id if player else None,
        my_seat=player.seat if player else None,
        my_to_call=owed,
        may_manage=host,
        may_act=my_turn or (host and hand is not None and hand.turn is not None),
        may_start=host or (player is not None and table.started),
        may_award=host or player is not None,
        may_fold_ahead=ahead,
        folding_ahead=ahead and contender is not None and contender.fold_ahead_by is not None,
        seats_folding_ahead=_folds_the_host_may_see(table, hand, actor) if host and hand else [],
        may_move=seats.may_move(table, actor),
        why_not_sit="You have a seat." if player and not host else seats.why_not_sit(table, actor),
    )
