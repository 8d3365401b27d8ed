"""A hand from its blinds to its payout."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from feltside.game import Actor, Context, Step
from feltside.holdem import clock, commands, seats, standings, undo
from feltside.holdem.betting import Betting, can_check_around, still_in
from feltside.holdem.button import Lineup, missed_blinds, next_lineup, records_after, shown
from feltside.holdem.events import (
    DealtIn,
    HandEnded,
    HandStarted,
    HandVoided,
    PotAwarded,
    PotShare,
    StackAfter,
    TableNote,
    Told,
)
from feltside.holdem.pots import (
    Pot,
    Winners,
    named,
    pots,
    split,
    winners_by_pot,
    winners_by_ranking,
)
from feltside.holdem.settings import Seat, Stakes
from feltside.holdem.state import Contender, Hand, Table, check_between_hands
from feltside.holdem.words import listed
from feltside.refusal import Forbidden, Refusal, refuse


def why_not_start(table: Table, lineup: Lineup | None) -> str | None:
    if table.ended:
        return "The night has ended."
    if table.play.hand:
        return "A hand is being played."
    if lineup is None:
        return "A hand needs two players with chips."
    if clock.on_break(table):
        return "It is the break. The host can skip it."
    return None


def _check_seated(table: Table, actor: Actor, deed: str) -> None:
    if not actor.is_host and table.played_by(actor.id) is None:
        raise Forbidden(f"Only the host or a seated player can {deed}.")


def _hand(table: Table) -> Hand:
    if table.play.hand is None:
        raise Refusal("No hand is being played.")
    return table.play.hand


def hand_at_showdown(table: Table) -> Hand:
    hand = _hand(table)
    if hand.turn is not None:
        raise Refusal("The betting is not over yet.")
    return hand


def _post_blinds(betting: Betting, lineup: Lineup, stakes: Stakes) -> None:
    positions = lineup.positions
    if stakes.ante:
        for player in lineup.players:
            betting.post(player.seat, "ante", stakes.ante)
    if not positions.small_blind_dead:
        betting.post(positions.small_blind, "small_blind", stakes.small_blind)
    betting.post(positions.big_blind, "big_blind", stakes.big_blind)
    betting.post(positions.big_blind, "big_blind_ante", stakes.big_blind_ante)
    for player in lineup.posting:
        owes_small, owes_big = missed_blinds(betting.table, player)
        if owes_big:
            betting.post(player.seat, "big_blind", stakes.big_blind)
        if owes_small:
            betting.post(player.seat, "dead_blind", stakes.small_blind)


def start_hand(table: Table, _: commands.StartHand, context: Context) -> Step[Table]:
    if not table.started:
        context.actor.require_host("start the game")
    _check_seated(table, context.actor, "start a hand")
    table, events = clock.run(table, context.now)
    lineup = next_lineup(table)
    refuse(why_not_start(table, lineup))
    assert lineup is not None

    before, number, stakes = table.play, table.play.hands + 1, clock.stakes(table)
    dealt = tuple(DealtIn(each.seat, each.name, table.chips(each)) for each in lineup.players)
    hand = Hand(
        number=number,
        positions=lineup.positions,
        stakes=stakes,
        contenders=tuple(
            Contender(player.id, player.seat, each.stack, each.stack)
            for player, each in zip(lineup.players, dealt, strict=True)
        ),
        dead=0,
        street="preflop",
        price=stakes.big_blind,
        full_raise=stakes.big_blind,
        turn=None,
    )
    table = replace(
        undo.forget_older_hands(table), play=replace(before, first_version=context.version)
    )
    betting = Betting(table, hand)
    text = f"Hand {number} begins, at {stakes}."
    betting.events += [*events, HandStarted(text, number, shown(hand.positions), stakes, dealt)]
    _post_blinds(betting, lineup, stakes)
    betting.pass_turn(hand.positions.big_blind)
    table, events = _after_betting(betting, context)
    step = undo.step(before, table, events, f"the start of hand {number}", context)
    return replace(step, forget_checkpoints_before=table.undo_floor)


def _after_betting(betting: Betting, context: Context) -> tuple[Table, list[Told]]:
    table, hand = betting.table, betting.hand
    if len(live := still_in(hand)) > 1:
        return replace(table, play=replace(table.play, hand=hand)), betting.events
    pot = Pot("Pot", hand.pot, (live[0].seat,))
    table, events = _pay(table, hand, [pot], [pot.seats], context)
    return table, betting.events + events


def _betting_step(betting: Betting, what: str, context: Context) -> Step[Table]:
    table, events = _after_betting(betting, context)
    return undo.step(betting.table.play, table, events, what, context)


def act(
    table: Table,
    command: commands.Fold | commands.Check | commands.Call | commands.Raise,
    context: Context,
) -> Step[Table]:
    hand = _hand(table)
    if hand.turn is not None:
        table.controlled(hand.contenders[hand.turn].seat, context.actor)
    betting = Betting(table, hand)
    match command:
        case commands.Fold():
            betting.fold()
        case commands.Check():
            betting.check()
        case commands.Call():
            betting.call()
        case commands.Raise(to):
            betting.raise_to(to)
    return _betting_step(betting, _quoted(betting.events[0]), context)


def _quoted(event: Told) -> str:
    return f"“{event.text.removesuffix('.')}”"


def check_around(table: Table, _: commands.CheckAround, context: Context) -> Step[Table]:
    context.actor.require_host("check for the whole table")
    hand = _hand(table)
    if not can_check_around(hand):
        raise Refusal("There is a bet to answer, so it cannot be checked around.")
    betting = Betting(table, hand)
    betting.check()
    while betting.hand.turn is not None and betting.hand.street == hand.street:
        betting.check()
    return _betting_step(betting, "“Checked around”", context)


def _fold_if_asked(table: Table, seat: Seat, context: Context) -> Step[Table]:
    """A wish to fold, or an absence, takes effect at once if it is already that seat's turn."""
    hand = table.play.hand
    if hand and hand.turn is not None and hand.contenders[hand.turn].seat == seat:
        betting = Betting(table, hand)
        betting.fold_if_asked()
        if betting.events:
            return _betting_step(betting, _quoted(betting.events[0]), context)
    return Step(table)


