"""Turns a text into a small vector of its meaning, and remembers the vector between launches."""

import json
import os
import sqlite3
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from smallville.llm.cache import cache_folder
from smallville.llm.model import ModelError
from smallville.shipped import ASSETS

HUB_NAME = "sentence-transformers/all-MiniLM-L6-v2"
DIMENSIONS = 384
SCALE = 300
"""The length of a vector: widened to int32, `a @ b / SCALE**2` is the cosine.

The largest component of a unit vector is about 0.2, and 0.41 for the empty text, so this fills int8 without clipping.
"""
SHIPPED = ASSETS / "meanings.npz"  # The vectors that every town needs, ready made.
BUSY_SECONDS = 2.0  # How long to wait for another process that is writing a vector.


class Embedder:
    """Embeds each text alone and on one thread, because a batch or a second thread can change the rounding."""

    name = "all-MiniLM-L6-v2"

    def __init__(self) -> None:
        self._known = _KnownVectors(cache_folder() / f"{self.name}-x{SCALE}.sqlite")
        self._encoder: Any = None
        self._encoding = threading.Lock()
        self._warming: threading.Thread | None = None

    def __call__(self, text: str) -> NDArray[np.int8]:
        """Return the text's vector, read-only. Raises ModelError if the model is needed and cannot be downloaded."""
        text = text.encode(errors="replace").decode()  # Neither SQLite nor the tokenizer takes a lone surrogate.
        vector = _shipped().get(text) or self._known.get(text)
        if vector is None:
            vector = self._encode(text)
            self._known.put(text, vector)
        return np.frombuffer(vector, np.int8)

    def warm(self) -> None:
        """Load the model in the background. A failure is left for the first call that needs the model."""

        def load() -> None:
            with suppress(ModelError):
                self._encode("")

        self._warming = threading.Thread(target=load, name="embeddings", daemon=True)
        self._warming.start()

    @property
    def is_warming(self) -> bool:
        """Whether a new text would have to wait for the model to load."""
        return self._warming is not None and self._warming.is_alive()

    def _encode(self, text: str) -> bytes:
        with self._encoding:
            if self._encoder is None:
                self._encoder = _load_encoder()
            import torch

            torch.set_num_threads(1)  # The setting belongs to the calling thread.
            unit = self._encoder.encode(text, normalize_embeddings=True, show_progress_bar=False)
        return bytes(np.rint(unit * SCALE).clip(-127, 127).astype(np.int8))


@cache
def _shipped() -> dict[str, bytes]:
    with np.load(SHIPPED) as file:
        return dict(zip(json.loads(file["texts"].tobytes()), map(bytes, file["vectors"]), strict=True))


def _load_encoder() -> Any:
    os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")
    import huggingface_hub.utils
    import transformers
    from sentence_transformers import SentenceTransformer

    for library in (huggingface_hub.utils, transformers):
        library.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    with suppress(Exception):  # A missing or partial download fails in many ways, and downloading mends them all.
        return SentenceTransformer(HUB_NAME, device="cpu", local_files_only=True)
    try:
        return SentenceTransformer(HUB_NAME, device="cpu")
    except Exception as error:
        raise ModelError(
            f"Could not download the embedding model {HUB_NAME} ({type(error).__name__}). "
            "It is needed once: check the connection to Hugging Face and the free disk space, then try again."
        ) from error


class _KnownVectors:
    """A file of vectors that processes share. It only saves time, so a file that cannot be used is done without."""

    def __init__(self, path: Path) -> None:
        self._lock = threading.Lock()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._file = self._connect(path)
        except (OSError, sqlite3.Error):
            self._file = self._connect(":memory:")

    @staticmethod
    def _connect(path: Path | str) -> sqlite3.Connection:
        file = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False)
        with suppress(sqlite3.OperationalError):  # Another process is switching it on at this moment.
            file.execute("PRAGMA journal_mode = WAL")
        file.execute("PRAGMA synchronous = NORMAL")
        file.execute("CREATE TABLE IF NOT EXISTS vectors (text TEXT PRIMARY KEY, vector BLOB NOT NULL)")
        return file

    def get(self, text: str) -> bytes | None:
        with self._lock, suppress(sqlite3.Error):
            for (vector,) in self._file.execute("SELECT vector FROM vectors WHERE text = ?", (text,)).fetchall():
                return bytes(vector)
        return None

    def put(self, text: str, vector: bytes) -> None:
        with self._lock, suppress(sqlite3.Error):
            self._file.execute("INSERT OR IGNORE INTO vectors VALUES (?, ?)", (text, vector))
