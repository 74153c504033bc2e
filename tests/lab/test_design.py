"""Reading and checking a study's file."""

import json

import jsonschema
import pytest
import yaml
from referencing import Registry, Resource
from town.test_schemas import AsAnEditor

from smallville.errors import InputError
from smallville.lab.design.checking import MODELS, check, schema_text
from smallville.lab.design.reading import read_study, shipped_studies
from smallville.lab.design.swapping import Swap
from smallville.town.files.schemas import SHIPPED
from smallville.world.clock import DAY, stamp

FAULTY = """
    lasts: 1d
    arms:
      - control
      - name: dear
        minds: {reflexion: off}
        events:
          - {at: every day 09:00, price: +20%, place: Crust Bakery}
          - {at: day 9 09:00, weather: rain}
          - {at: start, announce: Hello, to: Nel Backer}
      - {name: elsewhere, base_url: a server}
    surveys:
      - questions: [{name: pet, ask: "Cat or dog?", options: [cat, dog]}]
    measures:
      - {name: a, count: stay}
      - {name: b, sum: trips.mode}
      - {name: c, count: trips, where: {mode: bike}}
      - {name: d, count: stays, where: {place: Crust Bakerie}}
      - {name: e, share: answers, where: {item: pet}, when: {answer: cats}}
      - {name: f, count: trips, until: landfall}
      - {name: g, count: trips, given: h}
      - {name: i, last: ties.warmth}
    subgroups: [age over 200]
"""


def test_every_fault_is_told_at_once_with_its_line_and_a_remedy(write_study):
    path = write_study(FAULTY)
    faults = {int(each.split(", line ")[1].split(":")[0]): each for each in check(path).faults}
    wanted = {
        5: "Did you mean `reflection`",
        8: "not within the study",
        9: "Did you mean Nell Baker",
        10: "`base_url` is not a known key",
        14: "Did you mean `stays`",
        15: "trips.metres",
        16: "bicycle",
        17: "The Crust Bakery",
        18: "Did you mean `cat`",
        19: "founding, start, end",
        20: "no earlier measure",
        21: "whichever `other` came last",
        22: "fits nobody",
    }
    assert {line: words for line, words in wanted.items() if words not in faults.get(line, "")} == {}
    assert faults.keys() == wanted.keys()


def test_day_1_is_when_the_arms_part_and_a_pilot_is_cut_to_fit(write_study):
    path = write_study("""
        warm-up: 30d
        lasts: 90d
        moments: {the storm: day 2 09:00}
        arms: [calm, {name: stormy, events: [{at: the storm, weather: storm}, {at: day 80 09:00, weather: clear}]}]
        surveys: ces-d
    """)
    whole, pilot = read_study(path), read_study(path, quick=True)
    assert [stamp(event.tick) for event in whole.arms[1].start.events] == ["2024-06-06 09:00:00", "2024-08-23 09:00:00"]
    assert [stamp(event.tick) for event in pilot.arms[1].start.events] == ["2024-05-08 09:00:00"]
    assert (pilot.calendar.end - pilot.calendar.start, pilot.seeds) == (9 * DAY, (1, 2))
    assert pilot.waves[0].tick == pilot.calendar.end


def test_a_swap_changes_names_and_sexes_everywhere_and_nothing_else(write_study):
    study = read_study(
        write_study("""
            lasts: 1h
            events: {at: start, to: Pia, whisper: Otto has lost his hat.}
            arms: [as they are, {name: swapped, swap: [names, sexes]}]
            surveys: ces-d
        """)
    )
    (_, otto, pia, *_), (_, was_otto, was_pia, *_) = (arm.start.cast for arm in study.arms)
    assert (was_otto.pronouns, was_pia.pronouns) == ("she", "he")
    assert was_otto.name.split()[1] == was_pia.name.split()[1] != "Birch"
    assert (was_otto.knows[was_pia.name], was_pia.knows[was_otto.name]) == ("her son", "his mother")
    assert (was_otto.traits, was_otto.work, was_pia.age) == (otto.traits, otto.work, pia.age)
    assert study.arms[1].start.settings.lot_of(was_otto.name) == otto.name
    whisper = study.arms[1].start.events[0].command
    assert (whisper.to, whisper.text) == (was_pia.name, f"{was_otto.first_name} has lost her hat.")
    retell = Swap({"Ann": "Bob"}, True, ("Ann's Cafe",))
    assert retell("Ann told her at Ann's Cafe that it was his.") == "Bob told him at Ann's Cafe that it was hers."


