"""Which tables a measure can be taken of, and what their columns hold."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import TypeAdapter

from smallville.errors import InputError, nearest
from smallville.town.files.forms import as_key

Row = dict[str, Any]  # With its `tick`, and its `resident` if it has one.
Sort = Literal["number", "words", "label", "place", "name", "topic"] | tuple[str, ...]
ANSWERS = "answers"


@dataclass(frozen=True)
class Table:
    rows: str
    columns: dict[str, Sort]
    kinds: tuple[str, ...] = ()
    who: str = "resident"
    apart: str = ""
    note: str = ""
    of: str = ""
    having: str = ""
    lacking: str = ""
    lasting: bool = False
    signed: tuple[str, ...] = ()


@cache
def tables() -> dict[str, Table]:
    written = yaml.load(Path(__file__).with_name("tables.yaml").read_bytes(), yaml.BaseLoader)
    return TypeAdapter(dict[str, Table]).validate_python(written)


def table_called(typed: str) -> str:
    """Raises InputError, as does the next."""
    if (name := as_key(typed.strip())) not in tables():
        raise InputError(f"there is no table called {typed!r}. {nearest(name, tables())}")
    return name


def column_called(typed: str, table: str) -> str:
    columns = tables()[table].columns
    if (name := as_key(typed.strip())) not in columns:
        raise InputError(f"the table `{table}` has no column {typed!r}. {nearest(name, columns)}")
    return name
