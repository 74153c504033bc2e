"""Turns a name that the user gave, and perhaps a server's address, into a model."""

import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import partial
from pathlib import Path, PureWindowsPath
from urllib.parse import urlsplit

from smallville.errors import InputError
from smallville.llm.budget import DEFAULT_CAP, Budget, Prices
from smallville.llm.connection import on_this_machine
from smallville.llm.embedded import EmbeddedModel
from smallville.llm.engine import cores
from smallville.llm.model import Model, Sampling
from smallville.llm.server import Key, ServerModel


@dataclass(frozen=True)
class Checkpoint:
    """Where an embedded model comes from, and how finely its weights are kept."""

    repository: str
    quantisation: str


HABIT = "habit"
DEFAULT_MODEL = "smollm2-360m"
EMBEDDED = {
    "smollm2-135m": Checkpoint("HuggingFaceTB/SmolLM2-135M-Instruct", "Q8_0"),
    "smollm2-360m": Checkpoint("HuggingFaceTB/SmolLM2-360M-Instruct", "Q8_0"),
    "smollm2-1.7b": Checkpoint("HuggingFaceTB/SmolLM2-1.7B-Instruct", "Q4_0"),
}
KEY_VARIABLE = "OPENAI_API_KEY"
MANY_CORES = 8
HUB_FILE = re.compile(r"\w[\w.-]*(/\w[\w.+-]*){2,}")


@dataclass(frozen=True)
class Choice:
    """Habit, an embedded model, or with a `base_url` a server's model."""

    name: str
    base_url: str = ""
    key_variable: str = ""  # The environment variable that holds the server's key. With none, no key is sent.
    sampling: Sampling = field(default_factory=dict)
    prices: Prices | None = None
    at_once: int = 0  # Requests to keep in flight at a server, if the user knows.

    @property
    def is_habit(self) -> bool:
        return self.name.lower() == HABIT

    @property
    def public_name(self) -> str:
        """Without a file's folders, which are the user's own. A name on a hub or a server keeps its slashes."""
        path = PureWindowsPath(self.name)  # It knows both kinds of slash.
        is_file = path.anchor or self.name.startswith(("~", ".")) or (not self.base_url and Path(self.name).is_file())
        return path.name if is_file else self.name


def choice_of(name: str, base_url: str | None = None) -> Choice:
    """Return what `--model` and `--base-url` mean with no settings."""
    return Choice(name.strip(), server_address(base_url), KEY_VARIABLE) if base_url else Choice(name.strip())


def open_model(name: str, base_url: str | None = None, budget: int | None = None) -> Model | None:
    """Return the model at once, or None for habit. It is made ready in the background.

    Nothing is sent to any server but the one at `base_url`, and `budget` caps the tokens spent there.
    Raises InputError for an unknown name, a missing file or a bad address.
    """
    choice = choice_of(name, base_url)
    return None if choice.is_habit else opener(choice, budget_for([choice], budget))()


def opener(choice: Choice, budget: Budget) -> Callable[[], Model]:
    """Return what opens the model, or raise InputError. Nothing is started."""
    if not choice.base_url:
        source = embedded_source(choice.name)
        assert source
        return partial(EmbeddedModel, *source, choice.sampling)
    if not choice.name:
        raise InputError("A server needs the name of one of its models. Give it with --model.")
    key = Key(os.environ.get(choice.key_variable, "").strip(), choice.key_variable)
    if not (key.secret.isascii() and key.secret.isprintable()):
        raise InputError(f"{key.variable} holds characters that no key has. Set it again.")
    return partial(
        ServerModel, choice.name, choice.base_url, key, budget, choice.sampling, choice.prices, choice.at_once
    )


def budget_for(choices: Iterable[Choice], cap: int | None) -> Budget:
    """Return the one budget that these models share."""
    if cap is not None and cap <= 0:
        raise InputError(f"A budget of {cap} tokens allows nothing. Give --budget a positive number.")
    servers = [choice.base_url for choice in choices if choice.base_url]
    return Budget((cap or (None if all(map(on_this_machine, servers)) else DEFAULT_CAP)) if servers else None)


def suggestion() -> str:
    """Return a sentence that suggests the larger embedded model if this machine can carry it, else ""."""
    if cores() < MANY_CORES:
        return ""
    return f"With {cores()} cores, try --model smollm2-1.7b: it writes better, and is a 3.4 GB download."


def is_local(name: str) -> bool:
    """Return whether the name is that of habit or of an embedded model."""
    return name.lower() == HABIT or name.lower().endswith(".gguf") or bool(_short_name(name))


def embedded_source(name: str, address_option: str = "--base-url") -> tuple[str, str, str] | None:
    """Return an embedded model's name, source and quantisation, or None for habit. Raises InputError."""
    if name.lower() == HABIT:
        return None
    if short := _short_name(name):
        return short, EMBEDDED[short].repository, EMBEDDED[short].quantisation
    if not name.lower().endswith(".gguf"):
        near = get_close_matches(name.lower(), [*EMBEDDED, HABIT], 1)
        raise InputError(
            f"There is no embedded model called '{name}'. {f'Did you mean {near[0]}? ' if near else ''}"
            f"Choose {', '.join(EMBEDDED)}, {HABIT}, a .gguf file or owner/repo/file.gguf on Hugging Face. "
            f"For a server's model, give {address_option} too."
        )
    path = Path(os.path.expanduser(name)).absolute()  # noqa: PTH111 (pathlib's raises on an unknown user)
    if path.is_file():
        return str(path), str(path), ""
    if HUB_FILE.fullmatch(name) and not path.parent.is_dir():
        return name, name, ""
    raise InputError(f"The model file {name} does not exist. Check the path, or give owner/repo/file.gguf.")


def server_address(url: str, option: str = "--base-url") -> str:
    """Return the address in one spelling. Raises InputError, which does not quote it, since it may hold a key."""
    url = url.strip().rstrip("/").removesuffix("/chat/completions")
    if not _is_plain_address(url):
        raise InputError(
            f"{option} must be an http or https address such as http://localhost:11434/v1, "
            "with no password or query in it. A key goes in an environment variable."
        )
    return url


def _short_name(name: str) -> str:
    for short, checkpoint in EMBEDDED.items():
        hub_name = checkpoint.repository.lower()
        if name.lower() in (short, hub_name, hub_name.partition("/")[2]):
            return short
    return ""


def _is_plain_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return (
            parts.scheme in ("http", "https")
            and bool(parts.hostname)
            and parts.port != 0
            and not re.search(r"[\s@?#]", url)
        )
    except ValueError:
        return False
