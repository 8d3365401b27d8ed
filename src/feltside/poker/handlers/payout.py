"""The end of a hand: paying it, or voiding it."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from feltside.game import Actor, Context, Step
from feltside.poker import standings
from feltside.poker.commands import table as commands
from feltside.poker.hand import pots
from feltside.poker.hand.pots import HandPot, Winners
from feltside.poker.hand.showdown import check_cards
from feltside.poker.hand.state import Hand, Seat, SeatRefusal, ShowdownQuestion
from feltside.poker.handlers import clock
from feltside.poker.handlers.leaving import between_hands
from feltside.poker.handlers.undo import undoable
from feltside.poker.log import events
from feltside.poker.log.events import PokerEvent
from feltside.poker.state import PokerState
from feltside.poker.table.button import results_after
from feltside.poker.table.state import HandOutcome, PlayStep, SeatedPlayer, Winning
from feltside.refusal import Forbidden, Refusal, refuse


def hand_in_play(state: PokerState) -> Hand:
    if state.hand is None:
        raise Refusal("No hand is being played.", code="no_hand")
    return state.hand


def hand_at_showdown(state: PokerState) -> Hand:
    hand = hand_in_play(state)
    if hand.turn is not None:
        raise Refusal("The betting is not over yet.", code="betting_not_over")
    return hand


def why_not_at_table(actor: Actor, seated: SeatedPlayer | None, doing: str) -> Refusal | None:
    if actor.is_host or seated:
        return None
    return Forbidden(f"Only the host or a seated player can {doing}.", code="not_seated")


def why_may_not_award(actor: Actor, seated: SeatedPlayer | None) -> Refusal | None:
    return why_not_at_table(actor, seated, "award a pot")


def named_shares(
    state: PokerState, hand: Hand, pot: HandPot, winners: Sequence[Seat]
) -> tuple[events.PotShare, ...]:
    return tuple(
        events.PotShare(share.seat, state.name_at(share.seat), share.chips, share.odd_chip)
        for share in pots.split(hand, pot, winners)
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


def _with_knock_outs(
    state: PokerState, hand: Hand, all_pots: Sequence[HandPot], winners: Winners
) -> PokerState:
    """Each goes to the winners of the pot that held the loser's last chips."""
    results = dict(state.table.play.results)
    for dealt in hand.players:
        if not dealt.stack:
            player = state.player(state.at(dealt.seat))
            taken_by = winners[pots.pot_with_last_chips(hand, all_pots, dealt.seat)]
            out = (player.account.entries, tuple(state.at(seat).player for seat in taken_by))
            earlier = [each for each in results[player.id].knocked_out_by if each[0] != out[0]]
            results[player.id] = replace(results[player.id], knocked_out_by=(*earlier, out))
    return state.with_play(replace(state.table.play, results=results))


def _clear_table(state: PokerState, context: Context) -> tuple[PokerState, list[PokerEvent]]:
    state, levels = clock.after_hand(
        replace(state, table=state.table.without_folds_ahead()), context.now
    )
    state, changes = between_hands(state, context.version)
    return state, levels + changes


def pay(
    state: PokerState, hand: Hand, all_pots: Sequence[HandPot], winners: Winners, context: Context
) -> tuple[PokerState, list[PokerEvent]]:
    before, number = state.table.play, state.table.play.hands + 1
    told: list[PokerEvent] = []
    takings: Counter[Seat] = Counter()
    for pot, chosen in zip(all_pots, winners, strict=True):
        shares = named_shares(state, hand, pot, chosen)
        takings.update({share.seat: share.chips for share in shares})
        told.append(events.PotAwarded(number, pot.amount, shares, pot.number))
    paid = tuple(replace(each, stack=each.stack + takings[each.seat]) for each in hand.players)
    winnings = tuple(Winning(state.name_at(seat), won) for seat, won in takings.items())
    after = state.with_play(
        replace(
            before,
            results=results_after(state.table, replace(hand, players=paid)),
            hand=None,
            dealt_to=(),
            hands=number,
            positions=hand.positions,
            placed_button=None,
            last_paid_from=before.first_version,
            outcome=HandOutcome(winnings),
        )
    )
    if state.settings.tournament:
        after = _with_knock_outs(after, replace(hand, players=paid), all_pots, winners)
    if posted := [each for each in state.table.seats if each.posting and hand.at(each.seat)]:
        after = after.seating(*(replace(each, posting=False) for each in posted))
    stacks = _stacks_after(state, after)
    told.append(events.HandEnded(number, before.first_version, hand.pot, stacks, winnings))
    told += _knocked_out(after, before.dealt_to)
    after, cleared = _clear_table(after, context)
    return after, told + cleared


def show_cards(
    state: PokerState, command: commands.ShowCards, context: Context
) -> Step[PokerState]:
    refuse(why_not_at_table(context.actor, state.seat_of_member(context.actor.id), "show cards"))
    hand, shown = hand_at_showdown(state), ShowdownQuestion(command.board, command.hands)
    check_cards(shown)
    for each in shown.hands:
        if not (dealt := hand.at(each.seat)) or dealt.folded:
            raise SeatRefusal(each.seat, "is not in this hand.", code="not_in_hand")
    return Step(state.with_play(replace(state.table.play, hand=replace(hand, shown=shown))), [])


def award(
    state: PokerState, command: commands.Award | commands.AwardPots, context: Context
) -> Step[PokerState]:
    refuse(why_may_not_award(context.actor, state.seat_of_member(context.actor.id)))
    hand = hand_at_showdown(state)
    if isinstance(command, commands.Award):
        winners = pots.winners_by_ranking(hand, command.ranking)
    else:
        winners = pots.winners_by_pot(hand, command.winners)
    after, told = pay(state, hand, pots.pots(hand), winners, context)
    return undoable(state, after, told, PlayStep("payout", state.hand_number), context)


def void_hand(state: PokerState, _: commands.VoidHand, context: Context) -> Step[PokerState]:
    context.actor.require_host("void a hand")
    hand, number = hand_in_play(state), state.hand_number
    play = replace(
        state.table.play, hand=None, dealt_to=(), outcome=HandOutcome(voided_hand=number)
    )
    if play.positions is None:
        play = replace(play, placed_button=hand.positions.button)
    after, cleared = _clear_table(state.with_play(play), context)
    told = [events.HandVoided(number), *cleared]
    return undoable(state, after, told, PlayStep("void", number), context)
