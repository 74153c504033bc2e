"""Tints the town by the time of day, and after dark lets lamps, fires and whoever is awake cast pools of light."""

import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import pygame
from pygame import Color, Rect, Surface
from pygame.typing import Point

from smallville.game.camera import Camera
from smallville.game.scene.sheet import Sheet
from smallville.world.clock import DAY, HOUR
from smallville.world.tilemap import TileMap

NIGHT = (90, 102, 166)
NOON = (255, 255, 255)
# By the hour, what every colour is multiplied by.
DAYLIGHT = {
    0: NIGHT,
    4.5: NIGHT,
    5.5: (164, 146, 190),
    6.25: (250, 214, 196),
    7: (255, 249, 234),
    9: NOON,
    16: NOON,
    17.5: (255, 232, 196),
    18.5: (240, 192, 172),
    19.25: (150, 128, 176),
    20: NIGHT,
    24: NIGHT,
}
LAMPLIGHT = (255, 222, 160)
LAMPS_BELOW = 225  # The green of the daylight at which lamps begin to show.
GRAINS = 16  # To a tile, so that a pool is as coarse as the art.
BANDS = 12  # Steps from a pool's middle to its rim.
WIDEST_POOL = 24  # Tiles of radius.
GLOW_OPACITY = 170
GLOW_RADIUS = 3  # Tiles, around a fire or a resident.


def daylight(tick: int) -> Color:
    hour = tick % DAY / HOUR
    return Color([round(np.interp(hour, list(DAYLIGHT), channel)) for channel in zip(*DAYLIGHT.values(), strict=True)])


class Light:
    def __init__(self, tilemap: TileMap) -> None:
        radii = {key: min(kind.light, WIDEST_POOL) for key, kind in tilemap.kinds.items() if kind.light > 0}
        self._lamps = [
            ((x, y), radii[layer.rows[y][x]])
            for layer in tilemap.layers
            for y, x in np.argwhere(np.isin(layer.rows, list(radii))).tolist()
        ]
        self._pools = Sheet(Rect(0, 0, tilemap.width, tilemap.height), self._paint_pools)
        self._tint = Surface((0, 0))

    def draw(self, screen: Surface, camera: Camera, tick: int, glows: Iterable[Point]) -> None:
        sky = daylight(tick)
        if sky == Color(NOON):
            return
        if self._tint.size != screen.size:
            self._tint = Surface(screen.size)
        self._tint.fill(sky)
        if sky.g < LAMPS_BELOW:
            strength = min(255, 300 * (LAMPS_BELOW - sky.g) // (LAMPS_BELOW - NIGHT[1]))
            self._pools.draw(self._tint, camera, strength)
            glow = _glow(round(2 * GLOW_RADIUS * camera.tile.x))
            glow.set_alpha(strength)
            self._tint.fblits([(glow, glow.get_rect(center=camera.to_screen((p[0] + 0.5, p[1] + 0.5)))) for p in glows])
        screen.blit(self._tint, special_flags=pygame.BLEND_RGB_MULT)

    def _paint_pools(self, tiles: Rect) -> Surface | None:
        near = [
            (_pool(radius), ((x - tiles.x + 0.5 - radius) * GRAINS, (y - tiles.y + 0.5 - radius) * GRAINS))
            for (x, y), radius in self._lamps
            if tiles.colliderect(x - radius, y - radius, 2 * radius + 2, 2 * radius + 2)
        ]
        if not near:
            return None
        pools = Surface((tiles.w * GRAINS, tiles.h * GRAINS), pygame.SRCALPHA)
        pools.fill((*LAMPLIGHT, 0))
        pools.fblits([(pool, (math.floor(x), math.floor(y))) for pool, (x, y) in near])
        return pools


@lru_cache(maxsize=64)
def _pool(radius: float) -> Surface:
    across = np.linspace(-1, 1, max(1, round(2 * radius * GRAINS)))
    nearness = np.clip(1 - np.hypot(*np.meshgrid(across, across)), 0, 1)
    brightness = np.sin(np.minimum(1, 1.25 * nearness) * np.pi / 2) ** 2
    pool = Surface(nearness.shape, pygame.SRCALPHA)
    pool.fill(LAMPLIGHT)
    pygame.surfarray.pixels_alpha(pool)[:] = np.round(brightness * BANDS) / BANDS * 235
    return pool


@lru_cache(maxsize=2)
def _glow(pixels: int) -> Surface:
    glow = pygame.transform.scale(_pool(GLOW_RADIUS), (pixels, pixels))
    glow.fill((255, 255, 255, GLOW_OPACITY), special_flags=pygame.BLEND_RGBA_MULT)
    return glow
