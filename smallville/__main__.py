"""`python -m smallville`."""

from smallville.cli import main

if __name__ == "__main__":
    main()
