"""The tilesets: every piece of ground, wall, furniture and greenery, drawn in code."""
