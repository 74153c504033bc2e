"""A pixel town whose residents remember, plan, gossip and reflect with a language model."""

import os

# pytmx imports pygame, whose greeting would otherwise land in the output of every command.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
