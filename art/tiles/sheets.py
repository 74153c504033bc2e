"""Packs the pieces into sheets, and writes each as a PNG and a Tiled tileset."""

import xml.etree.ElementTree as ET
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image

from art.tiles import buildings, decor, furniture, ground, kitchen, nature, seaside, street, trades  # noqa: F401
from art.tiles.canvas import TILE
from art.tiles.pieces import PIECES, Piece

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "assets" / "tilesets"
COLUMNS = 32
INLAND = ("ground", "buildings", "interiors", "outdoors")
SHEETS = (*INLAND, "seaside")


@dataclass
class Sheet:
    name: str
    image: Image.Image
    # For each piece, the id of the tile at each offset from the top left of its footprint.
    tiles: dict[str, dict[tuple[int, int], int]] = field(default_factory=dict)

    @property
    def count(self) -> int:
        return COLUMNS * self.image.height // TILE


def pack(name: str) -> Sheet:
    """Lays a sheet's pieces out whole, in rows, so that each can be picked up as one stamp in Tiled."""
    pieces = sorted((p for p in PIECES.values() if p.sheet == name), key=lambda p: p.h + p.tall)
    places: list[tuple[Piece, int, int]] = []
    x = y = bottom = 0
    for piece in pieces:
        if x + piece.w + 2 * piece.wide > COLUMNS:
            x, y = 0, bottom
        places.append((piece, x, y))
        x, bottom = x + piece.w + 2 * piece.wide, y + piece.h + piece.tall
    sheet = Sheet(name, Image.new("RGBA", (COLUMNS * TILE, bottom * TILE)))
    for piece, x, y in places:
        image = piece.render().image
        sheet.image.paste(image, (x * TILE, y * TILE))
        sheet.tiles[piece.name] = {
            (column - piece.wide, row - piece.tall): (y + row) * COLUMNS + x + column
            for row in range(image.height // TILE)
            for column in range(image.width // TILE)
            if image.crop((column * TILE, row * TILE, (column + 1) * TILE, (row + 1) * TILE)).getbbox()
            or piece.properties(column - piece.wide, row - piece.tall)
        }
    return sheet


def element(parent: ET.Element | None, tag: str, **attributes: object) -> ET.Element:
    made = ET.Element(tag, {key: str(value) for key, value in attributes.items()})
    if parent is not None:
        parent.append(made)
    return made


def add_properties(parent: ET.Element, properties: dict) -> None:
    if not properties:
        return
    holder = element(parent, "properties")
    for name, value in sorted(properties.items()):
        if isinstance(value, str):
            element(holder, "property", name=name, value=value)
        else:
            element(holder, "property", name=name, type=type(value).__name__, value=str(value).lower())


def write_xml(root: ET.Element, path: Path) -> None:
    ET.indent(root, " ")
    path.write_bytes(ET.tostring(root, encoding="UTF-8", xml_declaration=True) + b"\n")


def add_terrains(root: ET.Element, sheet: Sheet) -> None:
    """Corner sets, with which Tiled's terrain brush picks the edge tiles."""
    terrains: dict[str, list[tuple[int, int]]] = {}
    for name, tiles in sheet.tiles.items():
        if corners := PIECES[name].corners:
            terrains.setdefault(corners[0], []).append((tiles[0, 0], corners[1]))
    if not terrains:
        return
    sets = element(root, "wangsets")
    for terrain, members in terrains.items():
        wangset = element(sets, "wangset", name=terrain, type="corner", tile=-1)
        element(wangset, "wangcolor", name=terrain, color="#ff0000", tile=-1, probability=1)
        for tile, mask in members:
            clockwise = (ground.NE, ground.SE, ground.SW, ground.NW)
            element(wangset, "wangtile", tileid=tile, wangid=",".join(f"0,{int(mask & c > 0)}" for c in clockwise))


def write(sheet: Sheet) -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    sheet.image.save(FOLDER / f"{sheet.name}.png", optimize=True)
    size = {"tilewidth": TILE, "tileheight": TILE, "tilecount": sheet.count, "columns": COLUMNS}
    root = element(None, "tileset", version="1.10", name=sheet.name, **size)
    element(root, "image", source=f"{sheet.name}.png", width=sheet.image.width, height=sheet.image.height)
    described = {
        tile: PIECES[name].properties(*offset) for name, tiles in sheet.tiles.items() for offset, tile in tiles.items()
    }
    for tile, properties in sorted(described.items()):
        if properties:
            add_properties(element(root, "tile", id=tile), properties)
    add_terrains(root, sheet)
    write_xml(root, FOLDER / f"{sheet.name}.tsx")
