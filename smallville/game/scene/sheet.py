"""A picture as large as the map, painted a chunk at a time as it comes into view and kept for each zoom."""

import math
from collections import OrderedDict
from collections.abc import Callable

import pygame
from pygame import Rect, Surface

from smallville.game.camera import Camera

CHUNK_PIXELS = 256  # Roughly the side of a chunk on screen.
MOST_CHUNK_TILES = 32
KEPT_PIXELS = 16_000_000  # Enough for a few screens of the largest size.

# Takes a block of tiles, and gives a picture of it at any size, or None if there is nothing there.
Painter = Callable[[Rect], Surface | None]


class Sheet:
    def __init__(self, extent: Rect, paint: Painter) -> None:
        self._extent = extent
        self._paint = paint
        self._chunks: OrderedDict[tuple[float, int, int], Surface | None] = OrderedDict()
        self._kept = 0

    def draw(self, screen: Surface, camera: Camera, opacity: int | None = None) -> None:
        side = min(MOST_CHUNK_TILES, math.ceil(CHUNK_PIXELS / camera.tile.x))
        first, last = camera.to_map((0, 0)), camera.to_map(screen.size)
        for y in range(max(0, int(first.y)) // side * side, min(self._extent.h, math.ceil(last.y)), side):
            for x in range(max(0, int(first.x)) // side * side, min(self._extent.w, math.ceil(last.x)), side):
                if chunk := self._chunk(Rect(x, y, side, side).clip(self._extent), camera):
                    if opacity is not None:  # Even full opacity would put an opaque chunk on the slow path.
                        chunk.set_alpha(opacity)
                    screen.blit(chunk, camera.to_screen((x, y)))

    def _chunk(self, tiles: Rect, camera: Camera) -> Surface | None:
        key = (camera.zoom, tiles.x, tiles.y)
        if key not in self._chunks:
            chunk = self._paint(tiles)
            if chunk:
                size = camera.to_screen(tiles.bottomright) - camera.to_screen(tiles.topleft)
                resize = pygame.transform.smoothscale if size.x < chunk.width else pygame.transform.scale
                chunk = resize(chunk, size)
            self._chunks[key] = chunk
            self._kept += _cost(chunk)
            while self._kept > KEPT_PIXELS:
                self._kept -= _cost(self._chunks.popitem(last=False)[1])
        self._chunks.move_to_end(key)
        return self._chunks[key]


def _cost(chunk: Surface | None) -> int:
    return chunk.width * chunk.height if chunk else 1
