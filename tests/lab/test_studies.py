"""Whole studies of the hamlet."""

import csv
import pickle
import re
from contextlib import closing
from decimal import Decimal
from functools import partial
from html.parser import HTMLParser
from pathlib import Path
from unittest.mock import Mock

import pytest
from model_server import ModelServer, error, is_check, prompt_of
from town.stories import HAMLET, improvising

from smallville import api
from smallville.errors import InputError, SmallvilleError
from smallville.lab.measures.catalogue import tables
from smallville.lab.report.phrasing import models_of
from smallville.lab.runs.conducting import Launch
from smallville.lab.studying import Request, prepare
from smallville.llm.choice import Choice
from smallville.town.launch import choose_model
from smallville.town.models.lineup import Lineup
from smallville.town.save import Save

TRIAL = f"""
title: <script>alert(1)</script>
town: {HAMLET}
topics: a new jetty
warm_up: 1h
lasts: 4h
seeds: 6
events: {{at: "12:58", mood: 5}}
arms:
  - control
  - {{name: gloomy, events: {{at: "12:59", mood: 4}}}}
  - name: "=planted <b>$1$</b>"
    against: Gloomy
    events:
      - {{at: start, attitude: a new jetty, level: 10, to: Otto}}
      - {{at: "10:00", post: "You are all worthless idiots, and I hate you!!", by: Otto}}
      - {{at: "11:00", weather: storm}}
      - {{at: "12:59", mood: 2}}
surveys: ces-d
measures:
  - {{name: Depression, mean: answers.value, where: {{item: CES-D}}}}
  - {{name: Things done, count: actions, every: 1h}}
  - {{name: Lines, count: speech, check: yes}}
  - {{name: Distance, sum: trips.metres}}
  - {{name: Otto's view, last: stances.attitude, among: Otto, until: "09:01"}}
subgroups: [age over 50]
"""
PLANTED = "=planted <b>$1$</b>"
PLACEBO = """
    lasts: 11h
    seeds: 8
    arms:
      - control
      - {name: placebo, events: {at: start, announce: The council's letterhead is now printed in dark blue.}}
    measures:
      - {name: Things done, count: actions}
      - {name: Lines, count: speech}
      - {name: Time out, sum: stays.minutes, where: {role: visit}}
      - {name: Distance, sum: trips.metres}
      - {name: Mood, mean: emotions.mood}
"""
SMALL = """
    warm_up: 20m
    lasts: 1h
    seeds: 2
    arms: [control, {name: told, events: {at: "08:40", to: Zed, whisper: You want to learn the piano.}}]
    interviews: {at: ["08:50", end], to: "Nell, Zed", questions: "What are your plans?"}
    measures: {name: Things done, count: actions}
"""


