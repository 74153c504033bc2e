"""The `survey` command."""

import csv
import json
from pathlib import Path

from model_server import ModelServer, is_check


def test_a_survey_of_a_save_gives_every_answer_and_changes_no_byte(smallville, save):
    Path("mine.yaml").write_text("questions:\n  - What is your job?\n  - {ask: '=How hungry are you?', scale: 1-5}\n")
    before = save.read_bytes()
    ran = smallville("survey", save, "mine.yaml", "--to", "age over 50", "--out", "answers.csv", "--json")
    assert [each["resident"] for each in json.loads(ran.out)["answers"]] == ["Nell Baker"] * 2 + ["Otto Birch"] * 2
    assert list(csv.DictReader(Path("answers.csv").read_text().splitlines()))[1]["question"] == "'=How hungry are you?"
    assert "mean" in smallville("survey", save, "mine.yaml").out
    assert smallville("survey", save, "mine.yaml", "--out", save).status == 2
    assert "Did you mean `ces-d`" in smallville("survey", save, "ces-e").err
    assert save.read_bytes() == before


def test_answers_that_were_paid_for_are_written_when_the_budget_ends(smallville, save):
    with ModelServer(lambda body: "{}" if is_check(body) else '{"reason": "so it is", "answer": 3}') as server:
        options = ["--model", "m", "--base-url", server.url, "--budget", "30000", "--out", "answers.csv"]
        assert smallville("survey", save, "ces-d", *options).status == 1
    assert len(Path("answers.csv").read_text().splitlines()) - 1 in range(21, 5 * 21, 21)
