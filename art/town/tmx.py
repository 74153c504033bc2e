"""Writes a town as a Tiled map."""

import os
from pathlib import Path

from art.tiles.canvas import TILE
from art.tiles.sheets import FOLDER, add_properties, element, write_xml
from art.town.layers import Layers

COLOURS = {"area": "#f6c850", "room": "#82c4e0", "object": "#ee8c70"}  # of the shapes in Tiled


def write(layers: Layers, path: Path) -> None:
    tile_layers, shapes = layers.flattened(), layers.town.shapes + layers.doorways
    _, _, width, height = layers.town.extent
    size = {"width": width, "height": height}
    root = element(None, "map", version="1.10", orientation="orthogonal", renderorder="right-down", **size)
    root.attrib |= {"tilewidth": str(TILE), "tileheight": str(TILE), "infinite": "0"}
    root.attrib |= {"nextlayerid": str(len(tile_layers) + len(COLOURS) + 1), "nextobjectid": str(len(shapes) + 1)}
    add_properties(root, {"focus": layers.town.focus})
    for name, first in layers.first_gids.items():
        source = Path(os.path.relpath(FOLDER / f"{name}.tsx", path.parent)).as_posix()
        element(root, "tileset", firstgid=first, source=source)
    for number, (name, gids) in enumerate(tile_layers.items(), 1):
        rows = (",".join(map(str, gids[start : start + width])) for start in range(0, len(gids), width))
        layer = element(root, "layer", id=number, name=name, **size)
        element(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    groups = {
        kind: element(root, "objectgroup", id=number, name=f"{kind}s", color=colour)
        for number, (kind, colour) in enumerate(COLOURS.items(), len(tile_layers) + 1)
    }
    for number, (kind, name, rect, properties) in enumerate(shapes, 1):
        pixels = {key: value * TILE for key, value in zip(("x", "y", "width", "height"), rect, strict=True)}
        add_properties(element(groups[kind], "object", id=number, name=name, type=kind, **pixels), properties)
    write_xml(root, path)
