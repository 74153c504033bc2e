"""Build the residents' sheets, their index and the effects: `python -m art.residents`."""

from pathlib import Path

import pygame
import yaml

from art.palette import PALETTE
from art.residents.colours import DYES, EFFECT_INKS, ERASER, FIGURE_INKS
from art.residents.grids import paint, read
from art.residents.layers import FRAMES, SHEETS, frames

ASSETS = Path(__file__).parents[2] / "assets"
HEADER = "# The columns, rows and colours of the sheets. Written by `python -m art.residents`.\n"


def main() -> None:
    folder = ASSETS / "residents"
    folder.mkdir(parents=True, exist_ok=True)
    for name, (layer, drawings) in SHEETS.items():
        rows = [frames(layer, drawing) for drawing in drawings.values()]
        pygame.image.save(paint(rows, FIGURE_INKS), folder / f"{name}.png")
    effects = read("effects")
    pygame.image.save(paint([drawing.grids for drawing in effects.values()], EFFECT_INKS), ASSETS / "effects.png")
    index = {
        "columns": [f"{stance.name} {facing}" for stance, facing in FRAMES],
        "rows": {name: list(drawings) for name, (_, drawings) in SHEETS.items()},
        "effects": list(effects),
        "outline": PALETTE["ink"],
        "eraser": ERASER,
        "stand_ins": {key: stand_ins for key, (_, stand_ins, _) in DYES.items()},
        "ramps": {key: ramps for key, (_, _, ramps) in DYES.items()},
    }
    text = yaml.safe_dump(index, sort_keys=False, default_flow_style=None, width=120)
    (folder / "index.yaml").write_text(HEADER + text, encoding="utf-8")


if __name__ == "__main__":
    main()