def test_a_whisper_goes_to_each_of_a_group_but_not_to_a_share(write_study):
    text = "lasts: 1h\nsurveys: ces-d\narms: {name: told, events: {at: start, whisper: Rest more., to: %s}}"
    (arm,) = read_study(write_study(text % "age over 50")).arms
    assert [event.command.to for event in arm.start.events] == ["Nell Baker", "Otto Birch"]
    assert arm.changes == ("Each of 2 residents is given the thought “Rest more.” (day 1 at 08:00)",)
    assert len(read_study(write_study(text % "[zed, Pia]")).arms[0].start.events) == 2
    assert "cannot go to a share" in check(write_study(text % "40%")).faults[0]


@pytest.mark.parametrize(
    ("slip", "told"),
    [
        ("arms: [a, {name: b, events: }]", "`events` is empty"),
        ("measures: {name: a, count: stays, where: {place: , role: visit}}", "`place` is empty"),
        ("measures: {name: a, count: stays, when: {role: visit}}", "put it under `where`"),
        ("measures: {name: a, count: payments, where: {reason: purchases}}", "Did you mean `purchase`"),
        ("measures: {name: a, mean: answers.value}", "mix the values of different questions"),
        ("events: {at: start, price: 1.2, place: Crust Bakery}", "+20%"),
        ("events: {at: 9, weather: rain}", "day 9 09:00"),
        ("events: {at: day 2, weather: rain}", "day 2 09:00"),
        ("events: {at: every Sunday 09:00, weather: rain}", "never comes"),
        ("events: {at: start, to: age over 50, say: Hello.}", "`say` is to one resident"),
        ("subgroups: job is baker or age over 50", "values of one key"),
        ("subgroups: job is not bakker", "Write `baker`"),
        ("events: {at: start, mood: 5, to: job is painter or bakker}", "Write `baker`"),
        ("measures: {name: a, count: payments, where: {payee: Crust Bakry}}", "Did you mean `The Crust Bakery`"),
        (
            "interviews: {questions: {name: well, ask: Well}}\nmeasures: {name: a, any: answers, where: {item: well}}",
            "two surveys",
        ),
        ("measures: {name: a, count: stays, where: {kind: caffe}}", "Did you mean `cafe`"),
        ("events: {at: start, ballot: Go on}\nmeasures: {name: a, share: votes, when: {choice: yse}}", "mean `yes`"),
        ("measures: {name: a, sum: stays.minutes, unit: hours}", "is in minutes"),
        ("measures: {name: a, mean: answers.value, where: {item: CES-E}}", "Did you mean `CES-D`"),
        (
            "interviews: {questions: {name: b, ask: Hi}}\nmeasures: {name: a, mean: answers.value, where: {item: b}}",
            "no `value`",
        ),
        ("interviews: {questions: Do you like the Crust Bakry}", "Write Crust Bakery"),
        ("events: {at: start, fare: $5}", "or a lever: "),
        ("lasts: 3m", "`m` is for minutes"),
        ("title: [", "is not valid YAML"),
    ],
)
def test_a_slip_that_could_change_a_result_is_refused(write_study, slip, told):
    sound = [
        "lasts: 2d",
        "arms: [a, b]",
        "surveys: {use: ces-d, questions: {name: well, ask: Are you well, scale: 1-5}}",
    ]
    report = check(write_study("\n".join([*(each for each in sound if each[:5] != slip[:5]), slip])))
    assert len(report.faults) == 1 and told in report.faults[0]
    assert "resident" not in report.summary


def test_an_event_can_come_weekly_or_for_a_while(write_study):
    study = read_study(
        write_study("""
            lasts: 2 weeks
            surveys: ces-d
            arms:
              - {name: weekly, events: {at: every tuesday at 9am, weather: rain}}
              - {name: brief, events: {at: every day 18:00 from day 2 00:00 until day 4 00:00, weather: rain}}
            subgroups: [job is baker or job is Painter, age under 30 or over 55]
        """)
    )
    assert [[stamp(event.tick)[5:16] for event in arm.start.events] for arm in study.arms] == [
        ["05-07 09:00", "05-14 09:00"],
        ["05-07 18:00", "05-08 18:00"],
    ]
    assert [study.numbers(who, 1) for who in study.groups.values()][1:] == [[0, 3], [1, 2]]