def may_fold_ahead(hand: Hand, contender: Contender) -> bool:
    return hand.turn is not None and contender.stack > 0 and not contender.folded


def fold_ahead(table: Table, command: commands.FoldAhead, context: Context) -> Step[Table]:
    player = table.controlled(command.seat, context.actor)
    hand = _hand(table)
    if command.hand != hand.number:
        raise Refusal(f"That was meant for another hand. This is hand {hand.number}.")
    contender = hand.contender(player.id)
    if contender is None or not may_fold_ahead(hand, contender):
        raise Refusal(f"{player.name} has no decision left in this hand.")
    asker = context.actor.id if command.fold else None
    contenders = tuple(
        replace(each, fold_ahead_by=asker) if each is contender else each
        for each in hand.contenders
    )
    table = replace(table, play=replace(table.play, hand=replace(hand, contenders=contenders)))
    return _fold_if_asked(table, player.seat, context)


def fold_if_absent(step: Step[Table], seat: Seat, context: Context) -> Step[Table]:
    """Follow a step that may have made the player to act absent."""
    folded = _fold_if_asked(step.state, seat, context)
    return replace(folded, events=[*step.events, *folded.events]) if folded.events else step


def award(
    table: Table, command: commands.Award | commands.AwardPots, context: Context
) -> Step[Table]:
    _check_seated(table, context.actor, "award a pot")
    hand = hand_at_showdown(table)
    if isinstance(command, commands.Award):
        winners = winners_by_ranking(table, hand, command.ranking)
    else:
        winners = winners_by_pot(table, hand, command.winners)
    all_pots = pots(hand)
    for pot, chosen in zip(all_pots, winners, strict=True):
        if not chosen:
            raise Refusal(f"Choose who wins {named(pot)}.")
    after, events = _pay(table, hand, all_pots, winners, context)
    return undo.step(table.play, after, events, f"the payout of hand {hand.number}", context)


def _payout_text(pot: Pot, shares: Sequence[PotShare]) -> str:
    if len(shares) == 1:
        return f"{shares[0].name} wins {named(pot)}, {pot.amount:,}."
    parts = [
        f"{share.name} {share.chips:,}{' (with an odd chip)' if share.odd_chip else ''}"
        for share in shares
    ]
    return f"{named(pot).capitalize()}, {pot.amount:,}, is split: {listed(parts)}."


def _pay(
    table: Table, hand: Hand, all_pots: Sequence[Pot], winners: Winners, context: Context
) -> tuple[Table, list[Told]]:
    events: list[Told] = []
    takings: Counter[Seat] = Counter()
    for pot, chosen in zip(all_pots, winners, strict=True):
        shares = split(table, hand, pot, chosen)
        takings.update({share.seat: share.chips for share in shares})
        text = _payout_text(pot, shares)
        events.append(PotAwarded(text, hand.number, pot.label, pot.amount, shares))

    paid = tuple(replace(each, stack=each.stack + takings[each.seat]) for each in hand.contenders)
    outcome = listed([f"{table.at(seat).name} wins {won:,}" for seat, won in takings.items()]) + "."
    play = replace(
        table.play,
        records=records_after(table, replace(hand, contenders=paid)),
        hand=None,
        hands=hand.number,
        positions=hand.positions,
        placed_button=None,
        outcome=outcome,
    )
    after = replace(table, play=play)
    stacks = []
    for player in table.players:
        chips, won = after.chips(player), after.record(player).won
        gain = won - table.record(player).won
        stacks.append(StackAfter(player.id, player.seat, chips, gain, won + player.corrected))
        if player.posting and hand.contender(player.id):
            after = after.with_players(replace(player, posting=False))
    text = f"Hand {hand.number} is over."
    events.append(
        HandEnded(text, hand.number, play.first_version, hand.pot, outcome, tuple(stacks))
    )
    events += standings.knocked_out(after, hand)
    after, levels = clock.count_hand(after, context.now)
    after, changes = seats.between_hands(after, context.version)
    return after, events + levels + changes


def void_hand(table: Table, _: commands.VoidHand, context: Context) -> Step[Table]:
    context.actor.require_host("void a hand")
    hand = _hand(table)
    text = f"Hand {hand.number} is void: every chip goes back, and the button stays."
    play = replace(table.play, hand=None, outcome=f"Hand {hand.number} was void.")
    if play.positions is None:
        play = replace(play, placed_button=hand.positions.button)
    after, changes = seats.between_hands(replace(table, play=play), context.version)
    events = [HandVoided(text, hand.number), *changes]
    return undo.step(table.play, after, events, f"the voiding of hand {hand.number}", context)


def place_button(table: Table, command: commands.PlaceButton, context: Context) -> Step[Table]:
    context.actor.require_host("place the button")
    check_between_hands(table, "place the button")
    player = table.at(command.seat)
    table = replace(table, play=replace(table.play, placed_button=player.seat))
    return Step(table, [TableNote(f"The host gives {player.name} the button.", "seats")])
