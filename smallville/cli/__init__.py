"""The `smallville` command."""

import sys

from smallville.errors import SmallvilleError


def main() -> None:
    from smallville.cli.commands import app
    from smallville.cli.terminal import tell

    try:
        app(prog_name="smallville")
    except SmallvilleError as error:
        for line in str(error).splitlines():
            tell(line if line.endswith((".", "?")) else f"{line}.")
        sys.exit(error.exit_status)
