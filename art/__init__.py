"""Sources of the project's art, and the scripts that build assets and maps from them."""
