"""Time, places, routes and bodies."""
