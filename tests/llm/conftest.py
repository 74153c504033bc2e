from contextlib import ExitStack, closing

import pytest
from model_server import ModelServer, is_check

from smallville.llm import server
from smallville.llm.choice import open_model


@pytest.fixture
def serve(monkeypatch):
    """Opens a model on a scripted server, with no pauses between tries. The check passes unless `checked` is set."""
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.setattr(server, "BACK_OFF_SECONDS", (0, 0))
    monkeypatch.setattr(server, "RATE_LIMIT_SECONDS", (0, 0, 0, 0))
    with ExitStack() as stack:

        def start(script, *, checked=False, budget=None):
            scripted = ModelServer(lambda body: script(body) if checked or not is_check(body) else "{}")
            stack.enter_context(scripted)
            return stack.enter_context(closing(open_model("tiny", scripted.url, budget))), scripted

        yield start
