"""Language models and embeddings. Knows nothing of towns."""
