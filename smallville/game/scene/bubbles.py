"""Draws speech bubbles, each where it hides no other bubble, no speaker and no listener."""

import math
from itertools import product
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from smallville.game.scene.chatter import Line
from smallville.game.scene.crowd import Crowd, draw_dots
from smallville.game.ui import theme
from smallville.game.ui.canvas import Canvas
from smallville.game.ui.theme import Frame, Type

WORDS = Type(13)
WHISPERED = Type(13, theme.WHITE, italic=True)
WIDTHS = (170, 340)  # Points: where a short line wraps, and where the longest does.
MOST_LINES = 8
PADDING = Vector2(10, 7)
TAIL = 10
# Where a bubble may perch, in order of liking.
SIDES = (0, -0.4, 0.4, -0.62, 0.62)  # In its own widths.
LIFTS = (0, 22, 44, 66, 88, 110)  # Points.


class Bubble(NamedTuple):
    box: FRect
    perch: tuple[float, float]
    head: Vector2
    rows: tuple[str, ...]
    whispered: bool


class Bubbles:
    def __init__(self) -> None:
        self.placed: dict[str, Bubble] = {}

    def place(self, canvas: Canvas, stage: FRect, lines: dict[str, Line], crowd: Crowd) -> None:
        """Earlier lines choose first. One that finds no room is left to the feed."""
        talkers = (name for speaker, line in lines.items() for name in (speaker, line.to) if name in crowd.on_screen)
        taken = [canvas.points(crowd.on_screen[name]) for name in talkers]
        before, self.placed = self.placed, {}
        for name, line in lines.items():
            style = WHISPERED if line.whispered else WORDS
            width = min(max(WIDTHS[0], round(20 * math.sqrt(len(line.text)), -1)), WIDTHS[1])
            rows = canvas.lettering.wrap(line.text, style, width, MOST_LINES)
            widest = max((canvas.width(row, style) for row in rows), default=20)
            size = Vector2(round(widest), max(1, len(rows)) * style.line) + 2 * PADDING
            head = crowd.head(canvas, name)
            # A raised bubble comes down when it can, but none hops from side to side.
            kept = [before[name].perch] if name in before and before[name].perch[1] <= 0 else []
            below = [(side, -round(size.y + taken[0].h) - 2 * TAIL) for side in SIDES]
            for side, lift in (*kept, *product(SIDES, LIFTS[:1]), *below, *((s, up) for up in LIFTS for s in SIDES)):
                box = FRect((0, 0), size).move_to(midbottom=head + Vector2(round(side * size.x), -TAIL - lift))
                box.clamp_ip(stage)
                if box.collidelist(taken) < 0:
                    self.placed[name] = Bubble(box, (side, lift), head, rows, line.whispered)
                    taken.append(box.inflate(6, 6))
                    break

    def draw(self, canvas: Canvas) -> None:
        for box, _, head, rows, whispered in sorted(self.placed.values(), key=lambda bubble: bubble.box.bottom):
            frame = theme.WHISPER if whispered else theme.SPEECH
            canvas.frame(box, frame)
            _draw_tail(canvas, box, head, frame)
            canvas.lines(rows, box.topleft + PADDING, WHISPERED if whispered else WORDS)
            if not rows:
                draw_dots(canvas, Vector2(box.center), theme.SLATE)


def _draw_tail(canvas: Canvas, box: FRect, head: Vector2, frame: Frame) -> None:
    x = min(max(head.x, box.left + 14), box.right - 14)
    root, tip = (box.bottom - 3, head - (0, 1)) if box.centery < head.y else (box.top + 2, Vector2(x, box.top - 8))
    corners = [Vector2(corner) * canvas.scale for corner in ((x - 7, root), tip, (x + 7, root))]
    pygame.draw.polygon(canvas.screen, frame.fill, corners)
    pygame.draw.lines(canvas.screen, theme.INK, False, corners, canvas.grain)
