"""Puts numbers, measures and results into the words of the report."""

from math import floor, log10

from smallville.lab.design.calendar import Calendar
from smallville.lab.measures.catalogue import ANSWERS, tables
from smallville.lab.measures.measure import Measure
from smallville.lab.report.effects import Interval
from smallville.lab.report.results import Result
from smallville.lab.surveys.items import Item
from smallville.town.levers.audience import EVERYBODY
from smallville.town.models.lineup import Lineup

TOO_FEW = "too few seeds"  # Of a difference that is the same in all of them.
_OPERATIONS = {
    "count": "the number of {rows}",
    "any": "whether there are any {rows}",
    "share": "of the {rows}",
    "sum": "the sum of {column} over {rows}",
    "mean": "the mean of {column} over {rows}",
    "most": "the highest {column} among {rows}",
    "last": "the latest {column} among {rows}",
    "distinct": "the number of different values of {column} among {rows}",
}


def number(value: float, signed: bool = False) -> str:
    """To three figures, or to the unit."""
    if abs(value) < 1e-9:
        return "0"
    text = f"{value:{'+' * signed},.{max(0, min(6, 2 - floor(log10(abs(value)))))}f}"
    return (text.rstrip("0").rstrip(".") if "." in text else text).replace("-", "−")


def level(value: float, measure: Measure) -> str:
    return number(value) + "%" * measure.is_percent


def stretch(interval: Interval | None, signed: bool = True) -> str:
    if interval is None or interval.low is None or interval.high is None:
        return ""
    return (
        "the same in every seed"
        if interval.is_constant
        else f"{number(interval.low, signed)} to {number(interval.high, signed)}"
    )


def units(measure: Measure) -> tuple[str, str]:
    """Of its values, and of a difference between two."""
    return ("%", "points") if measure.is_percent else (measure.unit, measure.unit)


def verdict(result: Result) -> str:
    effect = result.effect
    if result.level is None:
        return "not measured"
    if result.is_control or effect is None:
        return "the control" if result.is_control else "no seed to compare"
    if effect.seeds < 2:
        return "one seed cannot tell"
    if not effect.is_clear:
        return "no clear difference" if not effect.is_constant else TOO_FEW if effect.mean else "no difference"
    tentative = result.is_tested and not result.is_firm
    return ("higher" if effect.mean > 0 else "lower") + ", tentatively" * tentative


def finding(result: Result, control: str) -> str:
    """A clear effect, as a sentence that goes on from its measure's name."""
    assert result.effect
    own, other = (level(result.other + more, result.measure) for more in (result.effect.mean, 0))
    return f"{own} in “{result.arm}”, against {other} in “{result.against or control}”."


def answered(item: Item) -> str:
    """How a question is answered, and what the answers' values are."""
    scale = item.scale
    least, most = (
        f"{point} for “{label}”" if label else point
        for point, label in ((scale.least, scale.low), (scale.most, scale.high))
    )
    match item.kind:
        case "rating":
            return f"from {least} to {most}"
        case "matrix":
            return f"{len(item.rows)} statements, each from {least} to {most}"
        case "single":
            return ", ".join(f"{number} for “{option}”" for number, option in enumerate(item.options, 1))
    return {"multiple": "any number of its options", "text": "in their own words"}.get(item.kind, item.kind)


def definition(measure: Measure, calendar: Calendar) -> str:
    """Exactly what is counted."""
    if (rows := measure.rows) is None:
        return "Worked out in Python. If that gives residents' values, the figure is the mean of those who have one."
    table = tables()[rows.table]
    what = _OPERATIONS[measure.operation].format(rows=table.rows, column=f"“{measure.column.replace('_', ' ')}”")
    what += f" where {' and '.join(map(str, rows.where))}" * bool(rows.where)
    what += f", the share in which {' and '.join(map(str, measure.when))}" * bool(measure.when)
    what += f", in the hours {rows.hours}" * bool(rows.hours)
    since = "the founding" if rows.from_founding else calendar.say(rows.since)
    when = "by" if measure.operation == "last" else f"{'for each day ' * measure.daily}from {since} to"
    sentence = f"For {'each resident' if table.who else 'the town'}, {what}, {when} {calendar.say(rows.until)}."
    if table.lasting and measure.operation == "sum":
        sentence += " Only the minutes within that time count." if measure.spans else " Each counts when it begins."
    sentence += f" {table.note}" * bool(table.note)
    if not table.who:
        return sentence
    among = "residents" if measure.among == EVERYBODY else measure.among
    among += " who were asked" * (rows.table == ANSWERS)
    among += f" with “{measure.given}” above zero" * bool(measure.given)
    if measure.bound or (measure.operation == "any" and not measure.daily):
        figure = "number" if measure.total else "percentage"
        return f"{sentence} The figure is the {figure} of {among} for whom that is {measure.bound or 'so'}."
    if measure.operation == "any" and not measure.total:
        return f"{sentence} The figure is the percentage of {among} for whom that is so on an average day."
    return f"{sentence} The figure is the {'sum' if measure.total else 'mean'} over {among}."


def models_of(lineup: Lineup) -> str:
    """With no server's address, which is the user's own."""

    def one(kind: str) -> str:
        choice = lineup.kinds.get(kind, lineup.main)
        sampling = ", ".join(f"{key} {value:g}" for key, value in choice.sampling.items())
        where = " on a server" * bool(choice.base_url)
        return choice.public_name + where + f" ({sampling})" * bool(sampling) + f" for {kind}" * bool(kind)

    return "; ".join(map(one, ("", *lineup.kinds)))
