"""Game time. A tick counts from midnight of the year 1, so it is a moment and needs no calendar beside it."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from fractions import Fraction

TICK_SECONDS = 10
MINUTE = 60 // TICK_SECONDS
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)

_TICK = timedelta(seconds=TICK_SECONDS)
_UNITS = {"w": 7 * DAY, "d": DAY, "h": HOUR, "m": MINUTE}
_LENGTH = re.compile(r"\s*(\d+(?:\.\d+)?)\s*(w(?:eeks?)?|d(?:ays?)?|h(?:ours?|rs?)?|m(?:inutes?|ins?)?)\s*")
_CLOCK = re.compile(r"(\d{1,2})(?:[:.h](\d\d)(?::00)?)?\s*(?:([ap])\.?\s?m\.?)?")
_EITHER_HALF = re.compile(r"([1-9]|1[0-2])([:.]\d\d)?")  # With no leading zero and no am or pm.


def tick_of(moment: datetime) -> int:
    return (moment - datetime.min) // _TICK


def moment_of(tick: int) -> datetime:
    return datetime.min + tick * _TICK


def midnight(tick: int) -> int:
    """The start of the day that holds this tick."""
    return tick - tick % DAY


def weekday(tick: int) -> int:
    """Monday is 0."""
    return tick // DAY % 7


def stamp(tick: int) -> str:
    return moment_of(tick).isoformat(" ")


def hhmm(tick: int) -> str:
    return f"{tick % DAY // HOUR:02}:{tick % HOUR // MINUTE:02}"


def day_name(tick: int) -> str:
    moment = moment_of(tick)
    return f"{WEEKDAYS[moment.weekday()]} {moment.day} {MONTHS[moment.month - 1]}"


def part_of_day(tick: int) -> str:
    hour = tick % DAY // HOUR
    return "morning" if 4 <= hour < 12 else "afternoon" if 12 <= hour < 17 else "evening"


def read_length(text: str) -> int:
    """The ticks in `90m`, `6h` or `1d6h`. Raises ValueError."""
    parts = _LENGTH.findall(text.lower())
    if not parts or _LENGTH.sub("", text.lower()):
        raise ValueError(f"{text!r} is not a length of time; write it like 90m, 6h or 1d6h")
    return round(sum(Fraction(number) * _UNITS[unit[0]] for number, unit in parts))


def read_time_of_day(text: str) -> int:
    """The ticks since midnight of `17:00`, `5pm` or `noon`. Raises ValueError."""
    words = text.strip().lower()
    found = _CLOCK.fullmatch({"noon": "12", "midday": "12", "midnight": "0"}.get(words, words))
    if found:
        hour, minute = int(found[1]), int(found[2] or 0)
        if minute < 60 and (1 <= hour <= 12 if found[3] else hour * 60 + minute <= 24 * 60):
            hour = hour % 12 + 12 * (found[3] == "p") if found[3] else hour
            return (hour * HOUR + minute * MINUTE) % DAY
    raise ValueError(f"{text!r} is not a time of day; write it like 17:00 or 5pm")


@dataclass(frozen=True, slots=True)
class Hours:
    """A daily stretch, which may run past midnight."""

    opens: int
    length: int

    @classmethod
    def read(cls, text: str) -> "Hours":
        ends = re.split(r"\s*(?:[-–—]|\bto\b)\s*", text.strip().lower())
        if len(ends) != 2:
            raise ValueError(f"{text!r} is not a stretch of hours; write it like 08:00-20:00")
        opens, closes = map(read_time_of_day, ends)
        vague_opens, vague_closes = (_EITHER_HALF.fullmatch(end) for end in ends)
        twelve_hour = any(re.search(r"[ap]\.?\s?m", end) for end in ends)
        # In `2-5pm` and `10am-6`, the bare end is the one nearest to the other.
        if twelve_hour and vague_opens:
            opens = (closes - ((closes - opens) % (DAY // 2) or DAY // 2)) % DAY
        elif twelve_hour and vague_closes:
            closes = opens + ((closes - opens) % (DAY // 2) or DAY // 2)
        elif vague_closes and closes <= opens < 13 * HOUR:
            raise ValueError(f"{text!r} could end in the afternoon or at night; write it like 09:00-17:00")
        return cls(opens, (closes - opens) % DAY or DAY)

    def covers(self, start: int, end: int) -> bool:
        return self.length == DAY or (start - self.opens) % DAY + end - start <= self.length

    def overlap(self, start: int, end: int) -> int:
        """How many of the ticks from `start` until `end` are within it."""

        def before(tick: int) -> int:
            days, rest = divmod(tick - self.opens, DAY)
            return days * self.length + min(rest, self.length)

        return before(end) - before(start)

    def __str__(self) -> str:
        return f"{hhmm(self.opens)}-{hhmm(self.opens + self.length)}"
