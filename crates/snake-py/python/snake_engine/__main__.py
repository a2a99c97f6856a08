"""Shows a replay file."""

import argparse
import sys

from gymnasium.error import DependencyNotInstalled

from .replays import save_gif, watch


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m snake_engine", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("watch", help="play it in a window").add_argument("replay")
    gif = commands.add_parser("gif", help="save it as an animated GIF")
    gif.add_argument("replay")
    gif.add_argument("out")
    gif.add_argument("--cell", type=int, help="a cell's side in pixels")
    arguments = parser.parse_args()
    try:
        if arguments.command == "watch":
            watch(arguments.replay)
        else:
            save_gif(arguments.replay, arguments.out, cell=arguments.cell)
    except (DependencyNotInstalled, OSError, ValueError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
