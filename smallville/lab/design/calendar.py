"""A study's own time. Day 1 is that on which its arms part, so the warm-up can change and nothing else need."""

import re
from dataclasses import dataclass, field

from smallville.errors import InputError, nearest
from smallville.town.files.events import read_moment
from smallville.town.files.forms import as_key
from smallville.world.clock import DAY, HOUR, MINUTE, WEEKDAYS, hhmm, midnight, read_time_of_day, stamp, weekday

LANDMARKS = ("founding", "start", "end")
_RECURRING = re.compile(
    rf"(?:(?:every|each) (?:day|({'|'.join(WEEKDAYS)}))|daily),? (?:at )?(.+?)(?:,? from (.+?))?(?:,? until (.+))?",
    re.I,
)


@dataclass(frozen=True, slots=True)
class Calendar:
    founding: int
    start: int
    end: int
    named: dict[str, int] = field(default_factory=dict)
    is_cut: bool = False  # Whether it is a pilot's, which may lack times that the whole study has.

    def moment(self, text: str) -> int:
        """Raises ValueError or InputError, as do the rest."""
        known = dict(zip(LANDMARKS, (self.founding, self.start, self.end), strict=True)) | self.named
        if (key := as_key(text)) in known:
            return known[key]
        if not re.search(r"\d|noon|midday|midnight", key):
            raise InputError(f"{text!r} is no time like day 2 09:00, and no moment's name. {nearest(key, known)}")
        if bare := re.fullmatch(r"(?:day_)?(\d+)", key):
            raise InputError(f"{text!r} needs both a day and a time. Write it like day {bare[1]} 09:00")
        return read_moment(text, self.start)

    def moments(self, text: str, with_end: bool = True) -> list[int]:
        """One, or all those of `every day 15:00` or `every Monday 15:00 from day 3 00:00 until day 20 00:00`.

        Without the end, what comes every day comes seven times in a week, also at the hour of the start.
        """
        if not (found := _RECURRING.fullmatch(text)):
            return [self.moment(text)]
        day, time, since, until = found.groups()
        first, last = self.moment(since or "start"), self.moment(until) if until else self.end - (not with_end)
        daily = range(first + (read_time_of_day(time) - first) % DAY, last + 1, DAY)
        ticks = [tick for tick in daily if not day or WEEKDAYS[weekday(tick)] == day.title()]
        if not (ticks or self.is_cut):
            raise InputError(f"{text!r} never comes within the study. Give another time, or change `lasts`")
        return ticks

    def within(self, tick: int, earliest: int) -> int:
        """A pilot takes the nearest time that it has."""
        is_cut_off = self.is_cut and not self.founding <= tick <= self.end
        if not (is_cut_off or earliest <= tick <= self.end):
            stretch = f"from {self.say(earliest)} to {self.say(self.end)}"
            raise InputError(f"{self.say(tick)} is not within the study. Give a time {stretch}, or change `lasts`")
        return max(earliest, min(tick, self.end))

    def say(self, tick: int) -> str:
        day = (tick - midnight(self.start)) // DAY + 1
        return f"day {day} at {hhmm(tick)}" if day >= 0 else stamp(tick)[:-3]


def length_in_words(ticks: int) -> str:
    counts = {"day": ticks // DAY, "hour": ticks % DAY // HOUR, "minute": ticks % HOUR // MINUTE}
    return " ".join(f"{count:,} {unit}{'s' * (count > 1)}" for unit, count in counts.items() if count) or "no time"
