"""Reads figures from outside, such as those of a real town, to set beside a study's own."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from smallville.errors import InputError
from smallville.lab.design.scope import one_called
from smallville.lab.design.study import Observation
from smallville.lab.keys import Keys
from smallville.lab.measures.measure import Measure
from smallville.town.files.forms import Form
from smallville.town.files.table import Row, read_table
from smallville.town.levers.audience import EVERYBODY


def _number(given: Any) -> str:
    text = re.sub(r"[\s$%'’]", "", str(given)).replace("−", "-")
    if re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", text):
        raise ValueError(f"{given!r} could have a decimal comma or one of thousands. Write it with a point, or neither")
    decimal_comma = re.fullmatch(r"-?[\d.]*,\d*", text)
    return text.replace(".", "").replace(",", ".") if decimal_comma else text.replace(",", "")


class ObservedRow(Keys):
    measure: str
    value: Annotated[float, BeforeValidator(_number)]
    arm: str = ""
    subgroup: str = EVERYBODY
    step: int | None = Field(None, ge=1)


def read_observed(
    path: Path, measures: Sequence[Measure], arms: Sequence[str], groups: Collection[str], problems: list[str]
) -> list[Observation]:
    """With no arm, a figure goes with the control."""
    by_name = {measure.name: measure for measure in measures}

    def observation(form: Form, row: ObservedRow) -> Observation:
        measure, group = one_called(row.measure, by_name, "measure"), one_called(row.subgroup, groups, "subgroup")
        typed = form.content["value"]
        if isinstance(form, Row) and form.has_decimal_comma and re.fullmatch(r"\D*[1-9]\d{0,2}\.\d{3}\D*", typed):
            raise InputError(f"{typed!r} could have a decimal point or one of thousands. Use a comma, or neither")
        if by_name[measure].is_percent and 0 < row.value < 1 and "%" not in typed:
            raise InputError(
                f"{typed!r} could be a share or a percentage. Write {100 * row.value:g}% or {row.value:g}%"
            )
        if "%" in typed and not (by_name[measure].is_percent or re.search("%|per ?cent", by_name[measure].unit, re.I)):
            raise InputError(f"{measure!r} is no percentage. Write {row.value / 100:g} or {row.value:g}")
        if row.step and (group != EVERYBODY or not by_name[measure].every):
            raise InputError("a `step` is for everybody, and for a measure that has `every`. Leave it empty")
        return Observation(
            measure, one_called(row.arm, arms, "arm") if row.arm else arms[0], group, row.step, row.value
        )

    rows = ((form, form.validate(ObservedRow)) for form in read_table(path, ObservedRow, problems))
    return list(filter(None, (form.attempt((), observation, form, row) for form, row in rows if row)))
