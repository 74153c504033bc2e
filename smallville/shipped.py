"""Where the art, maps, personas and scenarios that come with Smallville are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent

# A wheel carries the folders inside the package; a checkout has them beside it.
ROOT = _PACKAGE / "share" if (_PACKAGE / "share").is_dir() else _PACKAGE.parent
ASSETS = ROOT / "assets"
SCENARIOS = ROOT / "scenarios"
