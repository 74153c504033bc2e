"""The town as it is drawn: map, light, residents and what floats over them."""
