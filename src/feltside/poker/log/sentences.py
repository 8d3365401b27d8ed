"""The words for events, made from their facts on the way out."""

from typing import Final

from msgspec.structs import replace

from feltside.poker.amounts import CHIPS, Chips, Unit
from feltside.poker.hand.betting import Action
from feltside.poker.hand.games import NO_LIMIT_HOLDEM, describe_deal, describe_run_out
from feltside.poker.hand.payouts import Contest, part_label, part_name
from feltside.poker.log import events
from feltside.poker.log.notes import describe_fact
from feltside.poker.table.state import HandOutcome, PlayStep, StepKind
from feltside.poker.words import counted, listed
from feltside.text import ordinal

NIGHT_IS_OVER: Final = "The night is over. Time to settle up."
_ACTIONS: Final[dict[Action, str]] = {
    "ante": "antes {chips}",
    "small_blind": "posts the small blind, {chips}",
    "big_blind": "posts the big blind, {chips}",
    "big_blind_ante": "posts the big-blind ante, {chips}",
    "dead_blind": "posts a dead small blind, {chips}",
    "straddle": "straddles for {chips}",
    "bomb_pot": "puts {chips} into the bomb pot",
    "bring_in": "brings it in for {chips}",
    "complete": "completes to {bet}",
    "fold": "folds",
    "check": "checks",
    "call": "calls {chips}",
    "bet": "bets {bet}",
    "raise": "raises to {bet}",
    "returned": "takes back {chips} that nobody matched",
}
_STEPS: Final[dict[StepKind, str]] = {
    "deal": "the start of hand {hand}",
    "check_around": "“Checked around”",
    "check_to": "“Checks to {name}”",
    "fold_to": "“Folds to {name}”",
    "call_around": "“Everyone calls”",
    "fold_around": "“The rest fold”",
    "first_to_act": "“{name} starts”",
    "run_it": "the choice of how many times to run it",
    "payout": "the payout of hand {hand}",
    "payout_and_deal": "the payout of hand {hand} and the next deal",
    "void": "the voiding of hand {hand}",
}


def _action(
    name: str | None,
    action: Action,
    chips: Chips,
    bet: Chips,
    all_in: bool,
    absent: bool,
    unit: Unit,
) -> str:
    aside = ", being absent" if absent else " and is all-in" if all_in else ""
    return f"{name} {_ACTIONS[action].format(chips=unit.show(chips), bet=unit.show(bet))}{aside}"


def describe_step(step: PlayStep, unit: Unit) -> str:
    if step.action:
        amounts = (step.chips, step.bet, step.all_in)
        return f"“{_action(step.name, step.action, *amounts, step.absent, unit)}”"
    return step.text or _STEPS[step.kind or "payout"].format(name=step.name, hand=step.hand)


def describe_outcome(outcome: HandOutcome, unit: Unit) -> str:
    if outcome.voided_hand:
        return f"Hand {outcome.voided_hand} was void."
    if outcome.winnings and not outcome.winnings[0].chips:
        return f"Everyone folds, and {outcome.winnings[0].name}’s blind comes back."
    wins = [f"{each.name} wins {unit.show(each.chips)}" for each in outcome.winnings]
    return outcome.text or f"{listed(wins)}."


def _start(event: events.HandStarted, unit: Unit) -> str:
    what = [event.poker_game.name] if event.poker_game else []
    what += ["with a double board"] * event.double_board
    if event.bomb_pot:
        what.append(f"as a bomb pot of {unit.show(event.bomb_pot)} each")
    else:
        what.append(f"at {event.stakes.show(unit)}")
    return f"Hand {event.hand} begins{':' if event.poker_game else ','} {', '.join(what)}."


def _payout(event: events.PotAwarded, unit: Unit) -> str:
    pot = part_name(event.number, Contest(event.board, event.half))
    if not event.amount:
        return f"Nobody else put in a chip, so {event.shares[0].name}’s blind comes back."
    if len(event.shares) == 1:
        return f"{event.shares[0].name} wins {pot}, {unit.show(event.amount)}."
    parts = [
        f"{share.name} {unit.show(share.chips)}{' (with an odd chip)' if share.odd_chip else ''}"
        for share in event.shares
    ]
    return f"{pot.capitalize()}, {unit.show(event.amount)}, is split: {listed(parts)}."


def _level(event: events.LevelBegan) -> str:
    assert event.level is not None
    if event.is_break:
        text, when = f"A break of {counted(event.level.length, 'minute')}", ", after this hand"
    else:
        text, when = f"Level {event.number}: {event.level.stakes}", ", from the next hand"
    return f"{text}{when if event.during_hand else ''}."


def _deal(deal: events.AgreedDeal) -> str:
    parts = [f"{each.name} {deal.currency.show(each.prize)}" for each in deal.prizes]
    method = {"icm": " by ICM", "chips": " by chips", "typed": ""}[deal.method]
    return f"A deal{method} ends the tournament: {listed(parts)}."


def _text(event: events.PokerEvent, unit: Unit) -> str:
    match event:
        case events.SeatActed(name=name, action=action, chips=chips, bet=bet):
            return f"{_action(name, action, chips, bet, not event.stack, event.absent, unit)}."
        case events.StreetBegan(phase="showdown", after=street) if street:
            call = describe_run_out(event.poker_game or NO_LIMIT_HOLDEM, street, event.boards)
            return f"Showdown for {unit.show(event.pot)}. {call}"
        case events.StreetBegan(phase=phase) if phase != "showdown":
            deal = describe_deal(event.poker_game or NO_LIMIT_HOLDEM, phase, event.boards)
            return f"{deal} The pot is {unit.show(event.pot)}."
        case events.FirstNamed():
            return f"{event.name}’s upcards start the street."
        case events.RunsAgreed():
            return f"They run it {('once', 'twice', 'three times')[event.times - 1]}."
        case events.HandStarted():
            return _start(event, unit)
        case events.PotAwarded():
            return _payout(event, unit)
        case events.HandEnded():
            return f"Hand {event.hand} is over."
        case events.HandVoided():
            return f"Hand {event.hand} is void: every chip goes back, and the button stays."
        case events.StepUndone(step=step) if step:
            return f"The host takes back {describe_step(step, unit)}."
        case events.KnockedOut():
            shared = ", shared" if event.shared else ""
            return f"{event.name} is out in {ordinal(event.place)} place{shared}."
        case events.LevelBegan():
            return _level(event)
        case events.NightEnded(deal=deal):
            return _deal(deal) if deal else NIGHT_IS_OVER
        case events.TableNote(fact=fact) if fact:
            return describe_fact(fact, unit)
    raise ValueError(f"A {type(event).__name__} has neither words nor facts.")


def with_words(event: events.PokerEvent) -> events.PokerEvent:
    unit = event.unit or CHIPS
    if isinstance(event, events.PotAwarded):
        event = replace(event, label=part_label(event.number, Contest(event.board, event.half)))
    elif isinstance(event, events.HandEnded):
        event = replace(event, outcome=describe_outcome(HandOutcome(event.winnings), unit))
    return replace(event, text=_text(event, unit))
