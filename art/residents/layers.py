"""Pose each layer of a figure for every frame of a sheet."""

from collections.abc import Callable
from dataclasses import dataclass

from art.residents.grids import WIDTH, Drawing, Grid, lowered, mirrored, read, swapped

BODY = read("body")
VIEWS = {"down": 0, "up": 1, "right": 2, "left": 2}


@dataclass(frozen=True)
class Stance:
    name: str
    drop: int  # Pixels by which everything above the legs sinks.
    hem: int  # The lowest row that clothes or hair may reach.


STANCES = [Stance("stand", 0, 21), Stance("stride", 1, 21), Stance("return", 1, 21), Stance("sit", 2, 20)]
LYING = Stance("lie", 5, 18)
FRAMES = [(stance, facing) for facing in VIEWS for stance in STANCES] + [(LYING, "down")]

Layer = Callable[[Drawing, Stance, int], Grid]


def _posed(grid: Grid, stance: Stance) -> Grid:
    return lowered(grid, stance.drop, stance.hem)


def head(drawing: Drawing, stance: Stance, view: int) -> Grid:
    eyelids = BODY["closed-eyes"].view(0) if stance is LYING else {}
    return _posed(drawing.view(view) | eyelids, stance)


def bottom(drawing: Drawing, stance: Stance, view: int) -> Grid:
    if stance is LYING:
        return {}
    legs = swapped(BODY[f"legs-{stance.name}"].view(view), "nN", "sS" if "bare" in drawing.flags else "pP")
    return legs | _posed(drawing.view(view), stance)


def top(drawing: Drawing, stance: Stance, view: int) -> Grid:
    if stance is LYING:
        return {}
    arms = swapped(BODY[f"arms-{stance.name}"].view(view), "eE", "sS" if "bare" in drawing.flags else "tT")
    if "accent" in drawing.flags:
        arms = swapped(arms, "tTU", "aAB")
    return _posed(drawing.view(view) | arms, stance)


def hair(drawing: Drawing, stance: Stance, view: int) -> Grid:
    return _posed(drawing.view(view), stance)


def accessory(drawing: Drawing, stance: Stance, view: int) -> Grid:
    if stance is LYING and "asleep" not in drawing.flags:
        return {}
    grid = drawing.view(view)
    if "hat" in drawing.flags:
        brim = max(y for x, y in grid if x <= 3)
        grid = {(x, y): "_" for x in range(WIDTH) for y in range(brim)} | grid
    return _posed(grid, stance)


def bedding(drawing: Drawing, stance: Stance, view: int) -> Grid:
    return drawing.view(view) if stance is LYING else {}


def frames(layer: Layer, drawing: Drawing) -> list[Grid]:
    """One row of a sheet: the drawing in each of FRAMES."""
    grids = [(layer(drawing, stance, VIEWS[facing]), facing) for stance, facing in FRAMES]
    return [mirrored(grid) if facing == "left" else grid for grid, facing in grids]


SHEETS: dict[str, tuple[Layer, dict[str, Drawing]]] = {
    "head": (head, {"head": BODY["head"]}),
    "bottom": (bottom, read("bottom")),
    "top": (top, read("top")),
    "hair": (hair, read("hair")),
    "accessory": (accessory, read("accessory")),
    "bedding": (bedding, {"bedding": BODY["bedding"]}),
}
