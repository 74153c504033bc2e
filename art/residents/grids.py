"""Read pixel grids from text, combine them, and paint them on a sheet.

A file holds drawings with blank lines between them; a line that starts with ";" is a comment. A drawing's first line
gives its name, the row of the frame at which it starts, and any flags. Its grids follow side by side, a letter to a
pixel and "." for none. A figure's grids face down, up and right.
"""

from dataclasses import dataclass
from pathlib import Path

import pygame

WIDTH, HEIGHT = 16, 24

Grid = dict[tuple[int, int], str]


@dataclass(frozen=True)
class Drawing:
    flags: list[str]
    grids: list[Grid]

    def view(self, index: int) -> Grid:
        """One of the grids, or nothing where none is drawn."""
        return self.grids[index] if index < len(self.grids) else {}


def read(name: str) -> dict[str, Drawing]:
    """The drawings of a text file in this folder, by name."""
    path = Path(__file__).with_name(f"{name}.txt")
    lines = [line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith(";")]
    drawings = {}
    for block in "\n".join(lines).strip().split("\n\n"):
        (title, top, *flags), *rows = (line.split() for line in block.splitlines())
        if any(len(cells) != WIDTH for row in rows for cells in row):
            raise ValueError(f"{path.name}: every row of {title} must be {WIDTH} pixels wide")
        grids = [
            {
                (x, y): letter
                for y, cells in enumerate(view, int(top))
                for x, letter in enumerate(cells)
                if letter != "."
            }
            for view in zip(*rows, strict=True)
        ]
        drawings[title] = Drawing(flags, grids)
    return drawings


def lowered(grid: Grid, rows: int, last_row: int = HEIGHT - 1) -> Grid:
    """The grid moved down, and cut off below `last_row`."""
    return {(x, y + rows): letter for (x, y), letter in grid.items() if y + rows <= last_row}


def mirrored(grid: Grid) -> Grid:
    return {(WIDTH - 1 - x, y): letter for (x, y), letter in grid.items()}


def swapped(grid: Grid, old: str, new: str) -> Grid:
    table = str.maketrans(old, new)
    return {pixel: letter.translate(table) for pixel, letter in grid.items()}


def paint(rows: list[list[Grid]], inks: dict[str, str]) -> pygame.Surface:
    """A sheet with one frame for each grid."""
    sheet = pygame.Surface((WIDTH * len(rows[0]), HEIGHT * len(rows)), pygame.SRCALPHA)
    for row, grids in enumerate(rows):
        for column, grid in enumerate(grids):
            for (x, y), letter in grid.items():
                sheet.set_at((column * WIDTH + x, row * HEIGHT + y), inks[letter])
    return sheet
