"""What panels are made of: colours, lettering, frames, lists and text fields. It knows nothing of towns."""
