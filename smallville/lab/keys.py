"""What the files of studies and surveys have in common."""

import re
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field

from smallville.world.names import fold

_SIGN = re.compile(r"(?<![\w%])[-−](?=\$?\.?\d)|[<>](?==? ?\$?-?\d)")
_SIGNS = {"-": "minus", "−": "minus", "<": "under", ">": "over"}
Name = Annotated[str, Field(max_length=120, pattern=r"\w")]
Text = Annotated[str, Field(max_length=1000, pattern=r"\w")]


class Keys(BaseModel, extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True):
    """What all parts of a survey or a study have in common."""


def several(given: Any) -> Any:
    return list(given) if isinstance(given, list | tuple) else [given]


def later(keys: type[BaseModel]) -> BeforeValidator:
    """For a part that is checked by itself, so that a misspelling is set beside its own keys."""
    return BeforeValidator(lambda given: given, json_schema_input_type=keys)


def label(text: str) -> str:
    """Folded like a name, but "-10%" is not "+10%", nor "< 40" "> 40"."""
    return fold(_SIGN.sub(lambda sign: f" {_SIGNS[sign[0]]} ", text))
