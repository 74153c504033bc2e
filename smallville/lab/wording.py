"""Reads the laboratory's word lists."""

import re
from functools import cache
from pathlib import Path

import yaml

from smallville.mind.atlas import cue_of


@cache
def word_lists() -> dict[str, dict[str, str]]:
    lists: dict[str, dict[str, str]] = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.BaseLoader)
    return lists


def survey_cue(name: str) -> re.Pattern[str]:
    return cue_of(word_lists()["cues"][name])
