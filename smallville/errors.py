"""The two ways in which a command can fail. Each message is a sentence for the user."""


class SmallvilleError(Exception):
    """Something failed while running."""

    exit_status = 1


class InputError(SmallvilleError):
    """A file, an option or a command is wrong. The message names the place and the remedy."""

    exit_status = 2
