"""Paints a map that has no pictures from what it means: streets, rooms, walls and objects."""

from itertools import product

from pygame import Color, Rect, Surface

from smallville.game.ui import theme
from smallville.world.places import Place, Places
from smallville.world.routes import USUAL_EFFORT, Ground
from smallville.world.tilemap import Tile, TileMap

SIDE = 16  # Pixels to a tile.
FLOORS = (theme.PAPER, theme.MINT, theme.BLUSH, theme.ICE, theme.BUTTER, theme.SAND)
CHEQUER = 0.035  # How much darker every other tile is.


class FloorPlan:
    def __init__(self, tilemap: TileMap, places: Places) -> None:
        self._places = places
        self._ground = Ground(tilemap)
        self._extent = Rect(0, 0, tilemap.width, tilemap.height)

    def paint(self, tiles: Rect) -> Surface:
        plan = Surface((tiles.w * SIDE, tiles.h * SIDE))
        for x, y in product(range(tiles.left, tiles.right), range(tiles.top, tiles.bottom)):
            square = plan.subsurface((x - tiles.x) * SIDE, (y - tiles.y) * SIDE, SIDE, SIDE)
            square.fill(Color(self._floor((x, y))).lerp(theme.INK, CHEQUER * ((x + y) % 2)))
            if thing := self._places.object_at((x, y)):
                self._paint_object(square, (x, y), thing)
            elif self._is_wall((x, y)):
                square.fill(theme.DUSK)
                if not self._is_wall((x, y + 1)):
                    square.fill(theme.SLATE, (0, SIDE - 6, SIDE, 5))
        return plan

    def _floor(self, tile: Tile) -> str:
        if room := self._places.room_at(tile):
            return FLOORS[room.id % len(FLOORS)]
        return theme.CLAY if self._ground.effort[tile[1], tile[0]] < USUAL_EFFORT else theme.GRASS

    def _is_wall(self, tile: Tile) -> bool:
        return self._extent.collidepoint(tile) and not self._ground.is_free(tile) and not self._places.object_at(tile)

    def _paint_object(self, square: Surface, tile: Tile, thing: Place) -> None:
        """Its tiles join into one piece: each runs past its own edge towards the next."""

        def margin(dx: int, dy: int) -> int:
            near = (tile[0] + dx, tile[1] + dy)
            return -SIDE if self._extent.collidepoint(near) and self._places.object_at(near) is thing else 1

        left, top = margin(-1, 0), margin(0, -1)
        piece = Rect(left, top, SIDE - left - margin(1, 0), SIDE - top - margin(0, 1))
        top_side = Rect(piece.x + 1, piece.y + 1, piece.w - 2, piece.h - 5)
        for colour, part in ((theme.BARK, piece), (theme.OAK, piece.inflate(-2, -2)), (theme.STRAW, top_side)):
            square.fill(colour, part.clip(square.get_rect()))
