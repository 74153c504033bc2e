"""The source of the residents' sprites and of the effects on objects in trouble."""
