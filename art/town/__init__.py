"""The shipped town: where everything stands, and the script that writes it as a Tiled map."""
