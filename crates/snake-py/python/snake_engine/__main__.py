"""Shows a replay file, with the commands that the desktop game has for it."""

import argparse
import sys

from gymnasium.error import DependencyNotInstalled

from .replays import save_gif, watch


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m snake_engine", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("replay", help="watch it in a window").add_argument("replay")
    export = commands.add_parser("export", help="save it as an animated GIF")
    export.add_argument("replay")
    export.add_argument("out", help="the GIF to write, such as game.gif")
    export.add_argument("--cell", type=int, help="a cell's side in pixels")
    arguments = parser.parse_args()
    # This keeps a slip from replacing a replay.
    if arguments.command == "export" and not arguments.out.lower().endswith(".gif"):
        sys.exit(f"error: {arguments.out}: the name to write must end in .gif")
    try:
        if arguments.command == "replay":
            watch(arguments.replay)
        else:
            save_gif(arguments.replay, arguments.out, cell=arguments.cell)
    except (DependencyNotInstalled, OSError, ValueError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
