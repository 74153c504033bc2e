import os
import subprocess
import sys

import pygame
import pytest
import yaml

from smallville.game.figures import Figure, effect
from smallville.shipped import ASSETS, ROOT

FACINGS = ["up", "down", "left", "right"]
INDEX = yaml.safe_load((ASSETS / "residents/index.yaml").read_text())
CAST = [yaml.safe_load(path.read_text()) for path in sorted((ROOT / "personas/smallville").glob("*.yaml"))]
PLAIN = {"hair": "short", "top": "jumper", "bottom": "trousers", "accessory": "none"}
STYLES = [(key, word) for key in PLAIN for word in INDEX["rows"][key]]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def colours(surface):
    return set(zip(*[iter(pixels(surface))] * 4, strict=True))


def every_frame(figure):
    moving = [figure.frame("walk", facing, step) for facing in FACINGS for step in range(4)]
    return moving + [figure.frame(pose, facing) for pose in ("stand", "sit", "lie") for facing in FACINGS]


@pytest.mark.parametrize(("key", "word"), STYLES)
def test_every_style_is_fully_dyed_in_every_frame(key, word):
    stand_ins = [INDEX["eraser"], *(colour for ramp in INDEX["stand_ins"].values() for colour in ramp)]
    undyed = {tuple(pygame.Color(colour)) for colour in stand_ins}
    for frame in every_frame(Figure("Ann", 30, PLAIN | {key: word})):
        assert frame.get_size() == (16, 24)
        assert len(colours(frame)) > 5
        assert not colours(frame) & undyed


@pytest.mark.parametrize("key", PLAIN)
def test_no_two_styles_look_alike(key):
    words = INDEX["rows"][key]
    assert len({pixels(Figure("Ann", 30, PLAIN | {key: word}).frame("stand", "down")) for word in words}) == len(words)


@pytest.mark.parametrize("facing", FACINGS)
def test_a_walk_alternates_feet_and_loops(facing):
    figure = Figure("Ann", 30, PLAIN)
    assert len({pixels(figure.frame("walk", facing, step)) for step in range(3)}) == 3
    assert figure.frame("walk", facing, 4) is figure.frame("walk", facing, 0)


def test_the_shipped_cast_gets_the_looks_that_it_asks_for_and_all_differ():
    figures = [Figure(persona["name"], persona["age"], persona["look"]) for persona in CAST]
    assert len({pixels(figure.portrait()) for figure in figures}) == len(CAST) > 0
    for persona, figure in zip(CAST, figures, strict=True):
        for key, words in persona["look"].items():
            assert set(figure.look[key].split()) == set(words.split()) - {"none"}


def test_a_crowd_with_no_looks_is_all_different():
    assert len({pixels(Figure(f"Resident {n}", None, {}).frame("stand", "down")) for n in range(200)}) == 200


def test_unknown_words_count_as_missing():
    odd = {"hair": "mohican", "skin": "", "accessory": "parrot", "shoes": "red"}
    assert Figure("Ann", 30, odd).look == Figure("Ann", 30, {}).look


def test_stating_one_part_of_a_look_leaves_the_rest_alone():
    assert Figure("Ann", 30, {"hair": " Bald"}).look == Figure("Ann", 30, {}).look | {"hair": "bald"}


def test_a_name_gives_the_same_look_in_another_process():
    script = "from smallville.game.figures import Figure; print(Figure('Ann', 30, {}).look)"
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=environment, text=True)
    assert str(Figure("Ann", 30, {}).look) in printed


def test_hair_greys_with_age():
    def grey(age):
        return sum(Figure(f"Resident {n}", age, {}).look["hair_colour"] in ("grey", "white") for n in range(100))

    assert 0 == grey(20) < grey(50) < grey(65) < grey(85) == 100


def test_a_sleeper_takes_off_hat_and_glasses_but_not_a_beard():
    def asleep(accessory):
        return pixels(Figure("Ann", 30, PLAIN | {"accessory": accessory}).frame("lie", "down"))

    assert asleep("cap, glasses") == asleep("none") != asleep("beard")


@pytest.mark.parametrize("kind", ["fire", "smoke", "water", "sparks", "mess"])
def test_an_effect_loops_through_four_different_frames(kind):
    assert len({pixels(effect(kind, step)) for step in range(4)}) == 4
    assert effect(kind, 5) is effect(kind, 1)
