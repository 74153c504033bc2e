"""The window: camera, scene, panels and input."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # Standard output belongs to the commands.
