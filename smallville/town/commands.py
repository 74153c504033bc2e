"""Everything that can change a town, apart from the passing of time."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

LONGEST_TEXT = 1000  # Characters in a line or a whisper.
LONGEST_STATE = 200
LONGEST_ROLE = 60


@dataclass(frozen=True, slots=True)
class Say:
    """A person speaks to a resident, as a character of their choosing or as another resident."""

    to: str
    role: str
    text: str
    type: Literal["say"] = "say"


@dataclass(frozen=True, slots=True)
class Leave:
    """The person is done talking, so the resident need not wait for more."""

    to: str
    type: Literal["leave"] = "leave"


@dataclass(frozen=True, slots=True)
class Whisper:
    """A person speaks as a resident's inner voice."""

    to: str
    text: str
    type: Literal["whisper"] = "whisper"


@dataclass(frozen=True, slots=True)
class SetState:
    """A person rewrites the state of an object, a room or an area."""

    address: str
    state: str
    type: Literal["set"] = "set"


@dataclass(frozen=True, slots=True)
class Answer:
    """Settles a question now: with what a model made of it, or with no reply by habit."""

    question: str
    reply: dict[str, Any] | None = None
    maker: Literal["model", "mixed", "habit"] = "habit"
    type: Literal["answer"] = "answer"


@dataclass(frozen=True, slots=True)
class Hold:
    """Keeps a question open past its due tick, because a model is still working on it."""

    question: str
    type: Literal["hold"] = "hold"


Command = Say | Leave | Whisper | SetState
Input = Command | Answer | Hold
INPUT: TypeAdapter[Input] = TypeAdapter(Annotated[Input, Field(discriminator="type")])
