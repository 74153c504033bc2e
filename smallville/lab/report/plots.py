"""The report's plots, as SVG to go inside its page."""

import io
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from textwrap import fill
from typing import Any

from markupsafe import Markup
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from smallville.lab.design.study import Observation, Study
from smallville.lab.measures.measure import Measure
from smallville.lab.report.effects import Interval
from smallville.lab.report.results import Result
from smallville.world.clock import DAY, HOUR

# The control is grey. The rest are of Okabe and Ito's set, which the colour-blind can tell apart.
COLOURS = ("#5b6470", "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#7a4fb5")
DASHES = ("-", "--", "-.", ":")  # So that one arm does not hide another that runs with it.
INK, RULE = "#22262b", "#d9dce1"
WIDTH = 8.6  # Inches.
_STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "smallville",
    "text.parse_math": False,  # A dollar sign is money.
    "font.size": 9,
    "text.color": INK,
    "axes.edgecolor": RULE,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.labelcolor": COLOURS[0],
    "xtick.color": COLOURS[0],
    "xtick.major.size": 0,
    "ytick.major.size": 0,
    "grid.color": "#eceef1",
    "legend.frameon": False,
}


def colour_of(arm: int) -> str:
    return COLOURS[(arm - 1) % (len(COLOURS) - 1) + 1 if arm else 0]


@contextmanager
def drawing() -> Iterator[None]:
    """Plots are made inside it."""
    with rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # The browser draws the letters, in its own fonts.
        yield


def arms_plot(results: Sequence[Result], observed: Sequence[Observation], unit: str, change: str) -> Markup:
    """Each arm's runs, and beside them its effect."""
    compared, rows = any(each.effect for each in results), range(len(results))
    figure = Figure((WIDTH, 0.85 + 0.34 * len(results)), layout="constrained")
    levels, *rest = figure.subplots(1, 1 + compared, sharey=True, squeeze=False, gridspec_kw={"wspace": 0.07})[0]
    for row, result in enumerate(results):
        colour, values = colour_of(row), [each.value for each in result.figures.values()]
        levels.plot(values, [row] * len(values), "o", color=colour, alpha=0.4, markeredgewidth=0)
        if result.level:
            levels.plot(result.level.mean, row, "|", color=colour, markersize=17, markeredgewidth=2.5)
        for value in (each.value for each in result.measure.published if each.arm == result.arm):
            levels.plot([] if value is None else [value], [row] * (value is not None), "D", color=INK, fillstyle="none")
        for seen in (each for each in observed if each.arm == result.arm):
            levels.plot(seen.value, row, "x", color=INK, markersize=8)
        if effect := result.effect:
            if effect.low is not None and effect.high is not None:
                rest[0].plot([effect.low, effect.high], [row, row], color=colour, linewidth=2, solid_capstyle="round")
            rest[0].plot(effect.mean, row, "o", color=colour, markerfacecolor=colour if effect.is_clear else "white")
    levels.set_yticks(rows, [fill(each.arm, 24, max_lines=2) for each in results])
    levels.set_ylim(len(results) - 0.5, -0.5)
    _dress(levels, "Each run, and their mean", unit)
    for effects in rest:
        effects.axvline(0, color=COLOURS[0], linewidth=1)
        _dress(effects, "Difference from the control", change)
        if not any(each.effect and (each.effect.mean or each.effect.low) for each in results):
            effects.set_xlim(-1, 1)
    return _svg(figure)


def _dress(axes: Axes, label: str, unit: str) -> None:
    axes.set_xlabel(f"{label} ({unit})" if unit else label)
    axes.grid(axis="x")
    axes.margins(x=0.08)
    axes.spines["left"].set_visible(False)
    axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(FuncFormatter(_tick))


def time_plot(
    study: Study,
    measure: Measure,
    series: Sequence[Sequence[Interval | None]],
    observed: Sequence[Observation],
    unit: str,
) -> Markup:
    """Each arm's mean at the end of each step, with its interval where three seeds or more give one worth drawing."""
    figure, calendar = Figure((WIDTH, 2.7), layout="constrained"), study.calendar
    axes = figure.subplots()
    name, length = (
        ("Days", DAY) if measure.steps[-1] - measure.steps[0] >= 2 * DAY or measure.daily else ("Hours", HOUR)
    )
    times, lines = [(tick - calendar.start) / length for tick in measure.steps], []
    for number, (arm, steps) in enumerate(zip(study.arms, series, strict=True)):
        colour, known = colour_of(number), [(time, each) for time, each in zip(times, steps, strict=True) if each]
        style = f".{DASHES[number % len(DASHES)]}"
        lines += axes.plot([time for time, _ in known], [each.mean for _, each in known], style, color=colour)
        if band := [(time, each.low, each.high) for time, each in known if each.seeds > 2]:
            at, lows, highs = zip(*band, strict=True)
            axes.fill_between(at, lows, highs, color=colour, alpha=0.13, linewidth=0)
        for seen in (each for each in observed if each.arm == arm.name and each.step and each.step <= len(times)):
            axes.plot(times[(seen.step or 0) - 1], seen.value, "x", color=colour, markersize=8)
    if times[0] < 0 < times[-1]:
        axes.axvline(0, color=COLOURS[0], linewidth=1, linestyle=":")
    axes.set_xlabel(f"{name} since the start")
    axes.set_ylabel(unit)
    axes.grid(axis="y")
    axes.xaxis.set_major_locator(MaxNLocator(10, integer=True))
    axes.yaxis.set_major_formatter(FuncFormatter(_tick))
    figure.legend(lines, [fill(arm.name, 24, max_lines=2) for arm in study.arms], loc="outside right upper")
    return _svg(figure)


def _tick(value: float, _: object) -> str:
    return f"{round(value, 9) + 0:,.9g}".replace("-", "−")


def _svg(figure: Figure) -> Markup:
    """Matplotlib has escaped its texts."""
    figure.savefig(
        file := io.StringIO(),
        format="svg",
        transparent=True,
        metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")),
    )
    return Markup(file.getvalue()[file.getvalue().index("<svg") :])
