"""Writes assets/tilesets."""

from art.tiles.sheets import pack_all, write

for sheet in pack_all():
    write(sheet)
    print(f"{sheet.name}: {len(sheet.tiles)} pieces")
