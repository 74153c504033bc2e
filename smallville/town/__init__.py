"""The town as a deterministic machine, and what runs and saves it."""
