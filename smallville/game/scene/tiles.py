"""Paints the map's tile layers from its own images, over a floor plan wherever they leave the ground bare."""

import io
import math

import numpy as np
import pygame
from pygame import Rect, Surface

from smallville.game.scene.floor_plan import FloorPlan
from smallville.world.places import Places
from smallville.world.tilemap import Layer, TileKind, TileMap


class Tiles:
    def __init__(self, tilemap: TileMap, places: Places) -> None:
        self._map = tilemap
        images = [_load(image) for image in tilemap.images]
        self._pictures = {key: picture for key, kind in tilemap.kinds.items() if (picture := _cut(kind, images))}
        self._below = [layer for layer in tilemap.layers if layer.visible and not layer.above]
        self._above = [layer for layer in tilemap.layers if layer.visible and layer.above]
        # A picture larger than the grid stands on its tile's bottom left corner, as in Tiled.
        sizes = [tilemap.tile_size, *(picture.size for picture in self._pictures.values())]
        self._overhang = [math.ceil(max(size[i] for size in sizes) / tilemap.tile_size[i]) - 1 for i in (0, 1)]
        bare = np.ones((tilemap.height, tilemap.width), bool)
        for layer in self._below:
            bare &= ~np.isin(layer.rows, list(self._pictures))
        self._plan = FloorPlan(tilemap, places) if bare.any() else None
        self.mostly_bare = bool(bare.mean() > 0.5)

    def paint_ground(self, tiles: Rect) -> Surface:
        drawn = self._paint(self._below, tiles)
        ground = self._plan.paint(tiles) if self._plan else Surface(self._size(tiles))
        if drawn:
            ground = pygame.transform.scale(ground, drawn.size)
            ground.blit(drawn)
        return ground

    def paint_above(self, tiles: Rect) -> Surface | None:
        return self._paint(self._above, tiles)

    def _size(self, tiles: Rect) -> tuple[int, int]:
        return tiles.w * self._map.tile_size[0], tiles.h * self._map.tile_size[1]

    def _paint(self, layers: list[Layer], tiles: Rect) -> Surface | None:
        width, height = self._map.tile_size
        left, bottom = max(0, tiles.left - self._overhang[0]), tiles.bottom + self._overhang[1]
        painted = None
        for layer in layers:
            stamps = [
                (picture, (x * width, (y + 1) * height - picture.height))
                for y, row in enumerate(layer.rows[tiles.top : bottom])
                for x, key in enumerate(row[left : tiles.right], left - tiles.left)
                if key and (picture := self._pictures.get(key))
            ]
            if not stamps:
                continue
            painted = painted or Surface(self._size(tiles), pygame.SRCALPHA)
            if layer.opacity < 1:
                film = Surface(painted.size, pygame.SRCALPHA)
                film.fblits(stamps)
                film.set_alpha(round(255 * layer.opacity))
                painted.blit(film)
            else:
                painted.fblits(stamps)
        return painted


def _load(image: bytes) -> Surface | None:
    try:
        return pygame.image.load(io.BytesIO(image)).convert_alpha()
    except pygame.error:
        return None  # A broken image is drawn as a missing one is.


def _cut(kind: TileKind, images: list[Surface | None]) -> Surface | None:
    image = None if kind.image is None else images[kind.image]
    if not image or not (part := image.get_rect().clip(kind.rect or image.get_rect())):
        return None
    picture = image.subsurface(part).copy()
    if kind.colour_key:
        with pygame.PixelArray(picture) as pixels:
            pixels.replace(pygame.Color("#" + kind.colour_key.lstrip("#")), (0, 0, 0, 0))
    diagonal, across, down = kind.flips
    if diagonal:
        picture = pygame.transform.flip(pygame.transform.rotate(picture, -90), True, False)
    return pygame.transform.flip(picture, across, down)
