"""One day of the hamlet, in which what each table should hold is known."""

import pytest
from town.stories import HAMLET

from smallville import api
from smallville.lab.measures.catalogue import tables
from smallville.town.export import deeds
from smallville.world.clock import MINUTE

DAY_OUT = f"""
town: {HAMLET}
lasts: 12h
seeds: 1
arms:
  - name: only
    events:
      - {{at: "08:10", to: Nell, whisper: You are hosting a quiz at the Reading Room today at 6 pm.}}
      - {{at: "08:20", by: Nell, post: The ferry has been painted green.}}
      - {{at: "08:30", announce: The lighthouse has a new keeper.}}
"""
NELL = "Nell Baker"


@pytest.fixture(scope="module")
def rows(tmp_path_factory):
    folder, found = tmp_path_factory.mktemp("day"), {}
    (folder / "day.yaml").write_text(DAY_OUT, "utf-8")

    def keep(run):
        found.update({name: list(run.rows(name)) for name in tables()})
        found["minutes of deeds"] = sum(end - began.tick for began, end in deeds(run.save, run.past.end)) / MINUTE

    api.study(folder / "day.yaml", folder, model="habit", measures={"Kept": keep})
    return found


def of(rows, **cells):
    return [row for row in rows if cells.items() <= row.items()]


def test_stays_cover_every_action_and_know_home_from_work(rows):
    roles = {(row["place"], row["role"]) for row in of(rows["stays"], resident=NELL)}
    assert {("The Crust Bakery", "work"), ("Reading Room", "visit")} <= roles
    assert {row["role"] for row in of(rows["stays"], resident="Zed", place="Boat shed")} == {"home"}
    assert rows["minutes of deeds"] <= sum(row["minutes"] for row in rows["stays"]) <= 5 * 12 * 60


def test_the_diary_has_one_entry_for_an_hour_and_a_baker_at_her_bakery(rows):
    hours = [(row["resident"], row["time"]) for row in rows["diary"]]
    assert len(hours) == len(set(hours))
    places = {row["time"].hour: row["place"].split(" / ")[0] for row in of(rows["diary"], resident=NELL)}
    assert (places[10], places[18]) == ("The Crust Bakery", "Reading Room")


def test_a_host_attends_and_no_guest_comes_who_had_not_heard(rows):
    assert [row["resident"] for row in of(rows["attendance"], role="host")] == [NELL]
    guests = {row["resident"] for row in of(rows["attendance"], role="guest")}
    told = {row["resident"] for row in of(rows["news"], sort="gathering") if row["way"] != "first hand"}
    assert guests and guests <= told and NELL not in told
    assert all(10 <= row["minutes"] <= 120 for row in rows["attendance"])


def test_whoever_is_invited_to_their_face_learns_of_it(rows):
    invited = {row["resident"] for row in of(rows["invitations"], by=NELL, channel="talk")}
    assert invited and invited <= {row["resident"] for row in of(rows["news"], sort="gathering", traced=1)}


def test_a_post_is_seen_by_its_writers_ties_and_becomes_news_by_phone(rows):
    readers = {row["resident"] for row in of(rows["seen"], writer=NELL, text="The ferry has been painted green.")}
    assert {"Otto Birch", "Pia Birch"} <= readers and NELL not in readers
    assert any("ferry" in row["text"] for row in of(rows["news"], way="phone"))


def test_acquaintance_begins_with_the_four_pairs_of_the_cast_and_grows_by_talk(rows):
    mutual, founding = of(rows["acquaintance"], how="mutual"), rows["personas"][0]["tick"]
    assert sum(row["density"] for row in of(mutual, tick=founding)) / 5 == pytest.approx(4 / 10)
    talked = {frozenset((row["speaker"], row["listener"])) for row in rows["speech"]}
    pairs = {frozenset((row["resident"], row["other"])) for row in mutual}
    assert pairs == talked | {frozenset((row["resident"], row["other"])) for row in of(mutual, tick=founding)}


def test_an_announcement_is_not_word_of_mouth(rows):
    assert {row["way"] for row in rows["news"] if "lighthouse" in row["text"]} == {"announcement"}
