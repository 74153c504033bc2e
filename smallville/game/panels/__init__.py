"""The bars, pages and notes around the town, one to a file."""
