import json
import subprocess
import sys

from smallville.town import headless
from smallville.town.commands import Whisper
from smallville.world.clock import DAY


def trace(save, *arguments):
    command = [sys.executable, "-m", "smallville", "trace", str(save), *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)


def test_trace_shows_who_knows_from_whom_and_since_when(hamlet):
    hamlet.submit(Whisper("Nell", "You are hosting a [bold] party at the bakery tomorrow at 5 pm."))
    headless.run(hamlet, DAY)
    hamlet.keep(now=True)
    first, second, *_ = json.loads(trace(hamlet.save.path, "PARTIES", "--json").stdout)["news"][0]["knowers"]
    assert (first["resident"], first["from"], first["source"]) == ("Nell Baker", "inner voice", "")
    assert (second["from"], second["source"]) == ("Nell Baker", first["memory"])
    shown = trace(hamlet.save.path, "party").stdout
    assert "[bold] party" in shown
    assert f"{second['resident']}, from Nell Baker, {second['time']}" in shown
    assert trace(hamlet.save.path, "unicorns").stdout.startswith("Nobody knows")
    assert trace(hamlet.save.path, "the").returncode == 2