def table(folder, name):
    with Path(folder, f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def trial(tmp_path_factory):
    """With the first row of each table of each run."""
    folder, firsts = tmp_path_factory.mktemp("trial"), {}
    (folder / "trial.yaml").write_text(TRIAL, "utf-8")
    (folder / "seen.csv").write_text("measure,value,step\nDepression,15,\nThings done,3,1\n")

    def letters(run):
        if run.seed == 1:
            firsts.update({name: row for name in tables() if (row := next(run.rows(name), None))})
        return {name: len(name) + run.seed for name in run.residents}

    summary = api.study(
        folder / "trial.yaml", folder, model="habit", observed=folder / "seen.csv", measures={"Letters": letters}
    )
    return folder, {(each["measure"], each["arm"]): each for each in summary["results"]}, firsts


def test_a_placebo_shows_no_effect_beyond_chance(write_study, tmp_path):
    """It does change what is said and done, so the differences are not merely zero."""
    api.study(write_study(PLACEBO), tmp_path, model="habit")
    placebo = [row for row in table(tmp_path, "effects") if row["arm"] == "placebo"]
    assert len(placebo) == 5
    assert all(float(row["low"]) < float(row["high"]) for row in placebo)
    assert min(float(row["p_holm"]) for row in placebo) > 0.05


def test_a_planted_effect_of_known_size_is_recovered(trial):
    """Habit's expected CES-D is 60 times the square of (1 - mood / 10), and each answer is rounded by dice."""
    found = trial[1]["Depression", PLANTED]
    assert 20 < found["low"] < 60 * (0.8**2 - 0.5**2) < found["high"] < 27
    assert (found["seeds"], found["model_share"]) == (6, 0)
    assert trial[1]["Otto's view", PLANTED]["mean"] == 10


def test_an_arm_is_compared_with_another_and_a_check_is_left_out_of_the_correction(trial):
    effects = [row for row in table(trial[0], "effects") if row["subgroup"] == "everybody"]
    (found,) = (row for row in effects if (row["measure"], row["against"]) == ("Depression", "gloomy"))
    assert float(found["low"]) < 60 * (0.8**2 - 0.6**2) < float(found["high"]) < 20
    assert [row["p_holm"] for row in effects if row["measure"] == "Lines"] == [""] * 4
    assert len(table(trial[0], "results")) == 6 * 3


def test_arms_share_their_warm_up_and_replay_with_weather_that_it_knew_nothing_of(trial):
    pasts = []
    for path in (trial[0] / "runs").glob("*-seed-1.town"):
        with closing(Save(path)) as save:
            pasts.append(list(save.records("began", "memory", "line", "forecast", until=save.start().tick + 360)))
    assert len(pasts) == 3 and pasts[0] == pasts[1] == pasts[2]
    planted = next(row for row in table(trial[0], "runs") if "planted" in row["arm"])
    assert api.replay(trial[0] / planted["save"])["state_hash"] == planted["state_hash"]


def test_the_tables_have_the_promised_columns_and_keep_text_as_text(trial):
    folder, results, firsts = trial
    rows = table(folder, "results")
    assert list(rows[0]) == ["measure", "arm", "mean", "effect", "low", "high", "seeds", "model_share"]
    assert rows[2]["arm"] == f"'{PLANTED}"
    assert results["Letters", "control"]["mean"] == (10 + 10 + 9 + 10 + 3) / 5 + 3.5
    assert len(table(folder, "answers")) == 3 * 6 * 5 * 21
    assert len(firsts) > 15
    assert {name: tables()[name].columns.keys() - row.keys() for name, row in firsts.items()} == {
        name: set() for name in firsts
    }


def test_the_page_asks_for_nothing_outside_and_says_that_habit_decided_and_what_was_flagged(trial):
    page, tags = (trial[0] / "report.html").read_text("utf-8"), []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(page)
    assert {"svg", "table"} <= {tag for tag, _ in tags} and not {"script", "img", "iframe"} & {tag for tag, _ in tags}
    links = [value for _, each in tags for key, value in each.items() if key in ("href", "src", "xlink:href")]
    assert [link for link in links if not re.fullmatch(r"#.*|data:,|\w+\.csv", link)] == []
    assert "<b>$1$</b>" not in page and "&lt;b&gt;$1$" in page
    for words in ("no evidence about people or models", "worthless idiots", "observed data", "age over 50", "Holm"):
        assert words in page
    assert re.search(r"<b>Depression</b>: 3\d[.\d]* in “=planted .*?”, against 1\d[.\d]* in “control”", page)


def test_a_study_that_is_stopped_again_and_again_ends_as_one_that_was_not(write_study, tmp_path, monkeypatch):
    monkeypatch.setattr("smallville.lab.runs.living.TELL_SECONDS", 0)
    path = write_study(SMALL)
    api.study(path, tmp_path / "whole", model="habit", seeds=1)
    request = Request(path, tmp_path / "parts", choose_model("", "habit", None), seeds=1)
    for turns in (60, 241, 400):  # In the warm-up, in the middle of an interview, and in the second arm.
        left = iter(range(turns))
        with pytest.raises(SmallvilleError, match="Stopped early"):
            Launch(prepare(request), go_on=lambda run, share, left=left: next(left, None) is not None).conduct()
    api.study(path, tmp_path / "parts", model="habit", seeds=1)
    for name in ("results", "answers"):
        assert table(tmp_path / "parts", name) == table(tmp_path / "whole", name)
    hashes = [[row["state_hash"] for row in table(tmp_path / each, "runs")] for each in ("parts", "whole")]
    assert hashes[0] == hashes[1]
    path.write_text(path.read_text().replace("piano", "flute"))
    with pytest.raises(InputError, match="another design"):
        api.study(path, tmp_path / "parts", model="habit")


def test_a_figure_that_rests_on_nothing_says_so_wherever_it_is_given(write_study, tmp_path):
    path = write_study("""
        lasts: 30m
        arms: only
        surveys: {questions: {name: tax, ask: "How fair is the tariff on zinc?", scale: 1-5}}
        measures: [{name: Fair, mean: answers.value}, {name: Talk, count: speech, where: {text: zinc}}]
    """)
    cautions = api.study(path, tmp_path, model="habit", seeds=1)["cautions"]
    assert "default, for 5 of 5 answers in “only”" in cautions["Fair"] and "Nothing in any run" in cautions["Talk"]
    page = (tmp_path / "report.html").read_text("utf-8")
    assert page.count("see its note") == 2 and "The question was “How fair is the tariff on zinc?”" in page


def test_runs_of_other_rules_are_reported_but_not_added_to(write_study, tmp_path):
    path = write_study(SMALL)
    first = api.study(path, tmp_path, model="habit", seeds=1)
    for log in tmp_path.glob("*/*.json"):
        log.write_text(re.sub(r'"rules": \d+', '"rules": 0', log.read_text()))
    assert api.study(path, tmp_path, model="habit", seeds=1) == first
    assert "rules 0," in (tmp_path / "report.html").read_text("utf-8")
    with pytest.raises(InputError, match="another release's rules"):
        api.study(path, tmp_path, model="habit", seeds=2)


@pytest.mark.parametrize("workers", [None, 2])
def test_one_budget_covers_all_runs_and_the_study_goes_on_from_it(write_study, tmp_path, monkeypatch, workers):
    def farm_out(_, work, jobs, go_on):
        """As far as a study can tell, since Ray takes seconds to start."""
        return [(job, work(pickle.loads(pickle.dumps(job)), partial(go_on, job))) for job in jobs]

    monkeypatch.setattr("smallville.town.workers.errands.farm_out", farm_out)
    with ModelServer(improvising) as server:
        options = {"model": "m", "base_url": server.url, "seeds": 1, "workers": workers}
        with pytest.raises(SmallvilleError, match="budget of 20,000 tokens is spent"):
            api.study(write_study(SMALL), tmp_path, budget=20_000, **options)
        assert 0 < server.tokens <= 20_000
        summary = api.study(write_study(SMALL), tmp_path, **options)
    assert [each["model_share"] > 0.8 for each in summary["results"]] == [True, True]
    assert {row["decided_by"] for row in table(tmp_path, "answers")} == {"model"}
    assert server.url not in (tmp_path / "report.html").read_text("utf-8")


def test_arms_vary_prompts_sampling_and_the_users_models_and_a_failed_one_is_reported(write_study, tmp_path):
    (tmp_path / "prompts").mkdir()
    (tmp_path / "prompts" / "self.txt").write_text("You are {{ me.name }}, and the year is 1820.")
    path = write_study("""
        warm_up: 10m
        lasts: 50m
        seeds: 1
        arms:
          - control
          - {name: of old, prompts: prompts, sampling: {temperature: 0.1}}
          - {name: rules, model: habit}
          - {name: costly, model: big}
        measures: {name: Things done, count: actions}
    """)

    def script(body):
        return error(404, "No such model") if body["model"] == "big" else improvising(body)

    with ModelServer(script) as server:
        with pytest.raises(InputError, match="--also big"):
            api.study(path, tmp_path, model="m", base_url=server.url)
        assert server.requests == []
        with pytest.raises(SmallvilleError, match="1 of 5 runs failed"):
            api.study(path, tmp_path, model="m", base_url=server.url, also=["big"], cohort=2)
    asked = [body for body in server.requests if not is_check(body)]
    assert {
        ("1820" in prompt_of(body), body["temperature"] == 0.1) for body in asked if "You are" in prompt_of(body)
    } >= {(True, True), (False, False)}
    assert not any("1820" in prompt_of(body) and body["temperature"] != 0.1 for body in asked)
    results = {row["arm"]: row for row in table(tmp_path, "results")}
    assert (results["costly"]["seeds"], results["costly"]["mean"]) == ("0", "")
    assert (results["rules"]["model_share"], results["rules"]["low"]) == ("0.0", "")
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "costly, seed 1, failed" in page and "The server has no model big" in page and ">differs<" in page
    assert "127.0.0.1" not in page + (tmp_path / "runs.csv").read_text("utf-8")
    path.write_text(path.read_text().replace("model: big", "model: habit"))  # That arm had not begun, so it is free.
    with ModelServer(script) as server:
        assert api.study(path, tmp_path, model="m", base_url=server.url, cohort=2)["failed"] == []
    assert server.requests == []


def test_a_fault_of_the_programs_own_is_reported_without_the_servers_address(write_study, tmp_path, monkeypatch):
    path = write_study("lasts: 1h\nseeds: 1\narms: [a]\nmeasures: {name: Things done, count: actions}")
    with ModelServer(improvising) as server:

        def fail(*_):
            raise OSError(f"No way to {server.url}/chat", "host=127.0.0.1")

        monkeypatch.setattr("smallville.lab.runs.living._to_the_end", fail)
        with pytest.raises(SmallvilleError, match=r"own: OSError.*No way to"):
            api.study(path, tmp_path, model="m", base_url=server.url)
    assert "127.0.0.1" not in "".join((tmp_path / name).read_text("utf-8") for name in ("report.html", "runs.csv"))


def test_playing_a_finished_run_changes_no_figure_and_nothing_goes_on_from_a_played_one(write_study, tmp_path):
    path = write_study("""
        warm_up: 11h
        lasts: 2h
        seeds: 1
        measures: [{name: Lines, count: speech}, {name: Bills, sum: months.bills}]
        arms: [control]
    """)
    first = api.study(path, tmp_path, model="habit")["results"]
    assert first[1]["mean"] > 0
    with api.open_town(tmp_path / "runs" / "control-seed-1.town", model="habit") as town:
        town.say("Nell", "Hello!")
        town.run("1d")
    with api.open_town(tmp_path / "warm-ups" / "seed-1.town", model="habit") as town:
        town.whisper("Zed", "Go to the Reading Room.")
    assert api.study(path, tmp_path, model="habit")["results"] == first
    path.write_text(path.read_text().replace("[control]", "[control, same]"))
    with pytest.raises(SmallvilleError, match=r"seed-1\.town has been played on"):
        api.study(path, tmp_path, model="habit")
    assert str(tmp_path) not in (tmp_path / "report.html").read_text("utf-8")


def stopped(path, out, share):
    request = Request(path, out, choose_model("", "habit", None), seeds=1)
    with pytest.raises(SmallvilleError, match="Stopped early"):
        Launch(prepare(request), go_on=lambda run, lived: lived < share).conduct()
    return out / "warm-ups" / "seed-1.town"


def test_a_stopped_run_outlives_a_failure_to_wake_but_not_a_whisper(write_study, tmp_path, monkeypatch):
    monkeypatch.setattr("smallville.lab.runs.living.TELL_SECONDS", 0)
    save = stopped(path := write_study(SMALL), tmp_path, 0.5)
    with monkeypatch.context() as broken:
        broken.setattr("smallville.town.session.Session.wake", Mock(side_effect=MemoryError))
        for _ in range(2):
            with pytest.raises(SmallvilleError, match="MemoryError"):
                api.study(path, tmp_path, model="habit", seeds=1)
    with api.open_town(save, model="habit") as town:
        assert str(town.time).endswith("08:10:00")
        town.whisper("Zed", "Go to the Reading Room.")
    with pytest.raises(SmallvilleError, match="played on outside the study"):
        api.study(path, tmp_path, model="habit", seeds=1)


@pytest.mark.parametrize(
    ("name", "url", "public"),
    [
        ("/home/ann/models/a.gguf", "http://localhost:8080/v1", "a.gguf"),
        ("C:\\Users\\ann\\a.gguf", "", "a.gguf"),
        ("~/a.gguf", "", "a.gguf"),
        ("owner/repo/a.gguf", "", "owner/repo/a.gguf"),
        ("owner/model", "http://localhost:8080/v1", "owner/model"),
    ],
)
def test_a_report_names_a_model_without_the_users_folders(name, url, public):
    assert models_of(Lineup(Choice(name, url))).removesuffix(" on a server") == public


def test_neither_a_failing_measure_nor_another_study_harms_a_report(write_study, tmp_path):
    path = write_study("lasts: 30m\nseeds: 1\narms: [a]\nsurveys: ces-d")
    api.study(path, out := tmp_path / "out", model="habit", measures={"Paid": lambda run: Decimal("1.50")})
    files = {each.name: each.read_bytes() for each in out.glob("[!.]*.*")}
    with pytest.raises(InputError, match="no number"):
        api.study(path, out, model="habit", measures={"Words": lambda run: "many"})
    with pytest.raises(InputError, match="other arms"):
        api.study(write_study("lasts: 30m\nseeds: 1\narms: [b]\nsurveys: ces-d"), out, model="habit")
    assert len(files) == 9 and files == {each.name: each.read_bytes() for each in out.glob("[!.]*.*")}


def test_a_survey_in_the_warm_up_is_the_same_in_every_arm(write_study, tmp_path):
    api.study(write_study(SMALL.replace('"08:50"', 'founding, "08:10"')), tmp_path, model="habit", seeds=1)
    early = [row for row in table(tmp_path, "answers") if row["time"][11:16] in ("08:00", "08:10")]
    assert len(early) == 8 and [row | {"arm": "told"} for row in early[:4]] == early[4:]


def test_a_report_tells_what_came_of_ballots_and_rules_and_a_difference_that_never_varies(write_study, tmp_path):
    path = write_study("""
        lasts: 5h
        seeds: 2
        arms:
          - free
          - {name: slip, events: {at: start, rule: No reading at the Lendng Shed}}
          - {name: barred, events: [{at: start, rule: Keep out of the bakery}, {at: start, ballot: Paint, lasts: 4h}]}
        measures:
          - {name: Heard, any: news, where: {sort: rule}}
          - {name: Turnout, any: votes}
    """)
    found = api.study(path, tmp_path, model="habit")["results"]
    page = (tmp_path / "report.html").read_text("utf-8")
    assert page.count("nobody could tell what the rule") == 1 and "In “slip”, nobody" in page
    assert "100% of those who heard of it" in page and f"counts, with a turnout of {found[-1]['mean']:.0f}%" in page
    assert re.search(r"<b>Heard</b>: 100% in “slip”, against 0% in “free”", page)
