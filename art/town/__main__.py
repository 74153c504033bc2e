"""Writes maps/smallville.tmx and checks it. Run `python -m art.tiles` first if a drawing has changed."""

import argparse
import sys

from art.tiles.sheets import ROOT, pack_all
from art.town import countryside, homes, picture, public, streets, survey, tmx
from art.town.layers import Layers
from art.town.plan import HEIGHT, WIDTH, Rect, Town

MAP = ROOT / "maps" / "smallville.tmx"

parser = argparse.ArgumentParser(prog="python -m art.town", description=__doc__)
parser.add_argument("--picture", metavar="PNG", help="also draw the map into this file")
parser.add_argument("--view", nargs=4, type=int, default=(0, 0, WIDTH, HEIGHT), metavar=("X", "Y", "W", "H"))
parser.add_argument("--zoom", type=int, default=1)
options = parser.parse_args()

town = Town()
for lay_out in (*homes.HOMES, *public.BUILDINGS, *streets.PLACES, *countryside.PARTS):
    lay_out(town)
tmx.write(Layers(town, pack_all()), "Hobbs Cafe", MAP)
if options.picture:
    picture.draw(MAP, Rect(*options.view), options.zoom).save(options.picture)
if faults := list(survey.faults(MAP)):
    sys.exit("\n".join(faults))
print(f"{MAP.relative_to(ROOT)}: every room and object can be reached")
