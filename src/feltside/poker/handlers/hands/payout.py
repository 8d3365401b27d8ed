"""The end of a hand: paying it, or voiding it."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from feltside.game import Actor, Context, Step
from feltside.poker import standings
from feltside.poker.commands import table as commands
from feltside.poker.commands.games import RunIt
from feltside.poker.hand import legal, payouts, pots
from feltside.poker.hand.payouts import PotPart
from feltside.poker.hand.showdown import read_cards
from feltside.poker.hand.state import Hand, Seat, SeatRefusal, ShowdownQuestion
from feltside.poker.handlers import clock
from feltside.poker.handlers.hands.undo import undoable
from feltside.poker.handlers.leaving import between_hands
from feltside.poker.log import events
from feltside.poker.log.events import PokerEvent
from feltside.poker.state import PokerState
from feltside.poker.table import button, mix
from feltside.poker.table.state import (
    NOTHING_ASKED,
    HandOutcome,
    NextHand,
    PlayStep,
    SeatedPlayer,
    Winning,
)
from feltside.poker.words import counted
from feltside.refusal import Forbidden, Refusal, refuse


def hand_in_play(state: PokerState) -> Hand:
    if state.hand is None:
        raise Refusal("No hand is being played.", code="no_hand")
    return state.hand


def hand_at_showdown(state: PokerState) -> Hand:
    hand = hand_in_play(state)
    if not hand.at_showdown:
        raise Refusal("The betting is not over yet.", code="betting_not_over")
    return hand


def why_not_at_table(actor: Actor, seated: SeatedPlayer | None, doing: str) -> Refusal | None:
    if actor.is_host or seated:
        return None
    return Forbidden(f"Only the host or a seated player can {doing}.", code="not_seated")


def why_may_not_award(actor: Actor, seated: SeatedPlayer | None) -> Refusal | None:
    return why_not_at_table(actor, seated, "award a pot")


def named_shares(state: PokerState, hand: Hand, part: PotPart) -> tuple[events.PotShare, ...]:
    return tuple(
        events.PotShare(share.seat, state.name_at(share.seat), share.chips, share.odd_chip)
        for share in pots.split(hand, part.amount, part.winners)
    )


def _stacks_after(before: PokerState, after: PokerState) -> tuple[events.StackAfter, ...]:
    found = []
    for seated in after.table.seats:
        player, won = seated.player, after.table.results(seated.player).won
        gain = won - before.table.results(player).won
        result = won + after.player(seated).account.corrected
        found.append(events.StackAfter(player, seated.seat, after.chips(player), gain, result))
    return tuple(found)


def _knocked_out(state: PokerState, dealt_to: Sequence[int]) -> list[PokerEvent]:
    """Those who lost their last chip in the hand that has just been paid."""
    out = [player for player in dealt_to if not state.chips(player)]
    if state.settings.tournament is None or not out:
        return []
    return [
        events.KnockedOut(player, place, state.label(player), len(sharing) > 1)
        for place, sharing in reversed(standings.tournament_standings(state).finishers())
        for player in sharing
        if player in out
    ]


def _with_knock_outs(state: PokerState, hand: Hand, parts: Sequence[PotPart]) -> PokerState:
    """Each goes to the best high hands in the pot that held the loser's last chips."""
    results, all_pots = dict(state.table.play.results), list(dict.fromkeys(e.pot for e in parts))
    for dealt in hand.players:
        if not dealt.stack:
            player = state.player(state.at(dealt.seat))
            pot = all_pots[pots.pot_with_last_chips(hand, all_pots, dealt.seat)]
            highs = [each for each in parts if each.pot == pot and each.contest.half != "low"]
            taken_by = sorted({seat for each in highs for seat in each.winners})
            out = (player.account.entries, tuple(state.at(seat).player for seat in taken_by))
            earlier = [each for each in results[player.id].knocked_out_by if each[0] != out[0]]
            results[player.id] = replace(results[player.id], knocked_out_by=(*earlier, out))
    return state.with_play(replace(state.table.play, results=results))


def _clear_table(state: PokerState, context: Context) -> tuple[PokerState, list[PokerEvent]]:
    state, levels = clock.after_hand(replace(state, table=state.table.without_plans()), context.now)
    state, changes = between_hands(state, context.version)
    return state, levels + changes


