"""From what a user names to a session: which save, and which model."""

import os
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from smallville.errors import InputError
from smallville.llm.choice import DEFAULT_MODEL, EMBEDDED, HABIT, check_model
from smallville.llm.embeddings import Embedder
from smallville.mind.meanings import Embed
from smallville.town.save import SUFFIX, Save, create, is_save
from smallville.town.scenario import find_scenario, read_scenario

if TYPE_CHECKING:
    from smallville.town.session import Session

SAVES = Path("saves")


class ModelChoice(NamedTuple):
    name: str
    base_url: str | None = None
    budget: int | None = None


def choose_model(town: str | Path, model: str | None, base_url: str | None, budget: int | None = None) -> ModelChoice:
    """Only an option or the environment can choose a server. A save remembers an embedded model or habit."""
    model = model or os.environ.get("SMALLVILLE_MODEL") or None
    base_url = base_url or os.environ.get("SMALLVILLE_BASE_URL") or None
    if base_url and not model:
        raise InputError("Name the server's model too, with --model.")
    if model is None and is_save(Path(town)):
        with closing(Save(Path(town))) as save:
            model = save.fact("model")
        if model and model not in (HABIT, *EMBEDDED):
            raise InputError(
                f"{town} last ran on a server or a model file. Choose a model again with --model (and --base-url)."
            )
    check_model(model or DEFAULT_MODEL, base_url, budget)
    return ModelChoice(model or DEFAULT_MODEL, base_url, budget)


def find_save(town: str | Path, save: Path | None = None, seed: int | None = None) -> Path:
    """The save that `town` names, or a new one made from the scenario that it names."""
    path = Path(town)
    if is_save(path):
        if save is not None or seed is not None:
            raise InputError(f"{town} is a save, and --save and --seed are for new towns. Leave them out.")
        return path
    if path.suffix.lower() == SUFFIX:
        raise InputError(f"{town}: there is no such save. Check the path.")
    start = read_scenario(find_scenario(str(town)), seed or 0)
    numbered = (SAVES / f"{start.name}-{number}{SUFFIX}" for number in count(1))
    save = save or next(each for each in numbered if not each.exists())
    create(save, start)
    return save


def open_session(
    path: Path,
    model: str,
    base_url: str | None = None,
    budget: int | None = None,
    embed: Embed | None = None,
    writing: bool = True,
) -> "Session":
    """A session that is not yet awake."""
    from smallville.town.session import Session

    open_model = check_model(model, base_url, budget)
    save = Save(path, writing)
    try:
        opened = open_model()
        if writing:
            embedded = opened and not base_url and opened.name in EMBEDDED
            save.set_fact("model", HABIT if opened is None else opened.name if embedded else "other")
        return Session(save, embed or Embedder(), opened, open_model)
    except BaseException:
        save.close()
        raise
