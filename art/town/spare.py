"""Finds the ground that is left for wild things."""

from art.tiles.pieces import PIECES
from art.town.layers import corner_mask
from art.town.plan import Cell, Rect, Town


def spare_ground(town: Town) -> tuple[set[Cell], set[Cell]]:
    """The tiles on which nothing is laid or built, and the tiles that no tree's crown may hide."""
    built = {cell for x, y, w, h in (r.rect for r in town.rooms) for cell in Rect(x - 1, y - 2, w + 2, h + 4).cells()}
    built |= {cell for shape in town.shapes if shape.kind == "object" for cell in shape.rect.cells()}
    built |= {cell for name, x, y in town.placed for cell in Rect(x, y, PIECES[name].w, PIECES[name].h).cells()}
    laid = set().union(*town.terrain.values())
    used = built | town.decks | {cell for cell in town.extent.cells() if corner_mask(laid, *cell).bit_count() > 1}
    return set(town.extent.cells()) - used, built
