import threading
import time
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from smallville.llm.choice import open_model
from smallville.llm.model import ModelError

SIZE = 24_000_000


class Hub(BaseHTTPRequestHandler):
    """Serves any file but missing.gguf as zeros, and holds back the second half until `server.go_on` is set."""

    def do_HEAD(self):
        self.send_response(404 if "missing" in self.path else 200)
        for name, value in {"Content-Length": SIZE, "ETag": "zeros", "X-Repo-Commit": "0" * 40}.items():
            self.send_header(name, value)
        if "missing" in self.path:
            self.send_header("X-Error-Code", "EntryNotFound")
        self.end_headers()

    def do_GET(self):
        if not self.path.endswith(".gguf"):
            self.send_error(404)
            return
        self.server.downloads += 1
        self.do_HEAD()
        try:
            self.wfile.write(bytes(SIZE // 2))
            self.server.go_on.wait()
            self.wfile.write(bytes(SIZE // 2))
        except OSError:
            pass

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.go_on, server.downloads = threading.Event(), 0
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("HF_HOME", str(tmp_path / "hub"))
        monkeypatch.setenv("SMALLVILLE_CACHE", str(tmp_path))
        yield server
        server.go_on.set()
        server.shutdown()


def wait_for_status(model, words):
    for _ in range(3000):
        if words in model.status():
            return
        assert not model.ready()
        time.sleep(0.02)
    pytest.fail(f"The status stayed {model.status()!r}")


def kept(folder):
    return {path.name: path.stat().st_size for path in (folder / "models").iterdir() if path.suffix != ".lock"}


def test_closing_during_a_download_leaves_nothing(hub, tmp_path):
    with closing(open_model("owner/repo/zeros.gguf")) as model:
        wait_for_status(model, "% of 24 MB")
    assert kept(tmp_path) == {}


def test_two_launches_share_one_download(hub, tmp_path):
    with closing(open_model("owner/repo/zeros.gguf")) as first:
        wait_for_status(first, "% of 24 MB")
        with closing(open_model("owner/repo/zeros.gguf")) as second:
            wait_for_status(second, "another launch")
            hub.go_on.set()
            with pytest.raises(ModelError, match="could not load"):
                second.ready(120)
    assert (hub.downloads, kept(tmp_path)) == (1, {"owner--repo--zeros.gguf": SIZE})


def test_a_download_that_is_killed_is_made_again(hub, tmp_path):
    with closing(open_model("owner/repo/zeros.gguf")) as model:
        wait_for_status(model, "% of 24 MB")
        model._process.kill()
        hub.go_on.set()
        with pytest.raises(ModelError, match="could not load"):
            model.ready(120)
    assert kept(tmp_path) == {"owner--repo--zeros.gguf": SIZE}


def test_a_file_that_the_hub_lacks_is_named(hub, tmp_path):
    with closing(open_model("owner/repo/missing.gguf")) as model, pytest.raises(ModelError, match="Check the name"):
        model.ready(120)
    assert kept(tmp_path) == {}