def test_a_survey_that_is_used_brings_its_audience_and_its_asker(write_study, tmp_path):
    (tmp_path / "old.yaml").write_text("to: age over 55\nas: a doctor\nquestions: How are you?")
    study = read_study(
        write_study("lasts: 1h\narms: a\nsurveys: [old.yaml, {use: old.yaml, name: all, to: everybody}]")
    )
    assert [(wave.survey.name, wave.survey.role, wave.survey.to) for wave in study.waves] == [
        ("old", "a doctor", "those whose age is over 55"),
        ("all", "a doctor", "everybody"),
    ]


@pytest.mark.parametrize(("row", "told"), [("Trips;1.250", "one of thousands"), ("Out;0,3", "30% or 0.3%")])
def test_an_observed_figure_that_reads_two_ways_is_refused(write_study, tmp_path, row, told):
    (tmp_path / "seen.csv").write_text(f"measure;value\n{row}\nOut;0,5%\n")
    measures = "measures: [{name: Trips, count: trips}, {name: Out, any: trips}]"
    (fault,) = check(write_study(f"lasts: 1h\narms: a\n{measures}\nobserved: seen.csv")).faults
    assert told in fault


def test_observed_figures_are_read_as_a_spreadsheet_saves_them(write_study, tmp_path):
    path = write_study("lasts: 1h\narms: [a, b]\nmeasures: {name: Trips, count: trips}\nobserved: seen.csv")
    (tmp_path / "seen.csv").write_text("\ufeffMeasure;Arm;Value\r\ntrips;B;2,5\r\n\r\nTrips;;1.200,5\r\n", "utf-8")
    assert [(each.arm, each.value) for each in read_study(path).observed] == [("b", 2.5), ("a", 1200.5)]
    (tmp_path / "seen.csv").write_text("measure;value\nTrips;1,200\n")
    with pytest.raises(InputError, match=r"row 2, column B.*decimal comma"):
        read_study(path)


@pytest.mark.parametrize("kind", MODELS)
def test_the_shipped_schemas_are_the_readers_and_the_shipped_files_fit_them(kind):
    assert (SHIPPED / f"{kind}.json").read_text() == schema_text(kind), "run python -m smallville.lab.design.checking"
    beside = Registry().with_resource(
        "scenario.json", Resource.from_contents(json.loads((SHIPPED / "scenario.json").read_text()))
    )
    validator = jsonschema.Draft202012Validator(json.loads(schema_text(kind)), registry=beside)
    files = list(SHIPPED.parent.glob({"study": "scenarios/studies/*.yaml", "survey": "scenarios/surveys/*"}[kind]))
    faults = [
        (file.name, each.message)
        for file in files
        for each in validator.iter_errors(yaml.load(file.read_text(), AsAnEditor))
    ]
    assert files and faults == []
    assert not validator.is_valid({"lasts": "1d", "arms": [{"name": "a", "minds": {"reflexion": "off"}}]})


def test_the_nine_shipped_studies_have_sound_pilots():
    studies = shipped_studies()
    assert len(studies) == 9
    for name in studies:
        study = read_study(name, quick=True)
        days = (study.calendar.end - study.calendar.founding) / DAY
        assert days * len(study.arms) * len(study.seeds) * len(study.start.cast) < 250, name


def test_a_sign_tells_names_and_answers_apart(write_study):
    study = read_study(
        write_study("""
            lasts: 1h
            arms: [price +10%, price -10%]
            surveys: {questions: {name: view, ask: How is it, options: [-2, 0, 2]}}
            measures: {name: Keen, any: answers, where: {item: view, answer: 2}}
            subgroups: [age < 40, age > 40]
        """)
    )
    assert len({arm.slug for arm in study.arms}) == 2 and len(study.groups) == 3
    said = [{"item": "view", "kind": "single", "answer": answer} for answer in ("-2", "2")]
    assert list(map(study.measures[0].rows.fits, said)) == [False, True]


def test_a_daily_event_comes_once_a_day_and_a_daily_survey_at_both_ends(write_study):
    study = read_study(
        write_study("""
            lasts: 2d
            arms: {name: paid, events: {at: every day 08:00, transfer: $5}}
            surveys: {use: ces-d, at: every day 08:00}
        """)
    )
    assert (len(study.arms[0].start.events), len(study.waves)) == (2, 3)


def test_a_percentage_is_not_set_beside_a_figure_that_is_none(write_study, tmp_path):
    (seen := tmp_path / "seen.csv").write_text("measure,value\nWarmth,55%\n")
    with pytest.raises(InputError, match=r"Write 0\.55"):
        read_study(write_study("lasts: 1h\narms: a\nmeasures: {name: Warmth, mean: ties.warmth}"), observed=seen)
