"""`python -m kani` is the `kani` command."""

from kani.cli import main

if __name__ == "__main__":
    main()
