"""Turns what the user typed for --model, --base-url and --budget into a model."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from smallville.errors import InputError
from smallville.llm.budget import DEFAULT_CAP, Budget
from smallville.llm.connection import on_this_machine
from smallville.llm.embedded import EmbeddedModel
from smallville.llm.engine import cores
from smallville.llm.model import Model
from smallville.llm.server import ServerModel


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
MANY_CORES = 8
HUB_FILE = re.compile(r"\w[\w.-]*(/\w[\w.+-]*){2,}")


def open_model(name: str, base_url: str | None = None, budget: int | None = None) -> Model | None:
    """Return the model at once, or None for habit. It is made ready in the background.

    Nothing is sent to any server but the one at `base_url`, and `budget` caps the tokens spent there.
    Raises InputError for an unknown name, a missing file or a bad address.
    """
    return check_model(name, base_url, budget)()


def check_model(name: str, base_url: str | None = None, budget: int | None = None) -> Callable[[], Model | None]:
    """Raise what `open_model` would, but start nothing. Return what opens the model."""
    name = name.strip()
    if budget is not None and budget <= 0:
        raise InputError(f"A budget of {budget} tokens allows nothing. Give --budget a positive number.")
    if name.lower() == HABIT:
        return lambda: None
    return _server(name, base_url, budget) if base_url else _embedded(name)


def suggestion() -> str:
    """Return a sentence that suggests the larger embedded model if this machine can carry it, else ""."""
    if cores() < MANY_CORES:
        return ""
    return f"With {cores()} cores, try --model smollm2-1.7b: it writes better, and is a 3.4 GB download."


def _embedded(name: str) -> Callable[[], Model]:
    for short, checkpoint in EMBEDDED.items():
        hub_name = checkpoint.repository.lower()
        if name.lower() in (short, hub_name, hub_name.partition("/")[2]):
            return partial(EmbeddedModel, short, checkpoint.repository, checkpoint.quantisation)
    if not name.lower().endswith(".gguf"):
        raise InputError(
            f"There is no embedded model called '{name}'. Choose {', '.join(EMBEDDED)}, {HABIT}, a .gguf file or "
            "owner/repo/file.gguf on Hugging Face. For a server's model, give --base-url too."
        )
    path = Path(os.path.expanduser(name)).absolute()  # noqa: PTH111 (pathlib's raises on an unknown user)
    if path.is_file():
        return partial(EmbeddedModel, str(path), str(path))
    if HUB_FILE.fullmatch(name) and not path.parent.is_dir():
        return partial(EmbeddedModel, name, name)
    raise InputError(f"The model file {name} does not exist. Check the path, or give owner/repo/file.gguf.")


def _server(name: str, url: str, cap: int | None) -> Callable[[], Model]:
    url = url.strip().rstrip("/").removesuffix("/chat/completions")
    # The address is not quoted back, since a wrong one may hold a key.
    if not _is_plain_address(url):
        raise InputError(
            "--base-url must be an http or https address such as http://localhost:11434/v1, "
            "with no password or query in it. A key goes in OPENAI_API_KEY."
        )
    if not name:
        raise InputError("A server needs the name of one of its models. Give it with --model.")
    key = os.environ.get("OPENAI_API_KEY", "").strip()
    if not (key.isascii() and key.isprintable()):
        raise InputError("OPENAI_API_KEY holds characters that no key has. Set it again.")
    if cap is None and not on_this_machine(url):
        cap = DEFAULT_CAP
    return partial(ServerModel, name, url, key, Budget(cap))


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