def pay(
    state: PokerState, hand: Hand, parts: Sequence[PotPart], context: Context
) -> tuple[PokerState, list[PokerEvent]]:
    before, number = state.table.play, state.table.play.hands + 1
    logged: list[PokerEvent] = []
    takings: Counter[Seat] = Counter()
    for part in parts:
        shares = named_shares(state, hand, part)
        takings.update({share.seat: share.chips for share in shares})
        logged.append(
            events.PotAwarded(number, part.amount, shares, part.pot.number, "", *part.contest)
        )
    paid = tuple(replace(each, stack=each.stack + takings[each.seat]) for each in hand.players)
    winnings = tuple(Winning(state.name_at(seat), won) for seat, won in takings.items())
    after = state.with_play(
        replace(
            button.button_after(before, hand),
            results=button.results_after(state.table, replace(hand, players=paid)),
            hand=None,
            dealt_to=(),
            hands=number,
            mix=mix.after_hand(state.settings.mix, before.mix, hand),
            last_paid_from=before.first_version,
            outcome=HandOutcome(winnings),
        )
    )
    if state.settings.tournament:
        after = _with_knock_outs(after, replace(hand, players=paid), parts)
    posted = [each for each in state.table.seats if each.posting and hand.at(each.seat)]
    if posted and not hand.holds_button:
        after = after.seating(*(replace(each, posting=False) for each in posted))
    stacks = _stacks_after(state, after)
    ended = events.HandEnded(number, before.first_version, hand.pot, stacks, winnings)
    logged.append(replace(ended, poker_game=events.unless_plain(hand.game), shown=hand.shown))
    logged += _knocked_out(after, before.dealt_to)
    after, cleared = _clear_table(after, context)
    return after, logged + cleared


def show_cards(
    state: PokerState, command: commands.ShowCards, context: Context
) -> Step[PokerState]:
    refuse(why_not_at_table(context.actor, state.seat_of_member(context.actor.id), "show cards"))
    hand = hand_at_showdown(state)
    shown = read_cards(
        ShowdownQuestion(command.board, command.hands, hand.game.variant, command.more_boards)
    )
    if (boards := 1 + len(shown.more_boards)) != hand.boards:
        message = f"This hand has {counted(hand.boards, 'board')}, not {boards}."
        raise Refusal(message, code="wrong_board_count")
    for each in shown.hands:
        if not (dealt := hand.at(each.seat)) or dealt.folded:
            raise SeatRefusal(each.seat, "is not in this hand.", code="not_in_hand")
    return Step(state.with_play(replace(state.table.play, hand=replace(hand, shown=shown))), [])


def why_may_not_run_it(
    state: PokerState, hand: Hand, actor: Actor, own: SeatedPlayer | None
) -> Refusal | None:
    if actor.is_host:
        return None
    if not state.settings.run_it_twice:
        return Forbidden("The host has not switched on running it twice.", code="switched_off")
    if not (own and (dealt := hand.at(own.seat)) and not dealt.folded):
        return Forbidden("That is for the players in the pot to decide.", code="not_in_hand")
    return None


def run_it(state: PokerState, command: RunIt, context: Context) -> Step[PokerState]:
    hand, actor, number = hand_in_play(state), context.actor, state.hand_number
    refuse(why_may_not_run_it(state, hand, actor, state.seat_of_member(actor.id)))
    refuse(legal.why_not_run_again(hand))
    if command.times == hand.runs:
        return Step(state)
    hand = replace(hand, runs=command.times, shown=None)
    after = state.with_play(replace(state.table.play, hand=hand))
    logged = [events.RunsAgreed(number, command.times)]
    return undoable(state, after, logged, PlayStep("run_it", number), context)


def award(
    state: PokerState, command: commands.Award | commands.AwardPots, context: Context
) -> Step[PokerState]:
    refuse(why_may_not_award(context.actor, state.seat_of_member(context.actor.id)))
    hand = hand_at_showdown(state)
    if isinstance(command, commands.Award):
        results = payouts.by_ranking(hand, command.ranking, command.low, command.boards)
    else:
        results = payouts.by_pot(hand, payouts.by_contest(hand, command.winners))
    after, logged = pay(state, hand, payouts.to_pay(pots.pots(hand), results), context)
    return undoable(state, after, logged, PlayStep("payout", state.hand_number), context)


def _same_again(state: PokerState, hand: Hand) -> NextHand | None:
    """A void hand is dealt again as it was, unless someone asks otherwise."""
    settings, due = state.settings, state.settings.games[0]
    if settings.mix:
        due = mix.place_in(settings.mix, state.table.play.mix, len(hand.players)).game
    straddlers = tuple(state.at(seat).player for seat in hand.straddlers)
    plain = hand.game == due and not (hand.bomb_pot or hand.double_board)
    again = NextHand(None if plain else hand.game, straddlers, hand.bomb_pot, hand.double_board)
    return None if again == NOTHING_ASKED else again


def void_hand(state: PokerState, _: commands.VoidHand, context: Context) -> Step[PokerState]:
    context.actor.require_host("void a hand")
    hand, number = hand_in_play(state), state.hand_number
    play = replace(
        button.button_stays(state.table.play, hand),
        hand=None,
        dealt_to=(),
        outcome=HandOutcome(voided_hand=number),
        next_hand=_same_again(state, hand),
    )
    after, cleared = _clear_table(state.with_play(play), context)
    logged = [events.HandVoided(number), *cleared]
    return undoable(state, after, logged, PlayStep("void", number), context)
