"""Writes assets/tilesets."""

from art.tiles.sheets import SHEETS, pack, write

for sheet in map(pack, SHEETS):
    write(sheet)
    print(f"{sheet.name}: {len(sheet.tiles)} pieces")
