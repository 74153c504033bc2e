"""The shipped towns: where everything stands, and the script that writes them as Tiled maps."""
