"""Where downloaded models and remembered vectors are kept."""

import os
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    """Return SMALLVILLE_CACHE if it is set, else the user's cache folder. It may not exist yet."""
    chosen = os.environ.get("SMALLVILLE_CACHE")
    return Path(chosen).expanduser().absolute() if chosen else platformdirs.user_cache_path("smallville", False)
