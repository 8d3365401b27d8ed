"""A simulation's result, for people."""

from collections.abc import Iterator
from itertools import groupby
from typing import Final

from feltside.lab.questions import SimulationQuestion, SimulationResult
from feltside.lab.wording import name_game

_PLOT_ROWS: Final = 8
_RAREST_SHOWN_PCT: Final = 0.5


def report(question: SimulationQuestion, result: SimulationResult) -> Iterator[str]:
    yield from (f"{name:<14}{text}" for name, text in _figures(question, result))
    if len(result.counts) > 1:
        yield from ("", *_counts(question, result))
    if all(caution.figure != "risk_of_ruin_pct" for caution in result.cautions):
        yield from ("", *_plot_ruin(result))


def _figures(question: SimulationQuestion, result: SimulationResult) -> Iterator[tuple[str, str]]:
    yield "Rules", name_game(question.rules)
    if question.other_players:
        yield "Other players", str(question.other_players)
    yield "Bets", _bets(question, result)
    if plays := len(question.strategy.indices):
        yield "Index plays", f"{plays}, by {question.strategy.count.title}"
    played = f" ({result.rounds_played:,} played)" * (result.rounds_played < result.rounds)
    yield "Rounds", f"{result.rounds:,}{played} in {result.seconds:.2f} s, seed {result.seed}"
    if result.rounds_played:
        yield from _winnings(result)
    yield from (("Caution", caution.detail) for caution in result.cautions)


def _winnings(result: SimulationResult) -> Iterator[tuple[str, str]]:
    error = f"{result.standard_error_pct:.3f} (one standard error)"
    yield "House edge", f"{result.house_edge_pct:.3f}% ± {error}"
    yield "Win rate", f"{result.units_per_100_rounds:+.3f} units per 100 rounds"
    shares = (
        f"{result.win_pct:.1f}% won, {result.push_pct:.1f}% pushed, {result.loss_pct:.1f}% lost"
    )
    yield "Results", f"{shares}; standard deviation {result.sd_per_round:.3f} units"

    unsure = {caution.figure for caution in result.cautions}
    low, _, middle, _, high = result.session_curve[-1].bankrolls
    risk = f"{result.risk_of_ruin_pct:.2f}% of {result.sessions:,} sessions"
    if "risk_of_ruin_pct" in unsure:
        risk = "not known for a session"
    else:
        become = (
            f"{result.bankroll:,} units become {middle:,g} after {result.session_rounds:,} rounds"
        )
        yield "Sessions", f"{become}; nine in ten end between {low:,g} and {high:,g}"
    ever = f"{result.lifetime_risk_of_ruin_pct:.1f}%"
    ever = "not known" if "lifetime_risk_of_ruin_pct" in unsure else ever
    yield "Risk of ruin", f"{risk}; {ever} for a player who never stops"


def _bets(question: SimulationQuestion, result: SimulationResult) -> str:
    ramp, title = question.ramp, question.strategy.count.title
    bets = [bet for bet, _ in groupby(step.bet for step in ramp.steps)]
    parts = [f"flat, {bets[0]} a round"]
    if len(bets) > 1:
        parts = [f"{title} spread {', '.join(map(str, bets))}"]
    parts += [f"two hands from {step.count:+}" for step in ramp.steps if step.hands == 2][:1]
    if ramp.sit_out_below is not None:
        parts.append(f"sitting out below {ramp.sit_out_below:+}")
    if ramp.enter_at is not None:
        parts.append(f"entering at {ramp.enter_at:+}")
    if len(ramp.steps) > 1:
        parts.append(f"{result.average_bet:.2f} on average")
    return "; ".join(parts)


def _counts(question: SimulationQuestion, result: SimulationResult) -> Iterator[str]:
    count = question.strategy.count
    shown = [each for each in result.counts if each.frequency_pct >= _RAREST_SHOWN_PCT]
    yield f"By {count.title} {'true' if count.balanced else 'running'} count"
    yield f"{'Count':>6}{'Rounds':>9}{'Bet':>8}  Player's edge"
    for each in shown:
        step = question.ramp.step_at(each.count)
        bet, edge = "out", ""
        if each.played:
            bet = f"2 x {step.bet}" if step.hands == 2 else str(step.bet)
            edge = f"{each.edge_pct:>+6.2f}% ± {each.standard_error_pct:.2f}"
            edge += "  too few rounds" * each.too_few
        at = f"{each.count:+}" if each.count else "0"
        yield f"{at:>6}{each.frequency_pct:>8.1f}%{bet:>8}  {edge}".rstrip()
    if len(shown) < len(result.counts):
        rest = 100 - sum(each.frequency_pct for each in shown)
        yield f"{'Rarer':>6}{rest:>8.1f}%{'':>8}  each is in --json"


def _plot_ruin(result: SimulationResult) -> Iterator[str]:
    """In plain ASCII, which any terminal or pipe takes."""
    if not (top := result.risk_of_ruin_pct):
        yield "No session was ruined, so there is no risk to plot."
        return
    yield "Sessions ruined, by rounds played"
    heights = [round(_PLOT_ROWS * point.ruined_pct / top) for point in result.session_curve]
    for row in range(_PLOT_ROWS, 0, -1):
        label = f"{top * row / _PLOT_ROWS:.3g}%" if row % 2 == 0 else ""
        yield f"{label:>8} |" + "".join("#" if height >= row else " " for height in heights)
    yield f"{'0%':>8} +" + "-" * len(heights)
    yield f"{'0':>11}{result.session_rounds:>{len(heights) - 1},}"
