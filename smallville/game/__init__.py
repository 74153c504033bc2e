"""The window: camera, scene, panels and input."""
