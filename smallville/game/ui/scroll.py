"""A list of any length with rows of any height. Only the rows in view are measured and drawn."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from pygame import FRect, Vector2

from smallville.game.ui import theme
from smallville.game.ui.canvas import Canvas, Spot, cut_right
from smallville.game.ui.theme import Type

NOTCH = 48  # Points for one notch of the wheel.
GUTTER = 12  # Points that the bar takes from the list's width.
SHORTEST_THUMB = 24


class Row(NamedTuple):
    height: float
    draw: Callable[[FRect], object]


def paragraph_row(canvas: Canvas, text: str, style: Type, width: float, gap: float = theme.GAP) -> Row:
    lines = canvas.lettering.wrap(text, style, width)
    return Row(len(lines) * style.line + gap * bool(lines), lambda box: canvas.lines(lines, box.topleft, style))


class Scroll:
    """Its place is a row and a depth into that row, so that rows out of view need no height."""

    def __init__(self, name: str, *, upward: bool = False, track: str = theme.SAND) -> None:
        self.first = 0
        self.depth = 0.0
        self._at_end = False  # It stays there while the last rows arrive and change their heights.
        self._name = name
        self._upward = upward  # The first row is at the bottom.
        self._track = track

    def go_to(self, row: int) -> None:
        self.first, self.depth, self._at_end = row, 0, False

    def make_room(self, rows: int) -> None:
        """Rows were put before the first. Whoever has scrolled away keeps their place."""
        if self.first or self.depth:
            self.first += rows

    def draw_all(self, canvas: Canvas, box: FRect, rows: Sequence[Row]) -> None:
        self.draw(canvas, box, len(rows), rows.__getitem__)

    def draw(self, canvas: Canvas, box: FRect, count: int, row_at: Callable[[int], Row]) -> None:
        """Rows are GUTTER narrower than the box."""
        row_at = cache(row_at)
        self._settle(box.h, count, row_at)
        canvas.add(Spot(box, self._name, wheel=self._turn))
        box = box.copy()
        bar = cut_right(box, GUTTER)
        number, along = self.first, -self.depth
        with canvas.clipped(box):
            while number < count and along < box.h:
                height, draw = row_at(number)
                draw(FRect(box.x, box.bottom - along - height if self._upward else box.y + along, box.w, height))
                number, along = number + 1, along + height
        if self.first or self.depth or number < count or along > box.h + 1:
            start = self.first + self.depth / max(1, row_at(self.first).height)
            end = number - max(0, along - box.h) / max(1, row_at(number - 1).height)
            self._draw_bar(canvas, bar, start, end - start, count)

    def _turn(self, notches: float) -> None:
        self._at_end = False
        self.depth += notches * NOTCH * (1 if self._upward else -1)

    def _settle(self, height: float, count: int, row_at: Callable[[int], Row]) -> None:
        """Brings the depth within the first row, and leaves no gap after the last."""
        self.first = max(0, count - 1 if self._at_end else min(self.first, count - 1))
        if self._at_end and count:
            self.depth = row_at(self.first).height
        filled, number = -self.depth, self.first
        while number < count and filled < height:
            filled, number = filled + row_at(number).height, number + 1
        self.depth -= max(0, height - filled)
        while self.depth < 0 and self.first:
            self.first -= 1
            self.depth += row_at(self.first).height
        self.depth = max(0, self.depth)
        while self.first < count - 1 and self.depth >= row_at(self.first).height > 0:
            self.depth -= row_at(self.first).height
            self.first += 1

    def _draw_bar(self, canvas: Canvas, bar: FRect, start: float, shown: float, count: int) -> None:
        length = max(SHORTEST_THUMB, bar.h * shown / count)

        def drag(pointer: Vector2) -> None:
            share = (pointer.y - bar.y - length / 2) / max(1, bar.h - length)
            share = min(1, max(0, 1 - share if self._upward else share))
            self.go_to(round(share * (count - shown)))
            self._at_end = share == 1

        hovered = canvas.add(Spot(bar, f"{self._name} bar", drag=drag))
        share = min(1, start / max(count - shown, 1e-6))
        track = FRect(bar.right - 6, bar.y, 6, bar.h)
        thumb = FRect(track.x, bar.y + (bar.h - length) * (1 - share if self._upward else share), track.w, length)
        canvas.fill(track, self._track)
        canvas.fill(thumb, theme.AMBER if hovered else theme.OAK)
