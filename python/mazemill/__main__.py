"""`python -m mazemill` is the `mazemill` command."""

from _mazemill_command import main

if __name__ == "__main__":
    main()
