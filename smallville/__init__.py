"""A pixel town whose residents remember, plan, gossip and reflect with a language model."""
