import pytest

from smallville.errors import InputError
from smallville.world.names import find_name, plain

NAMES = ["Zoë O’Hara", "John Lin", "Mei Lin", "Mei", "李明"]


@pytest.mark.parametrize(("words", "at"), [("zoe o'hara", 0), (" JOHN ", 1), ("mei", 3), ("李明", 4)])
def test_any_part_of_a_name_that_is_theirs_alone_will_do(words, at):
    assert find_name(words, NAMES) == NAMES[at]


@pytest.mark.parametrize(
    ("words", "hint"), [("Lin", "John Lin or Mei Lin"), ("Jonh", "mean John Lin"), ("", "include")]
)
def test_another_name_gets_a_hint(words, hint):
    with pytest.raises(InputError, match=hint):
        find_name(words, NAMES)


def test_plain_text_has_no_codes_and_one_line():
    assert plain("a\x1b[2J\x00b\r\n\u202ec\ud800 é") == "a [2J b c é"
